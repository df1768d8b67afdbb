#include "picture/icons.h"

#include <cmath>
#include <numbers>

namespace reel {

void drawArrowhead(Canvas& canvas, Point tip, Point heading, double length, Stroke stroke) {
    const Point back = tip - heading * length;
    const Point side = Point{-heading.y, heading.x} * (length * 0.85);
    stroke.dash = Stroke::Dash::solid;
    canvas.line({back + side, tip, back - side}, stroke);
}

void drawArrow(Canvas& canvas, std::vector<Point> points, double headLength, Stroke stroke) {
    const Point tip = points.back();
    const Point last = tip - points[points.size() - 2];
    const double length = std::hypot(last.x, last.y);
    canvas.line(std::move(points), stroke);
    if (length > 0) {
        drawArrowhead(canvas, tip, last * (1 / length), headLength, stroke);
    }
}

void drawTick(Canvas& canvas, Point centre, double size, Colour colour) {
    canvas.line({centre + Point{-0.42, 0.04} * size, centre + Point{-0.13, 0.33} * size,
                 centre + Point{0.42, -0.33} * size},
                {colour, size * 0.16});
}

void drawCross(Canvas& canvas, Point centre, double size, Colour colour) {
    for (const Point arm : {Point{0.33, 0.33}, Point{0.33, -0.33}}) {
        canvas.line({centre - arm * size, centre + arm * size}, {colour, size * 0.16});
    }
}

void drawCountdown(Canvas& canvas, Point centre, double diameter, double left, double whole) {
    const Theme& theme = canvas.theme();
    const Naming name = canvas.named("countdown");
    const double line = diameter * 0.1;
    const double radius = (diameter - line) / 2;
    constexpr double top = -std::numbers::pi / 2;
    canvas.circle(centre, radius, std::nullopt, Stroke{theme.hairline(), line});
    canvas.line(arcPoints(centre, radius, radius, top, top + 2 * std::numbers::pi * left / whole),
                {theme.accent, line});
    const std::string number = std::to_string(std::lround(std::ceil(left)));
    canvas.text(number, centre, canvas.shrunkToFit(number, {diameter * 0.48, Face::bold}, diameter * 0.62),
                theme.text, Align::centre);
}

Rect drawBadge(Canvas& canvas, const std::string& text, Point anchor, double size, Colour colour,
               Align align) {
    const TextStyle style{size, Face::semibold};
    const double width = std::round(canvas.widthOf(text, style) + size * 1.2);
    const double height = std::round(size * 1.55);
    const Rect pill{std::round(anchor.x - width * static_cast<int>(align) / 2),
                    std::round(anchor.y - height / 2), width, height};
    const double line = canvas.lineWidth(2);
    canvas.add(Box{pill.inset(line / 2), height / 2, canvas.theme().panel, Stroke{colour, line}});
    canvas.text(text, pill.centre(), style, colour, Align::centre);
    return pill;
}

std::vector<Point> arcPoints(Point centre, double across, double down, double fromAngle, double toAngle) {
    // Enough steps to stay within a tenth of a pixel of the curve.
    const double perRadian = std::sqrt(std::max({across, down, 4.0}) * 1.25);
    const int steps = std::max(2, static_cast<int>(std::ceil(std::abs(toAngle - fromAngle) * perRadian)));
    std::vector<Point> points;
    points.reserve(steps + 1);
    for (int step = 0; step <= steps; ++step) {
        const double angle = std::lerp(fromAngle, toAngle, 1.0 * step / steps);
        points.push_back(centre + Point{across * std::cos(angle), down * std::sin(angle)});
    }
    return points;
}

}  // namespace reel
