#pragma once

extern "C" {
#include <libswresample/swresample.h>
}

#include <array>
#include <span>
#include <vector>

#include "encode/sound_reader.h"

namespace reel {

/// A sound file as interleaved samples at the soundtrack's rate.
class ResampledSound {
public:
    ResampledSound(const std::filesystem::path& file, int channels) : reader_(file), channels_(channels) {}

    /// Adds its next samples to `mix`. Returns false once it has ended.
    bool mixInto(std::span<float> mix);

private:
    void refill();
    void configureFor(const AVFrame& frame);
    void convert(const AVFrame* frame);

    SoundReader reader_;
    int channels_;
    libav::Owned<SwrContext, swr_free> resampler_;
    std::array<int, 3> sourceFormat_{};  ///< It can change within an MP3 file.
    std::vector<float> ready_;
    std::size_t used_ = 0;
    bool ended_ = false;
};

}  // namespace reel
