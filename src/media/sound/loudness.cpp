#include "media/sound/loudness.h"

#include <ebur128.h>

#include <algorithm>
#include <cmath>

#include "media/sound/playing_sound.h"

namespace reel {

SoundLevel measureLevel(const Sound& sound, int channels) {
    const libav::Owned<ebur128_state, ebur128_destroy> meter(
        libav::allocated(ebur128_init(channels, soundtrackRate, EBUR128_MODE_I)));
    ReaderPool readers;
    PlayingSound playing(sound, channels, readers);
    // The meter's own window, so that a shorter sound is measured too.
    constexpr std::size_t window = soundtrackRate * 4 / 10;
    std::vector<float> block(window * channels);
    SoundLevel level;
    bool wasFull = false;
    for (bool more = true; more;) {
        std::ranges::fill(block, 0.0F);
        more = playing.mixInto(block);
        if (ebur128_add_frames_float(meter.get(), block.data(), window) != EBUR128_SUCCESS) {
            throw std::bad_alloc();
        }
        for (std::size_t index = 0; index < block.size(); index += channels) {
            constexpr float fullScale = 0.995F;
            const float height = std::max(std::abs(block[index]), std::abs(block[index + channels - 1]));
            level.peak = std::max(level.peak, height);
            level.clips += height >= fullScale && !wasFull ? 1 : 0;
            wasFull = height >= fullScale;
        }
    }
    double loudness = 0;
    if (ebur128_loudness_global(meter.get(), &loudness) == EBUR128_SUCCESS && std::isfinite(loudness)) {
        level.loudness = loudness;
    }
    return level;
}

Levelling findLevelling(Sound sound, int channels, double target) {
    const SoundLevel plain = measureLevel(sound, channels);
    if (!plain.loudness) {
        return {};
    }
    Levelling levelling{target - *plain.loudness, target};
    if (plain.peak * std::pow(10, levelling.gain / 20) <= levelledCeiling) {
        return levelling;
    }
    // The limiter takes away some loudness, which more gain makes up. Much more would squash the voice.
    const double mostGain = levelling.gain + 6;
    constexpr double nearEnough = 0.4;
    constexpr int mostTries = 4;
    Levelling before;
    for (int tries = 1;; ++tries) {
        sound.gain = levelling.gain;
        const double reached = measureLevel(sound, channels).loudness.value_or(target);
        levelling.reached = reached;
        const double lack = target - reached;
        if (std::abs(lack) < nearEnough || (lack > 0 && levelling.gain >= mostGain) || tries == mostTries) {
            return levelling;
        }
        // Part of each further decibel is limited away too.
        const double kept = before.reached ? (reached - *before.reached) / (levelling.gain - before.gain) : 1;
        before = levelling;
        levelling.gain = std::min(levelling.gain + lack / std::max(kept, 0.1), mostGain);
    }
}

}  // namespace reel
