#include "encode/colour_matcher.h"

#include <climits>
#include <cstring>

#include "encode/pixel_tools.h"

namespace reel {
namespace {

constexpr unsigned cacheBits = 13;
constexpr int stretch = 8;

bool isStretchOf(std::uint32_t pixel, const std::uint32_t* pixels) {
    std::uint32_t difference = 0;
    for (int i = 0; i < stretch; ++i) {
        difference |= pixels[i] ^ pixel;
    }
    return difference == 0;
}

}  // namespace

std::size_t nearestIn(const Palette& palette, Colour colour) {
    std::size_t nearest = 0;
    int least = INT_MAX;
    for (std::size_t i = 0; i < palette.size(); ++i) {
        if (const int distance = squaredDistance(palette[i], colour); distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

ColourMatcher::ColourMatcher(Palette palette, bool transparent)
    : palette_(std::move(palette)), transparent_(transparent), known_(1U << cacheBits, {0, search(0)}) {}

void ColourMatcher::match(const std::uint32_t* pixels, int count, std::uint8_t* indices) {
    for (int i = 0; i < count;) {
        const std::uint32_t pixel = pixels[i];
        const std::uint8_t index = indexOf(pixel);
        for (indices[i++] = index; i + stretch <= count && isStretchOf(pixel, pixels + i); i += stretch) {
            std::memset(indices + i, index, stretch);
        }
        for (; i < count && pixels[i] == pixel; ++i) {
            indices[i] = index;
        }
    }
}

std::uint8_t ColourMatcher::indexOf(std::uint32_t pixel) {
    Known& known = known_[pixel * 0x9E3779B1U >> (32 - cacheBits)];
    if (known.pixel != pixel) {
        known = {pixel, search(pixel)};
    }
    return known.index;
}

std::uint8_t ColourMatcher::search(std::uint32_t pixel) const {
    if (transparent_ && !isMostlyOpaque(pixel)) {
        return palette_.size();
    }
    return nearestIn(palette_, Colour::fromHex(transparent_ ? unpremultiplied(pixel) : pixel));
}

}  // namespace reel
