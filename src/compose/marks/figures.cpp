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

Points ringRound(const Canvas& canvas, const Spot& spot, double width) {
    const Rect rect = spot.rect.shared(canvas.page().inset(width / 2));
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

/// How one end of a brace looks.
enum class End { hooked, open };

/// Without a tip, it is the rest of a brace in another column. `ends` are the upper or left one, and the
/// other.
MarkFigure braceAlong(const Canvas& canvas, Rect rect, Bearing bearing, bool hasTip,
                      std::array<End, 2> ends) {
    const Point out = outwardsOf(bearing.flank);
    const Point along{std::abs(out.y), std::abs(out.x)};
    const Point foot = middleOfFlank(rect, bearing.flank) + out * (bearing.push + canvas.scaled(10));
    const double length = along.x * rect.width + along.y * rect.height;
    const double half = std::max(canvas.scaled(14), length / 2 - std::min(canvas.scaled(12), length * 0.05));
    const double depth = std::min(canvas.scaled(braceDepth), half * (hasTip ? 0.9 : 1.5));
    const double turn = depth / 2;
    MarkFigure figure{.anchor = Rect::around(foot + along * half, 0, 0)
                                    .joined(Rect::around(foot + out * depth - along * half, 0, 0))};
    for (const double direction : {1.0, -1.0}) {
        // From the tip to one end, as (along, out).
        Points arm = hasTip ? arcPoints({turn, depth}, turn, turn, pi, 1.5 * pi) : Points{{0, turn}};
        append(arm, ends.at(direction > 0 ? 1 : 0) == End::open
                        ? Points{{half, turn}}
                        : arcPoints({half - turn, 0}, turn, turn, pi / 2, 0));
        Points& stroke = figure.strokes.emplace_back();
        for (const Point point : arm) {
            stroke.push_back(foot + along * (point.x * direction) + out * point.y);
        }
    }
    return figure;
}

/// Things that stand apart get a brace each. Rows that go on in the next column get one, which does so too.
MarkFigure bracesAlong(const Canvas& canvas, const std::vector<Spot>& spots, Bearing bearing) {
    const Spot& longest = *std::ranges::max_element(spots, {}, [](const Spot& spot) {
        return spot.isRows ? spot.rect.height : spot.rect.width + spot.rect.height;
    });
    const bool inColumns = std::ranges::all_of(spots, [&](const Spot& spot) {
        return spot.isRows && (&spot == spots.data() || spot.rect.x > std::prev(&spot)->rect.right());
    });
    MarkFigure all;
    for (const Spot& spot : spots) {
        const auto endAt = [&](const Spot& outer) {
            return inColumns && &spot != &outer ? End::open : End::hooked;
        };
        MarkFigure own = braceAlong(canvas, spot.rect, bearing, !inColumns || &spot == &longest,
                                    {endAt(spots.front()), endAt(spots.back())});
        all.anchor = &spot == &longest ? own.anchor : all.anchor;
        std::ranges::move(own.strokes, std::back_inserter(all.strokes));
    }
    return all;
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

/// The stretches of a line that keep `clear` of all the rectangles.
std::vector<Points> stretchesOutside(const Points& line, std::span<const Rect> rects, double clear) {
    const auto meets = [&](Point from, Point to) {
        const Rect reach =
            Rect::around(from, 2 * clear, 2 * clear).joined(Rect::around(to, 2 * clear, 2 * clear));
        return std::ranges::any_of(rects, [&](Rect rect) { return rect.meets(reach); });
    };
    std::vector<Points> stretches(1);
    for (std::size_t index = 0; index < line.size(); ++index) {
        const Point from = line[index > 0 ? index - 1 : 0];
        for (const Point point :
             meets(from, line[index]) ? pointsAlong({from, line[index]}, 1) : Points{line[index]}) {
            Points& last = stretches.back();
            if (!meets(point, point)) {
                last.push_back(point);
            } else if (!last.empty()) {
                stretches.emplace_back();
            }
        }
    }
    std::erase_if(stretches, [](const Points& stretch) { return stretch.size() < 2; });
    return stretches;
}

MarkFigure strokesOf(const Canvas& canvas, Mark::Kind kind, const std::vector<std::vector<Spot>>& spots,
                     Bearing bearing, double width) {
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
        return bracesAlong(canvas, all, bearing);
    }
    MarkFigure figure{.anchor = all.front().rect};
    for (const Spot& spot : all) {
        if (kind == Mark::Kind::ring) {
            figure.strokes.push_back(ringRound(canvas, spot, width));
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

}  // namespace

Point outwardsOf(Flank flank) {
    return std::array<Point, 4>{{{1, 0}, {-1, 0}, {0, -1}, {0, 1}}}.at(static_cast<std::size_t>(flank));
}

MarkFigure figureOf(const Canvas& canvas, Mark::Kind kind, const std::vector<std::vector<Spot>>& spots,
                    Bearing bearing) {
    const Spot first = joined(spots.front());
    double width = canvas.lineWidth(kind == Mark::Kind::cross ? 9 : strokeWidth);
    double rimmed = width + canvas.lineWidth(4);
    if (kind == Mark::Kind::ring && first.clearance > 0) {
        // The rim reaches the piece, so that the ring has the page's colour on both sides.
        width = std::max(canvas.lineWidth(4), first.clearance * 0.72);
        rimmed = std::max(width + 2, 2 * first.clearance - 1);
    } else if (kind == Mark::Kind::ring && first.isRows) {
        // The next row's text is close.
        width = rimmed = canvas.lineWidth(5);
    }
    MarkFigure figure = strokesOf(canvas, kind, spots, bearing, rimmed);
    figure.width = width;
    figure.rimmed = rimmed;
    return figure;
}

void drawFigure(Canvas& canvas, Mark::Kind kind, const MarkFigure& figure, Colour colour, double share,
                std::span<const Rect> spared) {
    std::vector<Shape>& shapes = canvas.picture().shapes;
    const auto first = std::ssize(shapes);
    for (const Stroke stroke :
         {Stroke{canvas.theme().background, figure.rimmed}, Stroke{colour, figure.width}}) {
        for (const Points& line : figure.strokes) {
            Points part = firstPartOf(line, share);
            if (part.size() > 1 && kind == Mark::Kind::arrow) {
                drawArrow(canvas, std::move(part), canvas.scaled(22) * std::min(1.0, share * 3), stroke);
            } else if (part.size() > 1) {
                canvas.line(std::move(part), stroke);
            }
        }
    }
    if (kind == Mark::Kind::cross) {
        return;
    }
    const std::vector<Shape> whole(shapes.begin() + first, shapes.end());
    shapes.erase(shapes.begin() + first, shapes.end());
    for (const Shape& shape : whole) {
        const Path& path = std::get<Path>(shape);
        const Stroke stroke = path.stroke.value_or(Stroke{});
        for (Points& stretch : stretchesOutside(path.points, spared, stroke.width / 2)) {
            canvas.line(std::move(stretch), stroke);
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
