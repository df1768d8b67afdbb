#include <webp/encode.h>

#include <algorithm>

#include "codecs/bytes.h"
#include "codecs/webp/webp.h"
#include "support/failure.h"
#include "support/handle.h"
#include "support/pixel_tools.h"

namespace reel {
namespace {

/// A VP8L chunk, with its tag, size and padding.
std::string compressed(Bitmap& straight) {
    constexpr std::size_t riffHeaderSize = 12;
    WebPConfig config;
    WebPPicture storage;
    if (WebPConfigInit(&config) == 0 || WebPPictureInit(&storage) == 0) {
        throw OutputError("the installed libwebp is not the one that the program was built for");
    }
    config.lossless = 1;
    config.method = 1;
    config.quality = 25;

    std::string file;
    const Handle<WebPPicture, WebPPictureFree> picture(&storage);
    picture->use_argb = 1;
    picture->width = picture->argb_stride = straight.size.width;
    picture->height = straight.size.height;
    picture->argb = straight.pixels.data();
    picture->custom_ptr = &file;
    picture->writer = [](const std::uint8_t* data, std::size_t size, const WebPPicture* self) {
        *static_cast<std::string*>(self->custom_ptr) += bytesAt(data, size);
        return 1;
    };
    if (WebPEncode(&config, picture.get()) == 0) {
        throw OutputError("the WebP encoder failed");
    }
    return file.substr(riffHeaderSize);
}

/// A packet is the content of an ANMF chunk, whose duration the muxer fills in.
class WebpEncoder final : public ChunkEncoder {
public:
    WebpEncoder(const WebpSettings& settings, const Bitmap* before)
        : transparent_(settings.transparent),
          blank_(before == nullptr),
          screen_(blank_ ? Bitmap(settings.size) : *before) {}

    void add(const Bitmap& frame, std::span<const PixelRect> damage, std::int64_t ticks) override {
        throwIfStopped();
        const PixelRect whole = wholeOf(screen_.size);
        PixelRect area = blank_ ? whole : PixelRect{};
        for (const PixelRect rect : chunk_.packets.empty() ? std::span(&whole, 1) : damage) {
            area = enclosing(area, boundsWhere(rect, whole.width, [&](std::size_t at) {
                                 return frame.pixels[at] != screen_.pixels[at];
                             }));
        }
        chunk_.packets.push_back(
            {.data = isEmpty(area) ? std::string() : pack(frame, area), .duration = ticks});
        blank_ = false;
    }

    Chunk finish() override { return std::move(chunk_); }

private:
    std::string pack(const Bitmap& frame, PixelRect area) {
        area = enclosing(area, {area.x & ~1, area.y & ~1, 1, 1});  // A frame starts on an even pixel.
        const bool blended = shouldBlend(frame, area);
        Bitmap patch({area.width, area.height});
        for (int y = 0; y < area.height; ++y) {
            const std::uint32_t* wanted = frame.row(area.y + y) + area.x;
            std::uint32_t* shown = screen_.row(area.y + y) + area.x;
            for (int x = 0; x < area.width; ++x) {
                if (!blended || wanted[x] != shown[x]) {
                    patch.row(y)[x] = transparent_ ? unpremultiplied(wanted[x]) : wanted[x] | opaqueAlpha;
                    shown[x] = wanted[x];
                }
            }
        }
        std::string bytes;
        for (const int field : {area.x / 2, area.y / 2, area.width - 1, area.height - 1, 0}) {
            appendLittleEndian(bytes, field, 3);
        }
        bytes += blended ? '\0' : '\2';
        return bytes + compressed(patch);
    }

    /// Leaving out the unchanged pixels pays when they are most of the area. A blended frame cannot make a
    /// pixel more transparent, though.
    bool shouldBlend(const Bitmap& frame, PixelRect area) const {
        std::int64_t changed = 0;
        for (int y = area.y; y < area.y + area.height; ++y) {
            for (int x = area.x; x < area.x + area.width; ++x) {
                if (const std::uint32_t pixel = frame.row(y)[x]; pixel != screen_.row(y)[x]) {
                    if (transparent_ && pixel < opaqueAlpha) {
                        return false;
                    }
                    ++changed;
                }
            }
        }
        return !blank_ && changed * 3 < std::int64_t{area.width} * area.height;
    }

    bool transparent_;
    bool blank_;
    Bitmap screen_;
    Chunk chunk_;
};

}  // namespace

std::unique_ptr<ChunkEncoder> makeWebpEncoder(const WebpSettings& settings, const Bitmap* before) {
    return std::make_unique<WebpEncoder>(settings, before);
}

}  // namespace reel
