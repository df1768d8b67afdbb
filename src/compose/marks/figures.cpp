#include "compose/marks/figures.h"

#include <cmath>
#include <numbers>

#include "picture/icons.h"

namespace reel {
namespace {

using std::numbers::pi;
using Points = std::vector<Point>;

constexpr double strokeWidth = 6;
constexpr double braceDepth = 30;

double lengthOf(Point way) {
    return std::hypot(way.x, way.y);
}

void append(Points& points, const Points& more) {
    points.insert(points.end(), more.begin(), more.end());
}

Point middleOfFlank(Rect rect, Flank flank) {
    const Point out = outwardsOf(flank);
    return rect.centre() + Point{out.x * rect.width / 2, out.y * rect.height / 2};
}

Points ringRound(const Canvas& canvas, const Spot& spot) {
    const Rect rect = spot.rect.shared(canvas.page().inset(canvas.lineWidth(strokeWidth)));
    const double radius = std::max(
        0.0, std::min({rect.width / 2, rect.height / 2, spot.isRound ? HUGE_VAL : canvas.scaled(18)}));
    const Rect core = rect.inset(radius);
    Points points;
    double angle = pi;
    for (const Point corner : {Point{core.x, core.y},
                               {core.right(), core.y},
                               {core.right(), core.bottom()},
                               {core.x, core.bottom()}}) {
        append(points, arcPoints(corner, radius, radius, angle, angle + pi / 2));
        angle += pi / 2;
    }
    points.push_back(points.front());
    return points;
}

MarkFigure braceAlong(const Canvas& canvas, Rect rect, Bearing bearing) {
    const Point out = outwardsOf(bearing.flank);
    const Point along{std::abs(out.y), std::abs(out.x)};
    const Point foot = middleOfFlank(rect, bearing.flank) + out * (bearing.push + canvas.scaled(10));
    const double half =
        std::max(canvas.scaled(10), (along.x * rect.width + along.y * rect.height) / 2 - canvas.scaled(12));
    const double depth = std::min(canvas.scaled(braceDepth), half);
    const double turn = depth / 2;
    // From the tip to one end, as (along, out).
    Points arm = arcPoints({turn, depth}, turn, turn, pi, 1.5 * pi);
    append(arm, arcPoints({half - turn, 0}, turn, turn, pi / 2, 0));
    MarkFigure figure{.anchor = Rect::around(foot + along * half, 0, 0)
                                    .joined(Rect::around(foot + out * depth - along * half, 0, 0))};
    for (const double direction : {1.0, -1.0}) {
        Points& stroke = figure.strokes.emplace_back();
        for (const Point point : arm) {
            stroke.push_back(foot + along * (point.x * direction) + out * point.y);
        }
    }
    return figure;
}

/// Where the line from the middle of a rectangle towards a point leaves it.
Point exitTowards(Rect rect, Point target) {
    const Point way = target - rect.centre();
    constexpr double tiny = 1e-9;
    return rect.centre() + way * std::min({1.0, rect.width / 2 / (std::abs(way.x) + tiny),
                                           rect.height / 2 / (std::abs(way.y) + tiny)});
}

MarkFigure arrowBetween(const Canvas& canvas, Rect from, Rect to, Bearing bearing) {
    const auto headAt = [&](Point tip) { return Rect::around(tip, canvas.scaled(56), canvas.scaled(56)); };
    if (bearing.push == 0) {
        const Point start = exitTowards(from, to.centre());
        const Point end = exitTowards(to, from.centre());
        return {{{start, end}}, Rect::around(between(start, end, 0.5), 0, 0), headAt(end)};
    }
    const Point out = outwardsOf(bearing.flank);
    const auto height = [&](Point point) { return point.x * out.x + point.y * out.y; };
    const Point start = middleOfFlank(from, bearing.flank) + out * canvas.scaled(8);
    const Point end = middleOfFlank(to, bearing.flank) + out * canvas.scaled(8);
    const double level = std::max(height(start), height(end)) + bearing.push * 4 / 3;
    const Point first = between(start, end, 0.12) + out * (level - height(between(start, end, 0.12)));
    const Point second = between(start, end, 0.88) + out * (level - height(between(start, end, 0.88)));
    Points points;
    constexpr int steps = 32;
    for (int step = 0; step <= steps; ++step) {
        const double t = 1.0 * step / steps;
        const Point middle = between(first, second, t);
        points.push_back(between(between(between(start, first, t), middle, t),
                                 between(middle, between(second, end, t), t), t));
    }
    return {{points}, Rect::around(points[steps / 2], 0, 0), headAt(end)};
}

Points firstPartOf(const Points& line, double share) {
    double left = 0;
    for (std::size_t index = 1; index < line.size(); ++index) {
        left += lengthOf(line[index] - line[index - 1]) * share;
    }
    Points part{line.front()};
    for (std::size_t index = 1; index < line.size() && left > 0; ++index) {
        const double length = lengthOf(line[index] - line[index - 1]);
        part.push_back(length > left ? between(line[index - 1], line[index], left / length) : line[index]);
        left -= length;
    }
    return share >= 1 ? line : part;
}

}  // namespace

Point outwardsOf(Flank flank) {
    return std::array<Point, 4>{{{1, 0}, {-1, 0}, {0, -1}, {0, 1}}}.at(static_cast<std::size_t>(flank));
}

MarkFigure figureOf(const Canvas& canvas, Mark::Kind kind, const std::vector<std::vector<Spot>>& spots,
                    Bearing bearing) {
    if (kind == Mark::Kind::arrow) {
        return arrowBetween(canvas, joined(spots.front()).rect, joined(spots.back()).rect, bearing);
    }
    std::vector<Spot> all;
    for (const std::vector<Spot>& own : spots) {
        all.insert(all.end(), own.begin(), own.end());
    }
    if (kind == Mark::Kind::brace) {
        // One brace over things that stand apart would take in others too. Points have none between them.
        if (spots.size() > 1 ||
            (all.front().isRound &&
             std::max(all.front().rect.width, all.front().rect.height) < canvas.scaled(72))) {
            all = {joined(all)};
        }
        std::ranges::stable_sort(all, std::greater{},
                                 [](const Spot& spot) { return spot.rect.width + spot.rect.height; });
        MarkFigure figure = braceAlong(canvas, all.front().rect, bearing);
        for (const Spot& spot : std::span(all).subspan(1)) {
            std::ranges::move(braceAlong(canvas, spot.rect, bearing).strokes,
                              std::back_inserter(figure.strokes));
        }
        return figure;
    }
    MarkFigure figure{.anchor = all.front().rect};
    for (const Spot& spot : all) {
        if (kind == Mark::Kind::ring) {
            figure.strokes.push_back(ringRound(canvas, spot));
        } else if (kind == Mark::Kind::cross) {
            // Over something large, a cross of a usual size reads better than two long slashes.
            const Rect inner = spot.rect.inset(std::min(spot.rect.width, spot.rect.height) * 0.12);
            const bool isLarge = std::min(inner.width, inner.height) > canvas.scaled(200);
            const Rect box =
                isLarge ? Rect::around(inner.centre(), canvas.scaled(200), canvas.scaled(200)) : inner;
            figure.strokes.push_back({{box.x, box.y}, {box.right(), box.bottom()}});
            figure.strokes.push_back({{box.right(), box.y}, {box.x, box.bottom()}});
        }
    }
    return figure;
}

void drawFigure(Canvas& canvas, Mark::Kind kind, const MarkFigure& figure, Colour colour, double share) {
    const double width = canvas.lineWidth(kind == Mark::Kind::cross ? 9 : strokeWidth);
    // A rim of the page's colour sets it off from pieces of any colour.
    for (const Stroke stroke :
         {Stroke{canvas.theme().background, width + canvas.lineWidth(4)}, Stroke{colour, width}}) {
        for (const Points& line : figure.strokes) {
            Points part = firstPartOf(line, share);
            if (part.size() > 1 && kind == Mark::Kind::arrow) {
                drawArrow(canvas, std::move(part), canvas.scaled(18) * std::min(1.0, share * 3), stroke);
            } else if (part.size() > 1) {
                canvas.line(std::move(part), stroke);
            }
        }
    }
}

std::vector<Point> pointsAlong(const std::vector<Point>& line, double pitch) {
    Points points;
    double next = 0;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const double length = lengthOf(line[index] - line[index - 1]);
        while (next < length) {
            points.push_back(between(line[index - 1], line[index], next / length));
            next += pitch;
        }
        next -= length;
    }
    points.push_back(line.back());
    return points;
}

}  // namespace reel
