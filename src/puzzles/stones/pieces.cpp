#include "puzzles/stones/pieces.h"

#include <cmath>
#include <numbers>

#include "picture/icons.h"
#include "picture/inks.h"
#include "puzzles/stones/frog.h"

namespace reel::stones {
namespace {

using std::numbers::pi;

constexpr double stoneRadius = 0.385;
// The same for everybody: teams differ by their shirts alone.
constexpr Colour skin = Colour::fromHex(0xD9A36F);
constexpr Colour trousers = Colour::fromHex(0x6F82A3);

double edgeWidth(const Canvas& canvas, const Piece& piece) {
    return std::min(std::max(canvas.lineWidth(3), piece.cell * 0.022 * canvas.theme().lineWeight),
                    piece.cell * 0.08);
}

Stroke outlineOf(const Canvas& canvas, const Piece& piece, bool moving) {
    const double line = edgeWidth(canvas, piece);
    return moving ? Stroke{canvas.theme().accent, line * 1.8}
                  : Stroke{edgeOf(canvas.theme(), piece.side), line};
}

void drawChevron(Canvas& canvas, const Piece& piece, Point centre, double length) {
    const Stroke stroke{inkOn(fillOf(canvas.theme(), piece.side)),
                        std::max(length * 0.3, std::min(1.2, length * 0.5))};
    // On a slope, a head alone looks like a clock's hands.
    const bool slopes = piece.facing.y != 0;
    const Point tip = centre + piece.facing * (length * (slopes ? 1 : 0.58));
    if (slopes) {
        canvas.line({centre - piece.facing * length, tip}, stroke);
    }
    drawArrowhead(canvas, tip, piece.facing, length, stroke);
}

void drawStone(Canvas& canvas, const Piece& piece, bool moving) {
    const Theme& theme = canvas.theme();
    const double line = edgeWidth(canvas, piece);
    if (moving) {
        canvas.circle(piece.centre, piece.cell * 0.445, theme.background,
                      Stroke{theme.accent, piece.cell * 0.045});
    }
    canvas.circle(piece.centre, piece.cell * stoneRadius - line / 2, fillOf(theme, piece.side),
                  Stroke{edgeOf(theme, piece.side), line});
    drawChevron(canvas, piece, piece.centre, piece.cell * 0.16);
}

/// A person's own coordinates: x forwards, y down, in cells, with the feet at y = 0.3.
struct Figure {
    Point origin;
    double scale = 0;
    double forwards = 1;
    double crouch = 0;

    explicit Figure(const Piece& piece)
        : origin(piece.centre + Point{0, piece.compact ? piece.cell * 0.21 : 0}),
          scale(piece.cell * (piece.compact ? 0.58 : 1)),
          forwards(piece.facing.x < 0 ? -1 : 1),
          crouch(piece.crouch) {}

    /// In a crouch the legs fold and the trunk shortens, and the head keeps its shape.
    Point operator()(Point point) const {
        const double drop =
            0.7 * (0.3 - std::max(point.y, -0.02)) + 0.25 * (-0.02 - std::clamp(point.y, -0.61, -0.02));
        return origin + Point{point.x * forwards, point.y + drop * crouch} * scale;
    }
    std::vector<Point> trace(const std::vector<std::vector<Point>>& stretches) const {
        std::vector<Point> points;
        for (const std::vector<Point>& stretch : stretches) {
            for (const Point point : stretch) {
                points.push_back((*this)(point));
            }
        }
        points.push_back(points.front());
        return points;
    }
    std::vector<Point> arc(Point centre, double radius, double from, double to) const {
        std::vector<Point> points = arcPoints(centre * scale, radius * scale, radius * scale, from, to);
        for (Point& point : points) {
            point = point * (1 / scale);
        }
        return points;
    }

    std::vector<Point> head() const {
        return trace({arc({0, -0.84}, 0.19, 0.4, 2 * pi - 0.02), arc({0.187, -0.805}, 0.038, -1.4, 1.7)});
    }
    std::vector<Point> shirt() const {
        return trace({arc({-0.08, -0.44}, 0.17, pi, 1.5 * pi),
                      arc({0.08, -0.44}, 0.17, 1.5 * pi, 2 * pi),
                      {{0.25, -0.02}, {-0.25, -0.02}}});
    }
    std::vector<Point> body() const {
        return trace({arc({-0.08, -0.44}, 0.17, pi, 1.5 * pi),
                      arc({0.08, -0.44}, 0.17, 1.5 * pi, 2 * pi),
                      {{0.25, -0.02}, {0.165, -0.02}, {0.165, 0.21}},
                      arc({0.215, 0.255}, 0.045, -pi / 2, pi / 2),
                      {{0.025, 0.3}, {0.025, 0.06}, {-0.025, 0.06}, {-0.025, 0.3}},
                      {{-0.165, 0.3}, {-0.165, -0.02}, {-0.25, -0.02}}});
    }
};

void drawPerson(Canvas& canvas, const Piece& piece, bool moving) {
    const Theme& theme = canvas.theme();
    const Figure figure(piece);
    const Colour fill = fillOf(theme, piece.side);
    const Stroke edge = outlineOf(canvas, piece, moving);
    canvas.add(Path{figure.body(), trousers, Stroke{moving ? edge.colour : trousers, edge.width}});
    canvas.add(Path{figure.head(), skin, Stroke{moving ? edge.colour : theme.edgeOf(skin), edge.width}});
    canvas.add(Path{figure.shirt(), fill, edge});
    canvas.circle(figure({0.09, -0.885}), figure.scale * 0.024, inkOn(skin));
    drawChevron(canvas, piece, figure({0, -0.3}), figure.scale * 0.13);
}

}  // namespace

void drawStanding(Canvas& canvas, Look look, const Piece& piece, bool moving) {
    if (look == Look::people) {
        drawPerson(canvas, piece, moving);
    } else if (look == Look::frogs) {
        drawFrog(canvas, piece, outlineOf(canvas, piece, moving));
    } else {
        drawStone(canvas, piece, moving);
    }
}

void drawGhost(Canvas& canvas, Look look, const Piece& piece, Stroke dashes) {
    if (look == Look::people) {
        canvas.line(Figure(piece).body(), dashes);
        canvas.line(Figure(piece).head(), dashes);
    } else if (look == Look::frogs) {
        drawFrogOutline(canvas, piece, dashes);
    } else {
        canvas.circle(piece.centre, piece.cell * stoneRadius - dashes.width / 2, std::nullopt, dashes);
    }
}

Colour fillOf(const Theme& theme, int side) {
    if (theme.customPieces && std::ssize(theme.pieces) >= side) {
        return theme.piece(side);
    }
    return Colour::fromHex(side == white ? 0xFFFFFF : (isDark(theme.background) ? 0x05070B : 0x1D2333));
}

Colour edgeOf(const Theme& theme, int side) {
    const Colour fill = fillOf(theme, side);
    return contrast(fill, theme.square()) >= 3 ? fill : theme.text;
}

}  // namespace reel::stones
