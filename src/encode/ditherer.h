#pragma once

#include <cstdint>
#include <vector>

#include "encode/palette.h"

namespace reel {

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
