#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "codecs/video/video.h"
#include "media/sound/reader_pool.h"
#include "media/sound/sound_reader.h"

namespace reel {

inline std::int64_t samplesIn(double seconds) {
    return std::llround(seconds * soundtrackRate);
}

using Resampler = libav::Owned<SwrContext, swr_free>;

/// From samples like this frame's, in any layout, to the soundtrack's. Throws MediaError.
Resampler makeResampler(const AVFrame& frame, int channels);

/// What a resampler is made for. It can change within an MP3 or Ogg file.
struct SampleForm {
    int format = 0;
    int rate = 0;
    int channels = 0;

    static SampleForm of(const AVFrame& frame) {
        return {frame.format, frame.sample_rate, frame.ch_layout.nb_channels};
    }
    bool operator==(const SampleForm&) const = default;
};

/// The stretch of its file that a sound takes, as interleaved samples at the soundtrack's rate.
class ResampledSound {
public:
    /// The pool must outlive it.
    ResampledSound(const Sound& sound, int channels, ReaderPool& readers)
        : sound_(sound), readers_(readers), reader_(readers.take(sound)), channels_(channels) {}

    /// Returns how many of the samples it has filled: all, until it ends.
    std::size_t read(std::span<float> samples);

private:
    void refill();
    void convert(const std::uint8_t** planes, int count);

    Sound sound_;
    ReaderPool& readers_;
    /// Null once it has ended.
    std::unique_ptr<SoundReader> reader_;
    int channels_;
    Resampler resampler_;
    SampleForm form_;
    std::vector<float> ready_;
    std::size_t used_ = 0;
};

}  // namespace reel
