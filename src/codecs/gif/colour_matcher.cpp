#include "codecs/gif/colour_matcher.h"

#include <array>
#include <climits>
#include <cstring>

#include "support/pixel_tools.h"

namespace reel {
namespace {

constexpr unsigned cacheBits = 13;
constexpr int matchedStretch = 8;

constexpr std::uint8_t unknown = 255;
/// A colour this near to the palette's stays plain, as the flat parts of a screenshot should.
constexpr int harmlessError = 6;
/// Bayer's order, in which each pixel of a tile is as far as it can be from those before it.
constexpr std::array<std::array<int, 4>, 4> turns{{{0, 4, 1, 5}, {6, 2, 7, 3}, {1, 5, 0, 4}, {7, 3, 6, 2}}};

bool isStretchOf(std::uint32_t pixel, const std::uint32_t* pixels) {
    std::uint32_t difference = 0;
    for (int i = 0; i < matchedStretch; ++i) {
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
        for (indices[i++] = index; i + matchedStretch <= count && isStretchOf(pixel, pixels + i);
             i += matchedStretch) {
            std::memset(indices + i, index, matchedStretch);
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

Ditherer::Ditherer(Palette palette, std::vector<PixelRect> photos)
    : palette_(std::move(palette)),
      photos_(std::move(photos)),
      known_(photos_.empty() ? 0 : 1U << 18U, unknown) {}

void Ditherer::refine(const Bitmap& frame, PixelRect area, std::uint8_t* indices) {
    for (int y = area.y; !photos_.empty() && y < area.y + area.height; ++y) {
        std::uint8_t* row = indices + static_cast<std::size_t>(y) * frame.size.width;
        for (int x = area.x; x < area.x + area.width; ++x) {
            const bool inPhoto = std::ranges::any_of(photos_, [&](PixelRect photo) {
                return x >= photo.x && x < photo.x + photo.width && y >= photo.y &&
                       y < photo.y + photo.height;
            });
            if (inPhoto && row[x] < palette_.size()) {
                row[x] =
                    choose(Colour::fromHex(unpremultiplied(frame.row(y)[x])), row[x], turns[y % 4][x % 4]);
            }
        }
    }
}

/// Picks colours in turn, each making up for the error of those before, so that a tile averages to `wanted`.
std::uint8_t Ditherer::choose(Colour wanted, std::uint8_t nearest, int turn) {
    if (squaredDistance(wanted, palette_[nearest]) <= harmlessError) {
        return nearest;
    }
    std::uint8_t index = nearest;
    for (int red = 0, green = 0, blue = 0; turn > 0; --turn) {
        red += wanted.red - palette_[index].red;
        green += wanted.green - palette_[index].green;
        blue += wanted.blue - palette_[index].blue;
        // Making up for all of it would reach for colours that show as specks.
        index = roughlyNearest(wanted.red + red / 2, wanted.green + green / 2, wanted.blue + blue / 2);
    }
    return index;
}

std::uint8_t Ditherer::roughlyNearest(int red, int green, int blue) {
    const auto cell = [](int level) { return static_cast<unsigned>(std::clamp(level, 0, 255)) >> 2U; };
    std::uint8_t& index = known_[cell(red) << 12U | cell(green) << 6U | cell(blue)];
    if (index == unknown) {
        index = nearestIn(
            palette_, Colour::fromHex(cell(red) << 18U | cell(green) << 10U | cell(blue) << 2U | 0x020202U));
    }
    return index;
}

}  // namespace reel
