#include "encode/resampled_sound.h"

#include <algorithm>

#include "encode/media_error.h"
#include "encode/sound.h"

namespace reel {
namespace {

int converted(int code) {
    if (code < 0) {
        throw MediaError("its sample rate or channels cannot be converted");
    }
    return code;
}

}  // namespace

bool ResampledSound::mixInto(std::span<float> mix) {
    for (float& sample : mix) {
        while (used_ == ready_.size()) {
            if (ended_) {
                return false;
            }
            refill();
        }
        sample += ready_[used_++];
    }
    return true;
}

void ResampledSound::refill() {
    ready_.clear();
    used_ = 0;
    const AVFrame* frame = reader_.next();
    ended_ = frame == nullptr;
    if (frame != nullptr) {
        const std::array format{frame->format, frame->sample_rate, frame->ch_layout.nb_channels};
        if (format != sourceFormat_) {
            convert(nullptr);
            configureFor(*frame);
            sourceFormat_ = format;
        }
    }
    convert(frame);
}

void ResampledSound::configureFor(const AVFrame& frame) {
    AVChannelLayout source = frame.ch_layout;
    AVChannelLayout target{};
    av_channel_layout_default(&target, channels_);
    SwrContext* resampler = nullptr;
    converted(swr_alloc_set_opts2(&resampler, &target, AV_SAMPLE_FMT_FLT, soundtrackRate, &source,
                                  static_cast<AVSampleFormat>(frame.format), frame.sample_rate, 0, nullptr));
    resampler_.reset(resampler);
    libav::setOptions(resampler, {{"rematrix_maxval", "1"}});  // Mixing down must not clip.

    // A lone channel keeps its loudness on both sides, and channels without places are averaged.
    const int count = source.nb_channels;
    if (count == 1 || (count > 2 && source.order != AV_CHANNEL_ORDER_NATIVE)) {
        const std::vector<double> weights(static_cast<std::size_t>(count) * channels_, 1.0 / count);
        converted(swr_set_matrix(resampler, weights.data(), count));
    }
    converted(swr_init(resampler));
}

/// A null frame drains the resampler.
void ResampledSound::convert(const AVFrame* frame) {
    if (!resampler_) {
        return;
    }
    const int given = frame == nullptr ? 0 : frame->nb_samples;
    const int room = converted(swr_get_out_samples(resampler_.get(), given));
    const std::size_t start = ready_.size();
    ready_.resize(start + static_cast<std::size_t>(room) * channels_);
    auto* output = reinterpret_cast<std::uint8_t*>(ready_.data() + start);
    const auto** input = frame == nullptr ? nullptr : const_cast<const std::uint8_t**>(frame->extended_data);
    const int made = converted(swr_convert(resampler_.get(), &output, room, input, given));
    ready_.resize(start + static_cast<std::size_t>(made) * channels_);
}

}  // namespace reel
