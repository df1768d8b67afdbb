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
    /// What the samples show. The eye finds the steps in a photo's gradients long before those in an edge.
    enum class Subject { drawing, photo };

    explicit PaletteBuilder(Subject subject = Subject::drawing) : subject_(subject) {}

    /// A colour that fills or strokes something, and so must come back exactly.
    void addFlat(Colour colour);
    /// A frame of the clip, for the colours that edges and images add. One that is gone in an instant has
    /// little `weight`.
    void addSample(const Bitmap& frame, double weight = 1);
    /// At most `mostColours` (8..255); flat colours are dropped only if they alone are too many.
    Palette build(int mostColours = 255) const;

private:
    /// The colours of one frame.
    struct Sample {
        std::vector<std::pair<std::uint32_t, std::uint32_t>> counts;  ///< 0xRRGGBB and its pixels.
        std::size_t area = 0;
        double weight = 1;
    };

    Subject subject_;
    std::vector<Colour> flats_;
    std::vector<Sample> samples_;
};

}  // namespace reel
