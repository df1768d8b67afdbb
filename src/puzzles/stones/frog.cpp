#include "puzzles/stones/frog.h"

#include <cmath>
#include <numbers>

#include "picture/icons.h"

namespace reel::stones {
namespace {

using std::numbers::pi;
using Points = std::vector<Point>;

/// A frog's own coordinates: x forwards, y down, in cells from the middle of its square.
class Pose {
public:
    explicit Pose(const Piece& piece)
        : origin_(piece.centre),
          scale_(piece.cell * (piece.compact ? 0.86 : 1)),
          forwards_(piece.facing.x < 0 ? -1 : 1) {}

    double scale() const { return scale_; }
    Point operator()(Point point) const { return origin_ + Point{point.x * forwards_, point.y} * scale_; }

    /// A smooth line that cuts the corners of the given one.
    Points curve(Points points, bool closed) const {
        for (int round = scale_ > 60 ? 3 : 2; round > 0; --round) {
            Points finer;
            const std::size_t sides = points.size() - (closed ? 0 : 1);
            for (std::size_t side = 0; side < sides; ++side) {
                const Point step = points[(side + 1) % points.size()] - points[side];
                finer.insert(finer.end(), {points[side] + step * 0.25, points[side] + step * 0.75});
            }
            if (!closed) {
                finer.front() = points.front();
                finer.back() = points.back();
            }
            points = std::move(finer);
        }
        if (closed) {
            points.push_back(points.front());
        }
        std::ranges::transform(points, points.begin(), *this);
        return points;
    }

    Points body() const {
        return curve({{-0.39, 0.33},
                      {-0.41, 0.08},
                      {-0.24, -0.12},
                      {-0.07, -0.2},
                      {-0.09, -0.4},
                      {0.12, -0.42},
                      {0.145, -0.3},
                      {0.17, -0.41},
                      {0.35, -0.38},
                      {0.34, -0.23},
                      {0.45, -0.16},
                      {0.43, 0.01},
                      {0.27, 0.09},
                      {0.2, 0.3},
                      {-0.05, 0.33}},
                     true);
    }
    Points hindLeg() const {
        return curve({{-0.3, 0.06},
                      {-0.1, 0.03},
                      {0.0, 0.17},
                      {-0.11, 0.28},
                      {-0.02, 0.275},
                      {0.08, 0.3},
                      {0.07, 0.36},
                      {-0.1, 0.355},
                      {-0.36, 0.36},
                      {-0.4, 0.26}},
                     false);
    }
    Points frontLeg() const {
        return curve({{0.19, 0.13},
                      {0.23, 0.28},
                      {0.26, 0.285},
                      {0.35, 0.3},
                      {0.34, 0.36},
                      {0.23, 0.355},
                      {0.15, 0.36},
                      {0.09, 0.15}},
                     false);
    }

private:
    Point origin_;
    double scale_;
    double forwards_;
};

}  // namespace

void drawFrog(Canvas& canvas, const Piece& piece, Stroke edge) {
    const Pose pose(piece);
    const Colour fill = fillOf(canvas.theme(), piece.side);
    const Colour ink = inkOn(fill);
    const Colour eyeball = Colour::fromHex(0xFFFFFF);
    const Stroke detail{ink, std::max(0.7, pose.scale() * 0.02)};
    const Stroke limb{edge.colour == fill ? mix(fill, ink, 0.55) : edge.colour,
                      std::min(edge.width, detail.width * 1.2)};
    canvas.add(Path{pose.body(), fill, edge});
    canvas.add(Path{pose.hindLeg(), fill, limb});
    canvas.add(Path{pose.frontLeg(), fill, limb});
    for (const Point eye : {Point{0.025, -0.295}, Point{0.25, -0.295}}) {
        canvas.circle(pose(eye), pose.scale() * 0.072, eyeball);
        canvas.circle(pose(eye + Point{0.02, 0}), pose.scale() * 0.042, inkOn(eyeball));
    }
    canvas.line(pose.curve({{0.11, -0.12}, {0.24, -0.02}, {0.39, -0.1}}, false), detail);
    canvas.circle(pose({0.035, -0.11}), pose.scale() * 0.04, Colour::fromHex(0xF2A0A6));
    const double length = pose.scale() * 0.065;
    drawArrowhead(canvas, pose({-0.2, 0.19}) + piece.facing * (length / 2), piece.facing, length,
                  {ink, detail.width * 1.3});
}

void drawFrogOutline(Canvas& canvas, const Piece& piece, Stroke stroke) {
    canvas.line(Pose(piece).body(), stroke);
}

void drawLilyPad(Canvas& canvas, Point centre, double cell, bool fromAbove) {
    const Theme& theme = canvas.theme();
    const Point middle = centre + Point{0, fromAbove ? 0 : cell * 0.35};
    const double across = cell * 0.46;
    const double down = fromAbove ? across : cell * 0.135;
    Points leaf = arcPoints(middle, across, down, 0.36 * pi, 2.25 * pi);
    leaf.insert(leaf.end(), {middle + Point{across * 0.25, down * 0.35}, leaf.front()});
    canvas.add(Path{leaf, mix(theme.background, Colour::fromHex(0x3FAE62), 0.6),
                    Stroke{theme.good, std::min(canvas.lineWidth(3), cell * 0.04)}});
}

}  // namespace reel::stones
