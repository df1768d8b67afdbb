#include "codecs/container.h"

#include <fmt/format.h>

#include <algorithm>

#include "codecs/bytes.h"
#include "support/failure.h"

namespace reel {
namespace {

void attach(AVPacket& packet, AVPacketSideDataType type, std::string_view bytes) {
    std::ranges::copy(bytes, libav::allocated(av_packet_new_side_data(&packet, type, bytes.size())));
}

}  // namespace

Container::Container(const std::filesystem::path& file, const char* format)
    : packet_(libav::allocated(av_packet_alloc())) {
    libav::silence();
    // Without the prefix, whatever precedes a colon would be taken for a protocol.
    const std::string url = "file:" + file.string();
    AVFormatContext* context = nullptr;
    if (avformat_alloc_output_context2(&context, nullptr, format, url.c_str()) < 0) {
        throw OutputError(fmt::format("the installed FFmpeg cannot write {} files", format));
    }
    context_.reset(context);
    context->flags |= AVFMT_FLAG_BITEXACT;
    context->flush_packets = 0;
    libav::checkOutput(avio_open(&context->pb, url.c_str(), AVIO_FLAG_WRITE));
}

void Container::close(AVFormatContext* context) {
    avio_closep(&context->pb);
    avformat_free_context(context);
}

AVStream& Container::addStream(AVCodecID codec, AVRational tick) {
    AVStream& stream = *libav::allocated(avformat_new_stream(context_.get(), nullptr));
    stream.time_base = tick;
    stream.codecpar->codec_type = avcodec_get_type(codec);
    stream.codecpar->codec_id = codec;
    return stream;
}

void Container::setHeader(AVStream& stream, std::string_view header) {
    if (header.empty()) {
        return;
    }
    stream.codecpar->extradata = static_cast<std::uint8_t*>(
        libav::allocated(av_mallocz(header.size() + AV_INPUT_BUFFER_PADDING_SIZE)));
    stream.codecpar->extradata_size = static_cast<int>(header.size());
    std::ranges::copy(header, stream.codecpar->extradata);
}

void Container::begin() {
    libav::checkOutput(avformat_write_header(context_.get(), nullptr));
    trailerDue_ = true;
}

void Container::write(const AVStream& stream, const Packet& packet, std::int64_t start, AVRational tick,
                      int unwantedSamples) {
    av_packet_unref(packet_.get());
    libav::checkOutput(av_new_packet(packet_.get(), static_cast<int>(packet.data.size())));
    std::ranges::copy(packet.data, packet_->data);
    packet_->stream_index = stream.index;
    packet_->pts = packet_->dts = av_rescale_q(start, tick, stream.time_base);
    packet_->duration = av_rescale_q(start + packet.duration, tick, stream.time_base) - packet_->pts;
    packet_->flags = packet.key ? AV_PKT_FLAG_KEY : 0;
    if (!packet.sideData.empty()) {
        attach(*packet_, AV_PKT_DATA_MATROSKA_BLOCKADDITIONAL, packet.sideData);
    }
    if (unwantedSamples > 0) {
        std::string skip(4, '\0');
        appendLittleEndian(skip, unwantedSamples, 6);
        attach(*packet_, AV_PKT_DATA_SKIP_SAMPLES, skip);
    }
    libav::checkOutput(av_write_frame(context_.get(), packet_.get()));
}

void Container::abandon() {
    if (std::exchange(trailerDue_, false)) {
        av_write_trailer(context_.get());
    }
}

void Container::finish() {
    // Fast start reads the file back, which would hide the cause of a write that had failed.
    avio_flush(context_->pb);
    libav::checkOutput(context_->pb->error);
    trailerDue_ = false;
    const int trailer = av_write_trailer(context_.get());
    libav::checkOutput(context_->pb->error);
    libav::checkOutput(trailer);
    libav::checkOutput(avio_closep(&context_->pb));
}

}  // namespace reel
