#pragma once

#include "media/sound/sound.h"

// Loudness as ITU-R BS.1770 measures it, in LUFS. It depends on the track: a mono sound is 3 LU louder on
// two channels.
namespace reel {

/// How loud a sound is.
struct SoundLevel {
    /// Empty if it is too quiet to measure.
    std::optional<double> loudness;
    float peak = 0;
    /// How often it strikes full scale.
    std::int64_t clips = 0;
};

SoundLevel measureLevel(const Sound& sound, int channels);

/// The gain that brings a sound to a loudness.
struct Levelling {
    double gain = 0;
    /// It falls short where the peaks leave no room. Empty for a silent sound, which is left as it is.
    std::optional<double> reached;
};

Levelling findLevelling(Sound sound, int channels, double target);

}  // namespace reel
