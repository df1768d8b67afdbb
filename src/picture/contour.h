#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "picture/geometry.h"

namespace reel {

/// One movement of the pen, in lines and cubic Béziers.
struct Contour {
    /// From where the pen is to `end`: straight, or bent by two control points.
    struct Stretch {
        Point end;
        std::optional<std::array<Point, 2>> controls;
    };

    Point start;
    std::vector<Stretch> stretches;
    bool closed = false;  ///< Matters to a stroke only: a fill closes every contour.

    Contour& lineTo(Point end);
    Contour& curveTo(Point first, Point second, Point end);
    Contour& close();
    /// Scaled about the origin, turned clockwise about it by `radians`, and then moved by `offset`.
    Contour placed(Point offset, double scale = 1, double radians = 0) const;
};

/// Tight round the lines themselves, wherever their control points lie.
Rect boundsOf(std::span<const Contour> contours);

}  // namespace reel
