#include "media/sound/sound.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <list>

#include "codecs/bytes.h"
#include "media/media_error.h"
#include "media/sound/resampled_sound.h"
#include "support/failure.h"

namespace reel {
namespace {

std::int64_t samplesIn(double seconds) {
    return std::llround(seconds * soundtrackRate);
}

/// Opens each sound only while it plays.
class Mixer {
public:
    Mixer(std::span<const PlacedSound> sounds, int channels)
        : upcoming_(sounds.begin(), sounds.end()), channels_(channels) {
        upcoming_.sort([](const PlacedSound& a, const PlacedSound& b) { return a.start < b.start; });
    }

    void fillNext(std::span<float> block) {
        std::ranges::fill(block, 0.0F);
        playing_.remove_if([&](ResampledSound& sound) { return !sound.mixInto(block); });
        const std::int64_t end = now_ + std::ssize(block) / channels_;
        for (; !upcoming_.empty() && samplesIn(upcoming_.front().start) < end; upcoming_.pop_front()) {
            const std::int64_t wait = std::max<std::int64_t>(samplesIn(upcoming_.front().start) - now_, 0);
            playing_.emplace_back(upcoming_.front().file, channels_).mixInto(block.subspan(wait * channels_));
        }
        for (float& sample : block) {
            sample = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
        }
        now_ = end;
    }

private:
    std::list<PlacedSound> upcoming_;
    std::list<ResampledSound> playing_;
    int channels_;
    std::int64_t now_ = 0;
};

int channelsFor(std::span<const PlacedSound> sounds) {
    const auto isMono = [](const PlacedSound& sound) {
        return SoundReader(sound.file).next()->ch_layout.nb_channels == 1;
    };
    return std::ranges::all_of(sounds, isMono) ? 1 : 2;
}

libav::CodecHandle openEncoder(VideoCodec beside, int channels) {
    const bool aac = beside == VideoCodec::h264;
    libav::CodecHandle encoder = libav::findEncoder(aac ? "aac" : "libopus", "narration");
    encoder->sample_fmt = aac ? AV_SAMPLE_FMT_FLTP : AV_SAMPLE_FMT_FLT;
    encoder->sample_rate = soundtrackRate;
    encoder->time_base = {1, soundtrackRate};
    av_channel_layout_default(&encoder->ch_layout, channels);
    if (aac) {
        encoder->bit_rate = channels == 1 ? 80'000 : 128'000;
        libav::setOptions(encoder.get(), {{"aac_coder", "fast"}, {"aac_pns", "0"}, {"aac_is", "0"}});
    } else {
        encoder->bit_rate = channels == 1 ? 48'000 : 80'000;
        encoder->compression_level = 3;
    }
    libav::checkOutput(avcodec_open2(encoder.get(), nullptr, nullptr));
    return encoder;
}

void load(AVFrame& frame, std::span<const float> block) {
    libav::checkOutput(av_frame_make_writable(&frame));
    const std::size_t planes = frame.format == AV_SAMPLE_FMT_FLTP ? frame.ch_layout.nb_channels : 1;
    for (std::size_t plane = 0; plane < planes; ++plane) {
        auto* samples = reinterpret_cast<float*>(frame.data[plane]);
        for (std::size_t i = plane; i < block.size(); i += planes) {
            *samples++ = block[i];
        }
    }
}

}  // namespace

double measureSound(const SoundFile& file) {
    SoundReader reader(file);
    double seconds = 0;
    SampleForm form;
    while (const AVFrame* frame = reader.next()) {
        if (form != SampleForm::of(*frame)) {
            form = SampleForm::of(*frame);
            makeResampler(*frame, 2);
        }
        seconds += static_cast<double>(frame->nb_samples) / frame->sample_rate;
        if (seconds > mostHoursOfSound * 3600.0) {
            throw MediaError(fmt::format("it lasts over {} hours", mostHoursOfSound));
        }
    }
    // The sum of many fractions lands a hair off a round length, which a caller might then round up.
    return std::round(seconds * 1e6) / 1e6;
}

Chunk encodeSoundtrack(std::span<const PlacedSound> sounds, double seconds, VideoCodec beside) {
    const int channels = channelsFor(sounds);
    const libav::CodecHandle encoder = openEncoder(beside, channels);
    const int frameSize = encoder->frame_size;
    Chunk chunk{.header = bytesAt(encoder->extradata, encoder->extradata_size),
                .channels = channels,
                .priming = encoder->initial_padding};

    const libav::FrameHandle frame(libav::allocated(av_frame_alloc()));
    frame->format = encoder->sample_fmt;
    frame->nb_samples = frameSize;
    av_channel_layout_default(&frame->ch_layout, channels);
    libav::checkOutput(av_frame_get_buffer(frame.get(), 0));

    Mixer mixer(sounds, channels);
    std::vector<float> block(static_cast<std::size_t>(frameSize) * channels);
    const std::int64_t length = std::max<std::int64_t>(samplesIn(seconds), 1);
    for (frame->pts = 0; frame->pts < length; frame->pts += frameSize) {
        throwIfStopped();
        mixer.fillNext(block);
        load(*frame, block);
        libav::encodeInto(chunk, *encoder, frame.get());
    }
    libav::encodeInto(chunk, *encoder, nullptr);

    // The last packet's short duration is what makes the track's length exact.
    std::int64_t left = chunk.priming + length;
    for (Packet& packet : chunk.packets) {
        packet.duration = std::min<std::int64_t>(left, frameSize);
        packet.key = true;
        left -= packet.duration;
    }
    std::erase_if(chunk.packets, [](const Packet& packet) { return packet.duration == 0; });
    return chunk;
}

}  // namespace reel
