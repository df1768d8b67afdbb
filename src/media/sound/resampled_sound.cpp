#include "media/sound/resampled_sound.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "media/media_error.h"
#include "media/sound/sound.h"

namespace reel {
namespace {

int converted(int code) {
    if (code < 0) {
        throw MediaError("its sample rate or channels cannot be converted");
    }
    return code;
}

/// Those that libswresample may know how to mix. It drops the speakers overhead.
bool isUsual(const AVChannelLayout& layout) {
    if (layout.order != AV_CHANNEL_ORDER_NATIVE) {
        return layout.nb_channels == 2;
    }
    return layout.nb_channels > 1 && av_channel_layout_subset(&layout, ~(AV_CH_TOP_CENTER - 1)) == 0;
}

/// Each side is the mean of the channels that are not on the other, so a lone one keeps its loudness.
std::vector<double> plainMix(const AVChannelLayout& layout, int channels) {
    constexpr std::uint64_t left = AV_CH_FRONT_LEFT | AV_CH_BACK_LEFT | AV_CH_FRONT_LEFT_OF_CENTER |
                                   AV_CH_SIDE_LEFT | AV_CH_TOP_FRONT_LEFT | AV_CH_TOP_BACK_LEFT |
                                   AV_CH_STEREO_LEFT | AV_CH_WIDE_LEFT;
    constexpr std::uint64_t right = AV_CH_FRONT_RIGHT | AV_CH_BACK_RIGHT | AV_CH_FRONT_RIGHT_OF_CENTER |
                                    AV_CH_SIDE_RIGHT | AV_CH_TOP_FRONT_RIGHT | AV_CH_TOP_BACK_RIGHT |
                                    AV_CH_STEREO_RIGHT | AV_CH_WIDE_RIGHT;
    const bool hasSides = channels == 2 && av_channel_layout_subset(&layout, left) != 0 &&
                          av_channel_layout_subset(&layout, right) != 0;
    std::vector<double> weights;
    for (int side = 0; side < channels; ++side) {
        std::vector<double> row(layout.nb_channels, 1);
        for (int index = 0; hasSides && index < layout.nb_channels; ++index) {
            const int place = av_channel_layout_channel_from_index(&layout, index);
            const bool opposite = place >= 0 && place < 64 && ((side == 0 ? right : left) >> place & 1U) != 0;
            row[index] = opposite ? 0 : 1;
        }
        const double count = std::accumulate(row.begin(), row.end(), 0.0);
        std::ranges::transform(row, std::back_inserter(weights), [&](double each) { return each / count; });
    }
    return weights;
}

}  // namespace

Resampler makeResampler(const AVFrame& frame, int channels) {
    // At a lower rate, one frame would become minutes of samples; at a higher one, the filter would fill
    // memory.
    constexpr int leastRate = 1000;
    constexpr int mostRate = 10'000'000;
    constexpr int mostChannels = 64;
    AVChannelLayout source = frame.ch_layout;
    if (frame.sample_rate < leastRate || frame.sample_rate > mostRate || source.nb_channels > mostChannels) {
        throw MediaError(fmt::format("it has {} channels at {} Hz; the limits are {} channels and {}..{} Hz",
                                     source.nb_channels, frame.sample_rate, mostChannels, leastRate,
                                     mostRate));
    }
    AVChannelLayout target{};
    av_channel_layout_default(&target, channels);
    SwrContext* made = nullptr;
    converted(swr_alloc_set_opts2(&made, &target, AV_SAMPLE_FMT_FLT, soundtrackRate, &source,
                                  static_cast<AVSampleFormat>(frame.format), frame.sample_rate, 0, nullptr));
    Resampler resampler(made);
    libav::setOptions(made, {{"rematrix_maxval", "1"}});  // Mixing down must not clip.
    if (!isUsual(source) || swr_init(made) < 0) {
        converted(swr_set_matrix(made, plainMix(source, channels).data(), source.nb_channels));
        converted(swr_init(made));
    }
    return resampler;
}

std::size_t ResampledSound::read(std::span<float> samples) {
    std::size_t filled = 0;
    while (filled < samples.size() && (used_ < ready_.size() || reader_)) {
        if (used_ == ready_.size()) {
            refill();
        }
        const std::size_t count = std::min(samples.size() - filled, ready_.size() - used_);
        std::ranges::copy(std::span(ready_).subspan(used_, count), samples.subspan(filled).begin());
        used_ += count;
        filled += count;
    }
    return filled;
}

void ResampledSound::refill() {
    ready_.clear();
    used_ = 0;
    const AVFrame* frame = resampler_ ? reader_->next() : reader_->skipTo(sound_.from);
    if (frame == nullptr) {
        convert(nullptr, 0);
        reader_.reset();
        return;
    }
    if (!resampler_ || form_ != SampleForm::of(*frame)) {
        convert(nullptr, 0);
        resampler_ = makeResampler(*frame, channels_);
        form_ = SampleForm::of(*frame);
    }
    const auto sampleAt = [&](double seconds) {
        const double sample = std::round((seconds - reader_->frameStart()) * frame->sample_rate);
        return static_cast<int>(std::clamp<double>(sample, 0, frame->nb_samples));
    };
    const double to = sound_.from + sound_.seconds;
    const bool isLast = sound_.endsEarly && to <= reader_->frameEnd();
    const int first = sampleAt(sound_.from);
    const int end = isLast ? sampleAt(to) : frame->nb_samples;

    const auto format = static_cast<AVSampleFormat>(frame->format);
    const int planeCount = av_sample_fmt_is_planar(format) != 0 ? form_.channels : 1;
    std::vector<const std::uint8_t*> planes(frame->extended_data, frame->extended_data + planeCount);
    for (const std::uint8_t*& plane : planes) {
        plane += std::ptrdiff_t{first} * av_get_bytes_per_sample(format) * (form_.channels / planeCount);
    }
    convert(planes.data(), end - first);
    if (isLast) {
        convert(nullptr, 0);
        readers_.giveBack(sound_.file, std::move(reader_));
    }
}

/// Null planes drain the resampler.
void ResampledSound::convert(const std::uint8_t** planes, int count) {
    if (!resampler_) {
        return;
    }
    const int room = converted(swr_get_out_samples(resampler_.get(), count));
    const std::size_t start = ready_.size();
    ready_.resize(start + static_cast<std::size_t>(room) * channels_);
    auto* output = reinterpret_cast<std::uint8_t*>(ready_.data() + start);
    const int made = converted(swr_convert(resampler_.get(), &output, room, planes, count));
    ready_.resize(start + static_cast<std::size_t>(made) * channels_);
}

}  // namespace reel
