#pragma once

#include <initializer_list>

#include "picture/canvas.h"

namespace reel {

/// A drawing in flat colours, on a square of side 100.
class Artwork {
public:
    /// How a patch is painted.
    enum Style { outlined, plain, line };

    /// `path` is in SVG's notation, with `M`, `L`, `Q`, `C` and `Z`; `O x y rx ry` is an ellipse, and `|`
    /// repeats all before it, mirrored about the middle.
    struct Patch {
        std::string_view path;
        std::optional<std::uint32_t> colour;  ///< Without one, it has the piece's.
        Style style = outlined;
    };

    /// From back to front. Throws std::logic_error for a path that it cannot read.
    Artwork(std::initializer_list<Patch> patches);

    /// The outline is nearly black unless one is given.
    void draw(Canvas& canvas, Rect square, Colour own = {}, std::optional<Colour> outline = {}) const;

private:
    std::vector<std::pair<Patch, std::vector<Contour>>> patches_;
};

}  // namespace reel
