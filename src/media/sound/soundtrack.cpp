#include "media/sound/soundtrack.h"

#include <algorithm>
#include <list>
#include <numeric>

#include "codecs/bytes.h"
#include "media/sound/playing_sound.h"
#include "support/failure.h"

namespace reel {
namespace {

/// The packets of silence round a piece's sounds, in which the encoder's overlap and delay die away, and a
/// decoder forgets the packets of another encoder.
constexpr std::int64_t packetsBefore = 2;
constexpr std::int64_t packetsAfter = 4;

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
        libav::setOptions(encoder.get(), {{"frame_duration", "20"}});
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
            *samples++ = std::clamp(block[i], -1.0F, 1.0F);
        }
    }
}

}  // namespace

Soundtrack::Soundtrack(std::span<const PlacedSound> sounds, int channels, VideoCodec beside)
    : channels_(channels), beside_(beside), packetSize_(beside == VideoCodec::h264 ? 1024 : 960) {
    std::vector<Entry> entries;
    entries.reserve(sounds.size());
    for (const PlacedSound& sound : sounds) {
        entries.push_back({sound.sound, sampleOf(sound)});
    }
    std::ranges::stable_sort(entries, {}, &Entry::start);
    for (Entry& entry : entries) {
        const std::int64_t first = std::max<std::int64_t>(entry.start / packetSize_ - packetsBefore, 0);
        if (pieces_.empty() || first >= pieces_.back().end) {
            pieces_.push_back({first});
        }
        Piece& piece = pieces_.back();
        const std::int64_t last = (entry.start + samplesIn(entry.sound.seconds)) / packetSize_;
        piece.end = std::max(piece.end, last + 1 + packetsAfter);
        entry.start -= piece.first * packetSize_;
        piece.entries.push_back(std::move(entry));
    }
}

/// A piece can move only by whole packets, and a second is no whole number of AAC's. So every segment but the
/// first starts at one fixed place in its packet: the middle of those where a second can, 9.4 ms off at most.
std::int64_t Soundtrack::sampleOf(const PlacedSound& sound) const {
    const std::int64_t exact = sound.segmentStart * soundtrackRate;
    const std::int64_t middle = (packetSize_ - std::gcd(packetSize_, soundtrackRate)) / 2;
    const std::int64_t segment = exact == 0 ? 0 : exact - exact % packetSize_ + middle;
    return segment + samplesIn(std::max(sound.start - static_cast<double>(sound.segmentStart), 0.0));
}

Digest Soundtrack::keyOf(std::size_t piece) const {
    Hasher key;
    key.add("sound", beside_, channels_);
    for (const Entry& entry : pieces_[piece].entries) {
        key.add(entry.sound.digest(), entry.start);
    }
    return key.digest();
}

Chunk Soundtrack::encode(std::size_t piece, ReaderPool& readers) const {
    return encodePiece(pieces_[piece], readers);
}

Chunk Soundtrack::encodePiece(const Piece& piece, ReaderPool& readers) const {
    const libav::CodecHandle encoder = openEncoder(beside_, channels_);
    Chunk chunk{.header = bytesAt(encoder->extradata, encoder->extradata_size),
                .channels = channels_,
                .priming = encoder->initial_padding};

    const libav::FrameHandle frame(libav::allocated(av_frame_alloc()));
    frame->format = encoder->sample_fmt;
    frame->nb_samples = static_cast<int>(packetSize_);
    av_channel_layout_default(&frame->ch_layout, channels_);
    libav::checkOutput(av_frame_get_buffer(frame.get(), 0));

    auto upcoming = piece.entries.begin();
    std::list<PlayingSound> playing;
    std::vector<float> block(packetSize_ * channels_);
    for (frame->pts = 0; frame->pts < (piece.end - piece.first) * packetSize_; frame->pts += packetSize_) {
        throwIfStopped();
        std::ranges::fill(block, 0.0F);
        playing.remove_if([&](PlayingSound& sound) { return !sound.mixInto(block); });
        for (; upcoming != piece.entries.end() && upcoming->start < frame->pts + packetSize_; ++upcoming) {
            playing.emplace_back(upcoming->sound, channels_, readers)
                .mixInto(std::span(block).subspan((upcoming->start - frame->pts) * channels_));
        }
        load(*frame, block);
        libav::encodeInto(chunk, *encoder, frame.get());
    }
    libav::encodeInto(chunk, *encoder, nullptr);
    chunk.packets.resize(piece.end - piece.first);
    return chunk;
}

Chunk Soundtrack::join(std::vector<Chunk> pieces, double seconds) const {
    ReaderPool none;
    Chunk track = encodePiece({.end = packetsAfter}, none);
    const Packet silence = track.packets.back();
    std::int64_t left = track.priming + std::max<std::int64_t>(samplesIn(seconds), 1);
    const std::int64_t count = (left + packetSize_ - 1) / packetSize_;
    track.packets.clear();
    track.packets.reserve(count);
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        track.packets.resize(pieces_[index].first, silence);
        std::ranges::move(pieces[index].packets, std::back_inserter(track.packets));
    }
    track.packets.resize(count, silence);
    // The last packet's short duration is what makes the track's length exact.
    for (Packet& packet : track.packets) {
        packet.duration = std::min(left, packetSize_);
        packet.key = true;
        left -= packet.duration;
    }
    return track;
}

}  // namespace reel
