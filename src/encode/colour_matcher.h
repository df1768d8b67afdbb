#pragma once

#include <cstdint>
#include <vector>

#include "encode/palette.h"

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

}  // namespace reel
