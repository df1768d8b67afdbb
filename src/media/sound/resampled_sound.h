#pragma once

extern "C" {
#include <libswresample/swresample.h>
}

#include <span>
#include <vector>

#include "media/sound/sound_reader.h"

namespace reel {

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

/// A sound file as interleaved samples at the soundtrack's rate.
class ResampledSound {
public:
    ResampledSound(const SoundFile& file, int channels) : reader_(file), channels_(channels) {}

    /// Adds its next samples to `mix`. Returns false once it has ended.
    bool mixInto(std::span<float> mix);

private:
    void refill();
    void convert(const AVFrame* frame);

    SoundReader reader_;
    int channels_;
    Resampler resampler_;
    SampleForm form_;
    std::vector<float> ready_;
    std::size_t used_ = 0;
    bool ended_ = false;
};

}  // namespace reel
