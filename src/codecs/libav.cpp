#include "codecs/libav.h"

#include <fmt/format.h>

#include <array>
#include <mutex>
#include <system_error>

#include "codecs/bytes.h"
#include "support/failure.h"

namespace reel::libav {

void silence() {
    static std::once_flag once;
    std::call_once(once, av_log_set_level, AV_LOG_QUIET);
}

std::string causeOf(int code) {
    constexpr int largestErrno = 4095;
    if (AVUNERROR(code) <= largestErrno) {
        return std::generic_category().message(AVUNERROR(code));
    }
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(code, text.data(), text.size());
    return text.data();
}

void checkOutput(int code) {
    if (code < 0) {
        throw OutputError(causeOf(code));
    }
}

FrameHandle blankFrame(Size size, AVPixelFormat format) {
    FrameHandle frame(allocated(av_frame_alloc()));
    frame->format = format;
    frame->width = size.width;
    frame->height = size.height;
    if (av_frame_get_buffer(frame.get(), 0) < 0) {
        throw std::bad_alloc();
    }
    return frame;
}

CodecHandle findEncoder(const char* name, const char* purpose) {
    silence();
    const AVCodec* codec = avcodec_find_encoder_by_name(name);
    if (codec == nullptr) {
        throw OutputError(
            fmt::format("the installed FFmpeg has no {} encoder, which {} needs", name, purpose));
    }
    CodecHandle encoder(allocated(avcodec_alloc_context3(codec)));
    encoder->thread_count = 1;
    encoder->flags |= AV_CODEC_FLAG_BITEXACT | AV_CODEC_FLAG_GLOBAL_HEADER;
    return encoder;
}

void setOptions(void* object, Options options) {
    for (const auto& [name, value] : options) {
        if (av_opt_set(object, name, value.c_str(), AV_OPT_SEARCH_CHILDREN) < 0) {
            throw OutputError(
                fmt::format("the installed FFmpeg does not take the option {}={}", name, value));
        }
    }
}

void encodeInto(Chunk& chunk, AVCodecContext& encoder, const AVFrame* frame) {
    checkOutput(avcodec_send_frame(&encoder, frame));
    const PacketHandle packet(allocated(av_packet_alloc()));
    while (true) {
        const int code = avcodec_receive_packet(&encoder, packet.get());
        if (code == AVERROR(EAGAIN) || code == AVERROR_EOF) {
            return;
        }
        checkOutput(code);
        std::size_t alphaSize = 0;
        const std::uint8_t* alpha =
            av_packet_get_side_data(packet.get(), AV_PKT_DATA_MATROSKA_BLOCKADDITIONAL, &alphaSize);
        chunk.packets.push_back({.data = bytesAt(packet->data, packet->size),
                                 .sideData = bytesAt(alpha, alphaSize),
                                 .key = (packet->flags & AV_PKT_FLAG_KEY) != 0});
    }
}

}  // namespace reel::libav
