#include "codecs/bytes.h"
#include "codecs/libav.h"
#include "codecs/video/video.h"
#include "codecs/video/yuv_picture.h"
#include "support/failure.h"

namespace reel {
namespace {

/// A whole VP9 frame: show_existing_frame, from the slot that holds the last picture.
constexpr std::string_view showLastPicture = "\x88";

int vp9Quantiser(Quality quality) {
    switch (quality) {
    case Quality::draft:
        return 36;
    case Quality::high:
        return 10;
    default:
        return 22;
    }
}

libav::CodecHandle openEncoder(const VideoSettings& settings) {
    libav::CodecHandle encoder = libav::findEncoder("libvpx-vp9", "WebM");
    encoder->width = settings.size.width;
    encoder->height = settings.size.height;
    encoder->pix_fmt = settings.transparent ? AV_PIX_FMT_YUVA420P : AV_PIX_FMT_YUV420P;
    encoder->time_base = {settings.rate.denominator, settings.rate.numerator};
    encoder->colorspace = AVCOL_SPC_BT709;
    encoder->color_range = AVCOL_RANGE_MPEG;
    encoder->gop_size = 1 << 20;
    encoder->bit_rate = 0;
    encoder->qmax = vp9Quantiser(settings.quality);
    encoder->qmin = encoder->qmax / 2;
    libav::setOptions(encoder.get(), {{"deadline", "realtime"},
                                      {"cpu-used", "6"},
                                      {"crf", std::to_string(encoder->qmax)},
                                      {"lag-in-frames", "0"},
                                      {"auto-alt-ref", "0"},
                                      {"aq-mode", "0"},
                                      {"tune-content", "screen"}});
    libav::checkOutput(avcodec_open2(encoder.get(), nullptr, nullptr));
    return encoder;
}

/// Hands libvpx only the frames that change, and repeats the others with one byte.
class Vp9Encoder final : public ChunkEncoder {
public:
    explicit Vp9Encoder(const VideoSettings& settings)
        : picture_(settings.size, settings.transparent),
          encoder_(openEncoder(settings)),
          repeat_{.data = std::string(showLastPicture)} {
        if (settings.transparent) {
            appendBigEndian(repeat_.sideData, 1, 8);  // Matroska's BlockAddID for alpha.
            repeat_.sideData += showLastPicture;
        }
    }

    void add(const Bitmap& frame, std::span<const PixelRect> damage, std::int64_t ticks) override {
        throwIfStopped();
        const std::size_t total = chunk_.packets.size() + ticks;
        if (picture_.update(frame, damage)) {
            encodePicture();
        }
        chunk_.packets.resize(total, repeat_);
    }

    Chunk finish() override { return std::move(chunk_); }

private:
    void encodePicture() {
        const libav::FrameHandle input(libav::allocated(av_frame_alloc()));
        input->format = encoder_->pix_fmt;
        input->width = encoder_->width;
        input->height = encoder_->height;
        input->color_range = encoder_->color_range;
        input->pts = static_cast<std::int64_t>(chunk_.packets.size());
        for (int i = 0; i <= YuvPicture::alpha; ++i) {
            input->data[i] = picture_.plane(i).samples.data();
            input->linesize[i] = picture_.plane(i).stride;
        }
        // A buffer that frees nothing spares libav a copy; without lag it keeps no frame after the call.
        std::vector<std::uint8_t>& luma = picture_.plane(YuvPicture::luma).samples;
        input->buf[0] = libav::allocated(av_buffer_create(
            luma.data(), luma.size(), [](void*, std::uint8_t*) {}, nullptr, AV_BUFFER_FLAG_READONLY));

        const std::size_t before = chunk_.packets.size();
        libav::encodeInto(chunk_, *encoder_, input.get());
        if (chunk_.packets.size() != before + 1) {
            throw OutputError("the VP9 encoder dropped a frame");
        }
    }

    YuvPicture picture_;
    libav::CodecHandle encoder_;
    Packet repeat_;
    Chunk chunk_;
};

}  // namespace

std::unique_ptr<ChunkEncoder> makeVp9Encoder(const VideoSettings& settings) {
    return std::make_unique<Vp9Encoder>(settings);
}

}  // namespace reel
