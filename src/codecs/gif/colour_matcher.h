#pragma once

#include <cstdint>
#include <vector>

#include "codecs/gif/palette.h"

namespace reel {

inline int squaredDistance(Colour a, Colour b) {
    const int red = a.red - b.red;
    const int green = a.green - b.green;
    const int blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}

std::size_t nearestIn(const Palette& palette, Colour colour);

/// Turns pixels into a palette's indices, remembering the colours that it has met.
class ColourMatcher {
public:
    ColourMatcher(Palette palette, bool transparent);

    void match(const std::uint32_t* pixels, int count, std::uint8_t* indices);

private:
    /// A pixel that was matched before.
    struct Known {
        std::uint32_t pixel = 0;
        std::uint8_t index = 0;
    };

    std::uint8_t search(std::uint32_t pixel) const;
    std::uint8_t indexOf(std::uint32_t pixel);

    Palette palette_;
    bool transparent_;
    std::vector<Known> known_;
};

/// Hides the steps between a palette's colours in a photo. A pixel's index depends on nothing but its colour
/// and its place, so a photo that stands still costs no bytes after its first frame.
class Ditherer {
public:
    Ditherer(Palette palette, std::vector<PixelRect> photos);

    /// Chooses anew for the pixels of `area` that lie in a photo. `indices` has the whole frame's nearest
    /// colours.
    void refine(const Bitmap& frame, PixelRect area, std::uint8_t* indices);

private:
    std::uint8_t choose(Colour wanted, std::uint8_t nearest, int turn);
    std::uint8_t roughlyNearest(int red, int green, int blue);

    Palette palette_;
    std::vector<PixelRect> photos_;
    std::vector<std::uint8_t> known_;  ///< For each colour of six bits a channel.
};

}  // namespace reel
