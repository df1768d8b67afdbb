#include <array>

#include "codecs/libav.h"
#include "codecs/still/still_image.h"

namespace reel {

std::string encodeJpeg(const Bitmap& photo) {
    constexpr int quantiser = 2;
    constexpr AVPixelFormat format = AV_PIX_FMT_YUVJ444P;
    const auto [width, height] = photo.size;
    libav::silence();
    const libav::FrameHandle frame(libav::blankFrame(photo.size, format));
    frame->quality = quantiser * FF_QP2LAMBDA;

    const Handle<SwsContext, sws_freeContext> converter(libav::allocated(sws_getContext(
        width, height, AV_PIX_FMT_RGB32, width, height, format,
        SWS_POINT | SWS_ACCURATE_RND | SWS_BITEXACT | SWS_FULL_CHR_H_INP, nullptr, nullptr, nullptr)));
    const std::array<const std::uint8_t*, 4> planes{
        reinterpret_cast<const std::uint8_t*>(photo.pixels.data())};
    const std::array<int, 4> strides{width * 4};
    libav::checkOutput(
        sws_scale(converter.get(), planes.data(), strides.data(), 0, height, frame->data, frame->linesize));

    const libav::CodecHandle encoder = libav::findEncoder("mjpeg", "a photo in a document");
    encoder->pix_fmt = format;
    encoder->color_range = AVCOL_RANGE_JPEG;
    encoder->width = width;
    encoder->height = height;
    encoder->time_base = encoder->sample_aspect_ratio = {1, 1};
    encoder->flags |= AV_CODEC_FLAG_QSCALE;
    libav::checkOutput(avcodec_open2(encoder.get(), nullptr, nullptr));
    Chunk chunk;
    libav::encodeInto(chunk, *encoder, frame.get());
    libav::encodeInto(chunk, *encoder, nullptr);
    return std::move(chunk.packets.at(0).data);
}

}  // namespace reel
