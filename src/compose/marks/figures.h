#pragma once

#include "compose/marks/targets.h"

// The lines that each kind of mark is drawn with.
namespace reel {

/// A side of something.
enum class Flank { right, left, above, below };

/// How a brace or an arrow stands to its targets.
struct Bearing {
    Flank flank = Flank::right;
    double push = 0;  ///< How far out it stands, in pixels. An arrow without any is straight.
};

struct MarkFigure {
    std::vector<std::vector<Point>> strokes;  ///< Each in the direction in which it draws itself.
    Rect anchor;                              ///< What its label stands beside.
    std::optional<Rect> head;                 ///< An arrow's, which is wider than its stroke.
    double width = 0;                         ///< Of its strokes.
    double rimmed =
        0;  ///< With their rims of the page's colour, which set them off from pieces of any colour.
};

/// A unit vector.
Point outwardsOf(Flank flank);
MarkFigure figureOf(const Canvas& canvas, Mark::Kind kind, const std::vector<std::vector<Spot>>& spots,
                    Bearing bearing);
/// Draws the first `share` of each stroke. All but a cross pass behind the texts in `spared`.
void drawFigure(Canvas& canvas, Mark::Kind kind, const MarkFigure& figure, Colour colour, double share,
                std::span<const Rect> spared);
/// Points along the line, at most `pitch` apart.
std::vector<Point> pointsAlong(const std::vector<Point>& line, double pitch);

}  // namespace reel
