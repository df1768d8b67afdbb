#include <fmt/format.h>
#include <webp/demux.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "codecs/bytes.h"
#include "codecs/libav.h"
#include "media/image/colour_profile.h"
#include "media/image/image.h"
#include "media/media_error.h"

namespace reel {
namespace {

constexpr int largestSide = 16384;
constexpr std::int64_t mostPixels = 64'000'000;

void checkImageIntact(bool intact) {
    if (!intact) {
        throw MediaError(damagedImage);
    }
}

libav::FrameHandle decodeWebp(std::string_view bytes, Size size) {
    const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    const Handle<WebPAnimDecoder, WebPAnimDecoderDelete> decoder(WebPAnimDecoderNew(&data, nullptr));
    std::uint8_t* pixels = nullptr;
    int time = 0;
    checkImageIntact(decoder && WebPAnimDecoderGetNext(decoder.get(), &pixels, &time) != 0);
    libav::FrameHandle frame = libav::blankFrame(size, AV_PIX_FMT_RGBA);
    av_image_copy_plane(frame->data[0], frame->linesize[0], pixels, size.width * 4, size.width * 4,
                        size.height);
    return frame;
}

libav::FrameHandle decodeWith(AVCodecID id, std::string_view bytes) {
    const libav::PacketHandle packet(libav::allocated(av_packet_alloc()));
    if (av_new_packet(packet.get(), static_cast<int>(bytes.size())) < 0) {
        throw std::bad_alloc();
    }
    std::ranges::copy(bytes, reinterpret_cast<char*>(packet->data));
    const AVCodec* codec = avcodec_find_decoder(id);
    if (codec == nullptr) {
        throw MediaError("the installed FFmpeg cannot decode this kind of image");
    }
    const libav::CodecHandle decoder(libav::allocated(avcodec_alloc_context3(codec)));
    decoder->thread_count = 1;
    decoder->max_pixels = 2 * mostPixels;  // libav counts its padding too.
    decoder->err_recognition = AV_EF_EXPLODE | AV_EF_CRCCHECK;
    decoder->flags |= AV_CODEC_FLAG_BITEXACT;
    libav::FrameHandle frame(libav::allocated(av_frame_alloc()));
    checkImageIntact(avcodec_open2(decoder.get(), nullptr, nullptr) >= 0 &&
                     avcodec_send_packet(decoder.get(), packet.get()) >= 0 &&
                     avcodec_receive_frame(decoder.get(), frame.get()) >= 0);
    return frame;
}

libav::FrameHandle decode(std::string_view bytes, const ImageFacts& facts) {
    switch (facts.kind) {
    case ImageFacts::Kind::png:
        return decodeWith(AV_CODEC_ID_PNG, essentialsOfPng(bytes));
    case ImageFacts::Kind::jpeg:
        return decodeWith(AV_CODEC_ID_MJPEG, bytes);
    default:
        return decodeWebp(bytes, facts.size);
    }
}

std::string profileOf(const AVFrame& frame, const ImageFacts& facts) {
    const AVFrameSideData* found = av_frame_get_side_data(&frame, AV_FRAME_DATA_ICC_PROFILE);
    return found != nullptr ? bytesAt(found->data, found->size) : std::string(facts.profile);
}

libav::FrameHandle rescaled(const AVFrame& source, Size size) {
    constexpr int flags =
        SWS_AREA | SWS_ACCURATE_RND | SWS_BITEXACT | SWS_FULL_CHR_H_INT | SWS_FULL_CHR_H_INP;
    const Handle<SwsContext, sws_freeContext> scaler(
        sws_getContext(source.width, source.height, static_cast<AVPixelFormat>(source.format), size.width,
                       size.height, AV_PIX_FMT_RGB32, flags, nullptr, nullptr, nullptr));
    if (!scaler) {
        throw MediaError("the image's colours or shape cannot be converted");
    }
    const int* jpegMatrix = sws_getCoefficients(SWS_CS_ITU601);
    constexpr int unchanged = 1 << 16;
    sws_setColorspaceDetails(scaler.get(), jpegMatrix, source.color_range == AVCOL_RANGE_MPEG ? 0 : 1,
                             jpegMatrix, 1, 0, unchanged, unchanged);

    libav::FrameHandle result = libav::blankFrame(size, AV_PIX_FMT_RGB32);
    checkImageIntact(sws_scale(scaler.get(), source.data, source.linesize, 0, source.height, result->data,
                               result->linesize) >= 0);
    return result;
}

std::uint32_t& pixelAt(const AVFrame& frame, int x, int y) {
    return reinterpret_cast<std::uint32_t*>(frame.data[0] + std::ptrdiff_t{y} * frame.linesize[0])[x];
}

/// Replaces each colour channel with `change(channel, alpha)`.
template <class Change>
void changeChannels(AVFrame& frame, Change change) {
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x) {
            std::uint32_t& pixel = pixelAt(frame, x, y);
            const std::uint32_t alpha = pixel >> 24U;
            const auto channel = [&](unsigned shift) {
                return change(pixel >> shift & 0xFFU, alpha) << shift;
            };
            pixel = alpha << 24U | channel(16) | channel(8) | channel(0);
        }
    }
}

/// Premultiplies before shrinking, so that invisible pixels lend the edges no colour.
libav::FrameHandle premultipliedAt(Size size, libav::FrameHandle frame, const std::string& profile) {
    const std::uint64_t traits = av_pix_fmt_desc_get(static_cast<AVPixelFormat>(frame->format))->flags;
    const bool opaque = (traits & (AV_PIX_FMT_FLAG_ALPHA | AV_PIX_FMT_FLAG_PAL)) == 0;
    frame = rescaled(*frame, opaque ? size : Size{frame->width, frame->height});
    const SrgbConverter converter(profile);
    for (int y = 0; y < frame->height; ++y) {
        converter.convert(std::span(&pixelAt(*frame, 0, y), frame->width));
    }
    if (opaque) {
        return frame;
    }
    changeChannels(*frame,
                   [](std::uint32_t value, std::uint32_t alpha) { return (value * alpha + 127) / 255; });
    frame = rescaled(*frame, size);
    changeChannels(*frame, [](std::uint32_t value, std::uint32_t alpha) { return std::min(value, alpha); });
    return frame;
}

Size fitted(Size size, Size largest) {
    const double scale =
        std::min({1.0, 1.0 * largest.width / size.width, 1.0 * largest.height / size.height});
    const auto scaled = [&](int side) { return std::max(1, static_cast<int>(std::lround(side * scale))); };
    return {scaled(size.width), scaled(size.height)};
}

Size turned(Size size, int orientation) {
    return orientation > 4 ? Size{size.height, size.width} : size;
}

Bitmap upright(const AVFrame& frame, int orientation) {
    const bool transposed = orientation > 4;
    const bool mirrored = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool flipped = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Bitmap bitmap(turned({frame.width, frame.height}, orientation));
    for (int y = 0; y < bitmap.size.height; ++y) {
        for (int x = 0; x < bitmap.size.width; ++x) {
            const int column = transposed ? y : x;
            const int row = transposed ? x : y;
            bitmap.row(y)[x] = pixelAt(frame, mirrored ? frame.width - 1 - column : column,
                                       flipped ? frame.height - 1 - row : row);
        }
    }
    return bitmap;
}

}  // namespace

void checkImageSize(Size size) {
    if (std::max(size.width, size.height) > largestSide ||
        std::int64_t{size.width} * size.height > mostPixels) {
        throw MediaError(fmt::format("the image is {}x{}; the limits are {} pixels a side and {} megapixels",
                                     size.width, size.height, largestSide, mostPixels / 1'000'000));
    }
}

Bitmap decodeImage(std::string_view bytes, Size largest) {
    libav::silence();
    const ImageFacts facts = inspectImage(bytes);
    checkImageSize(facts.size);
    libav::FrameHandle frame = decode(bytes, facts);
    const Size size = fitted({frame->width, frame->height}, turned(largest, facts.orientation));
    const std::string profile = profileOf(*frame, facts);
    return upright(*premultipliedAt(size, std::move(frame), profile), facts.orientation);
}

}  // namespace reel
