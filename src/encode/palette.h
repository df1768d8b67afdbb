#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "support/pixels.h"

namespace reel {

/// A GIF's colours, each once. The index after the last is the transparent one.
using Palette = std::vector<Colour>;

/// Chooses the fewest colours that keep the flat ones exact and the edges between them smooth.
class PaletteBuilder {
public:
    /// A colour that fills or strokes something, and so must come back exactly.
    void addFlat(Colour colour);
    /// A frame of the clip, for the colours that edges and images add.
    void addSample(const Bitmap& frame);
    /// At most `mostColours` (8..255); flat colours are dropped only if they alone are too many.
    Palette build(int mostColours = 255) const;

private:
    struct Sample {
        std::vector<std::pair<std::uint32_t, std::uint32_t>> counts;  ///< 0xRRGGBB and its pixels.
        std::size_t area = 0;
    };

    std::vector<Colour> flats_;
    std::vector<Sample> samples_;
};

}  // namespace reel
