#pragma once

#include "media/sound/resampled_sound.h"

namespace reel {

/// No levelled sample is louder. The 2 dB below full scale are for what an encoder adds.
constexpr float levelledCeiling = 0.79F;

/// A sound as it goes into the soundtrack: faded where it was cut, and at its gain.
class PlayingSound {
public:
    /// The pool must outlive it.
    PlayingSound(const Sound& sound, int channels, ReaderPool& readers);

    /// Adds its next samples to `mix`. Returns false once it has ended.
    bool mixInto(std::span<float> mix);

private:
    void readAhead();
    void advance();
    static float mostGainFor(std::span<const float> block);

    Sound sound_;
    std::size_t channels_;
    ResampledSound source_;
    float gain_;
    /// The limiter's gain where `block_` ends.
    float limit_ = 1;
    std::vector<float> block_;
    std::size_t used_ = 0;
    std::vector<float> ahead_;
    std::int64_t samplesRead_ = 0;
};

}  // namespace reel
