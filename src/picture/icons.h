#pragma once

#include <vector>

#include "picture/canvas.h"

// Small signs that are drawn, not typed, so that they look the same in every font.
namespace reel {

/// An open arrowhead whose tip is at `tip`. `heading` is a unit vector.
void drawArrowhead(Canvas& canvas, Point tip, Point heading, double length, Stroke stroke);
/// A line with an arrowhead at its last point.
void drawArrow(Canvas& canvas, std::vector<Point> points, double headLength, Stroke stroke);
void drawTick(Canvas& canvas, Point centre, double size, Colour colour);
void drawCross(Canvas& canvas, Point centre, double size, Colour colour);
/// A dial with the seconds that are `left` of a `whole`.
void drawCountdown(Canvas& canvas, Point centre, double diameter, double left, double whole);
/// Text in an outlined pill, which is returned.
Rect drawBadge(Canvas& canvas, const std::string& text, Point anchor, double size, Colour colour,
               Align align);

/// Points along part of an ellipse. Angles are in radians, clockwise from the right.
std::vector<Point> arcPoints(Point centre, double across, double down, double fromAngle, double toAngle);

}  // namespace reel
