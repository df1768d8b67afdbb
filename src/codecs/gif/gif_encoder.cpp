#include <algorithm>
#include <array>

#include "codecs/gif/colour_matcher.h"
#include "codecs/gif/gif.h"
#include "codecs/gif/gif_syntax.h"
#include "codecs/gif/lzw.h"
#include "support/failure.h"
#include "support/pixel_tools.h"

namespace reel {
namespace {

/// A pixel that is already shown may be left transparent. The compiler vectorises only the whole blocks.
[[gnu::noinline]] void offer(const std::uint8_t* __restrict wanted, const std::uint8_t* __restrict shown,
                             int count, std::uint8_t nothing, PixelChoice* __restrict choices) {
    const auto offerAt = [&](int x) {
        choices[x].preferred = wanted[x] == shown[x] ? nothing : wanted[x];
        choices[x].other = wanted[x];
    };
    constexpr int block = 16;
    for (; count >= block; count -= block, wanted += block, shown += block, choices += block) {
        for (int x = 0; x < block; ++x) {
            offerAt(x);
        }
    }
    for (int x = 0; x < count; ++x) {
        offerAt(x);
    }
}

/// A frame is packed only when the next is known, because a pixel can turn transparent again only if the
/// frame before covers it and is erased. A transparent chunk ends by erasing everything, so it needs
/// nothing from the chunk before it, and the clip loops cleanly.
class GifEncoder final : public ChunkEncoder {
public:
    GifEncoder(const GifSettings& settings, const Bitmap* before)
        : size_(settings.size),
          transparent_(settings.transparent),
          nothing_(settings.palette.size()),
          matcher_(settings.palette, settings.transparent),
          localPalette_(settings.localPalette ? settings.palette : Palette{}),
          ditherer_(settings.palette, settings.dithered),
          screen_(static_cast<std::size_t>(size_.width) * size_.height, nothing_),
          independent_(before == nullptr || transparent_) {
        if (settings.palette.empty() || settings.palette.size() > 255) {
            throw OutputError("a GIF needs between 1 and 255 colours");
        }
        if (before != nullptr && !transparent_) {
            match(*before, wholeOf(size_), screen_);
        }
        waiting_ = incoming_ = screen_;
    }

    void add(const Bitmap& frame, std::span<const PixelRect> damage, std::int64_t ticks) override {
        throwIfStopped();
        const bool first = waitingTicks_ == 0;
        const PixelRect whole = wholeOf(size_);
        PixelRect changed;
        for (const PixelRect rect : first ? std::span(&whole, 1) : damage) {
            match(frame, rect, incoming_);
            changed = enclosing(changed, boundsWhere(rect, size_.width, [&](std::size_t at) {
                                    return incoming_[at] != waiting_[at];
                                }));
        }
        if (first) {
            // Some players size their canvas from the first frame.
            waitingArea_ = independent_ ? whole : changed;
        } else if (!isEmpty(changed)) {
            const PixelRect erased = packWaiting(transparent_ ? vanishingIn(changed) : PixelRect{});
            waitingArea_ = isEmpty(erased) ? changed : redrawnIn(enclosing(changed, erased));
        }
        copy(incoming_, waiting_, changed);
        waitingTicks_ += ticks;
    }

    Chunk finish() override {
        if (waitingTicks_ > 0) {
            packWaiting(transparent_ ? wholeOf(size_) : PixelRect{});
        }
        return std::move(chunk_);
    }

private:
    using Indices = std::vector<std::uint8_t>;

    std::size_t offsetOf(int x, int y) const { return static_cast<std::size_t>(y) * size_.width + x; }

    void match(const Bitmap& frame, PixelRect rect, Indices& indices) {
        for (int y = rect.y; y < rect.y + rect.height; ++y) {
            matcher_.match(frame.row(y) + rect.x, rect.width, indices.data() + offsetOf(rect.x, y));
        }
        ditherer_.refine(frame, rect, indices.data());
    }

    void copy(const Indices& from, Indices& to, PixelRect rect) const {
        for (int y = rect.y; y < rect.y + rect.height; ++y) {
            std::copy_n(from.data() + offsetOf(rect.x, y), rect.width, to.data() + offsetOf(rect.x, y));
        }
    }

    PixelRect vanishingIn(PixelRect area) const {
        return boundsWhere(area, size_.width, [&](std::size_t at) {
            return incoming_[at] == nothing_ && waiting_[at] != nothing_;
        });
    }

    /// Never empty: where erasing was the whole change, a frame is still needed to show it.
    PixelRect redrawnIn(PixelRect area) const {
        const PixelRect bounds =
            boundsWhere(area, size_.width, [&](std::size_t at) { return incoming_[at] != screen_[at]; });
        return isEmpty(bounds) ? PixelRect{0, 0, 1, 1} : bounds;
    }

    /// Returns the area that is erased afterwards, which covers `toErase`.
    PixelRect packWaiting(PixelRect toErase) {
        const PixelRect area = enclosing(waitingArea_, toErase);
        const gif::Disposal disposal = isEmpty(toErase) ? gif::Disposal::keep : gif::Disposal::erase;
        chunk_.packets.push_back({.data = isEmpty(area) ? std::string() : pack(area, disposal),
                                  .duration = waitingTicks_,
                                  .key = independent_ && chunk_.packets.empty()});
        waitingTicks_ = 0;
        if (disposal == gif::Disposal::keep) {
            copy(waiting_, screen_, area);
            return {};
        }
        for (int y = area.y; y < area.y + area.height; ++y) {
            std::fill_n(screen_.data() + offsetOf(area.x, y), area.width, nothing_);
        }
        return area;
    }

    std::string pack(PixelRect area, gif::Disposal disposal) {
        // Never shrunk, since growing clears it.
        choices_.resize(std::max<std::size_t>(choices_.size(), areaOf(area)));
        PixelChoice* choice = choices_.data();
        for (int y = area.y; y < area.y + area.height; ++y) {
            const std::uint8_t* wanted = &waiting_[offsetOf(area.x, y)];
            const std::uint8_t* shown = &screen_[offsetOf(area.x, y)];
            offer(wanted, shown, area.width, nothing_, choice);
            choice += area.width;
        }
        const int bits = gif::bitsForIndex(nothing_);
        const bool opaque = !transparent_ && independent_ && chunk_.packets.empty();
        return gif::frame(area, disposal, opaque ? std::nullopt : std::optional<int>(nothing_), bits,
                          localPalette_, packChoices(std::span(choices_).first(areaOf(area)), bits));
    }

    /// A small area is mostly the moving piece, which may pack better with no transparency breaking it up.
    std::string packChoices(std::span<PixelChoice> choices, int bits) {
        constexpr std::size_t smallArea = 1 << 15;
        std::string codes = packer_.pack(choices, bits);
        if (choices.size() > smallArea) {
            return codes;
        }
        for (PixelChoice& choice : choices) {
            choice.preferred = choice.other;
        }
        std::string solid = packer_.pack(choices, bits);
        return solid.size() < codes.size() ? solid : codes;
    }

    Size size_;
    bool transparent_;
    std::uint8_t nothing_;  ///< The transparent index.
    ColourMatcher matcher_;
    Palette localPalette_;
    Ditherer ditherer_;
    Indices screen_;  ///< What a player shows just before it draws the waiting frame.
    bool independent_;
    Indices waiting_;
    PixelRect waitingArea_;
    std::int64_t waitingTicks_ = 0;
    Indices incoming_;
    std::vector<PixelChoice> choices_;
    LzwPacker packer_;
    Chunk chunk_;
};

}  // namespace

std::unique_ptr<ChunkEncoder> makeGifEncoder(const GifSettings& settings, const Bitmap* before) {
    return std::make_unique<GifEncoder>(settings, before);
}

}  // namespace reel
