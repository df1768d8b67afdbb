#include "boards/row.h"

#include <cmath>
#include <numbers>

#include "picture/icons.h"

namespace reel {
namespace {

Rect tileOf(const Stance& stance) {
    return Rect::around(stance.centre, stance.cell * 0.78, stance.cell * 0.78);
}

}  // namespace

/// Draws one picture of the board.
class RowBoard::Painter {
public:
    Painter(const RowBoard& board, Canvas& canvas, Rect area, const Snapshot& snapshot)
        : board_(board),
          canvas_(canvas),
          theme_(canvas.theme()),
          snapshot_(snapshot),
          track_(canvas, area, board.places.count, board.tall_, snapshot.headroom > 0, snapshot.isAlone),
          cell_(track_.cell()) {}

    void draw() {
        drawSquares();
        if (snapshot_.step.kind == Step::Kind::refusal || !snapshot_.step.objection.empty()) {
            drawRefusal(snapshot_.step.move);
        } else if (!snapshot_.inFlight() && !snapshot_.hurried) {
            for (const Blockage& blockage : board_.blockagesIn(snapshot_.step.after)) {
                std::ranges::for_each(blockage.squares, [&](int square) { drawFrame(square); });
                drawBarredWay(blockage.barred);
            }
        }
        snapshot_.forEachResting(
            [&](int piece, Seat seat) { drawPiece(piece, stanceAt(seat.place), false); });
        for (const Travel& travel : snapshot_.travels) {
            drawTravel(travel);
        }
    }

private:
    Stance stanceAt(double square) const {
        return {track_.at(square), track_.heading(square), cell_, track_.isWinding()};
    }
    /// 0 for an empty square, and for one beyond the row.
    int pieceOn(int square) const {
        const bool empty = square < 0 || square >= board_.places.count || snapshot_.before[square].empty();
        return empty ? 0 : snapshot_.before[square].front();
    }
    bool standsTall() const { return board_.tall_ && !track_.isWinding(); }
    /// In cells: clear of the pieces, and within the room that is kept for jumps.
    double markHeight() const { return standsTall() ? 1.85 : 1.2; }

    /// A square, with the piece that may stand on it.
    Rect roomOn(int square) const {
        Rect room = Rect::around(track_.at(square), cell_ * 0.95, cell_ * 0.95);
        room.cutTop(standsTall() ? -cell_ * 0.68 : 0);
        return room;
    }

    void drawSquares() {
        const int squares = board_.places.count;
        if (track_.isWinding()) {
            std::vector<Point> road;
            for (int step = 0; step <= 4 * (squares - 1); ++step) {
                road.push_back(track_.at(step / 4.0));
            }
            const Naming name = canvas_.named("road");
            canvas_.line(road, {theme_.hairline(), cell_ * 0.4});
        }
        for (int square = 0; square < squares; ++square) {
            {
                const Naming name = canvas_.named(board_.places.name(square), roomOn(square));
                board_.drawSquare(canvas_, stanceAt(square));
                drawNumber(square);
            }
            if (snapshot_.after[square].empty()) {
                canvas_.alias(board_.places.name(square), "gap");
            }
        }
    }

    void drawNumber(int square) {
        constexpr double smallestLegible = 7;
        double size = track_.labelSize();
        if (size < smallestLegible) {
            // Like a ruler: every fifth number, and larger.
            if ((square + board_.places.firstNumber) % 5 != 0) {
                return;
            }
            size = std::min(smallestLegible, cell_ * 0.52);
        }
        board_.drawLabel(canvas_, square, track_.labelAt(square), size, snapshot_.usesPlace(square));
    }

    void drawPiece(int piece, const Stance& stance, bool moving) {
        const Naming name = canvas_.namedPiece(board_.nameOf(piece));
        board_.drawPiece(canvas_, piece, stance, moving);
    }

    void drawGhost(int piece, int square, Colour colour) {
        const Naming name = canvas_.named("landing");
        board_.drawGhost(canvas_, piece, stanceAt(square),
                         {colour, std::min(canvas_.lineWidth(3), cell_ * 0.08), Stroke::Dash::dashed});
    }

    void drawTravel(const Travel& travel) {
        const double eased = ease(snapshot_.progress);
        const int from = travel.from.value_or(travel.to.value_or(Seat{})).place;
        if (!travel.from || !travel.to) {
            const Fading fading = canvas_.faded(travel.to ? eased : 1 - eased);
            drawPiece(travel.piece, stanceAt(from), true);
            return;
        }
        const Move move{from, travel.to->place};
        const Colour colour =
            snapshot_.step.move.undo || snapshot_.step.wrongTurn ? theme_.bad : theme_.accent;
        drawGhost(travel.piece, move.to, colour);
        // The line follows the piece's middle, which for a tall one is well above the square's.
        const Point raised{0, standsTall() ? -0.34 * cell_ : 0};
        std::vector<Point> route;
        constexpr int steps = 24;
        for (int step = 0; step <= steps; ++step) {
            route.push_back(track_.flight(move, 1.0 * step / steps) + raised);
        }
        drawDottedArrow(route, colour);

        Stance stance = stanceAt(std::lerp(move.from, move.to, eased));
        const Point start = track_.at(move.from);
        stance.centre = start + canvas_.snap(track_.flight(move, eased) - start);
        drawPiece(travel.piece, stance, true);
    }

    void drawRefusal(Move move) {
        const int piece = pieceOn(move.from);
        if (piece == 0 || move.from == move.to) {
            const int square = move.from >= 0 && move.from < board_.places.count ? move.from : move.to;
            drawNoEntry(canvas_, track_.at(square, pieceOn(square) != 0 ? markHeight() : 0), cell_ * 0.24);
            return;
        }
        drawFrame(move.from);
        if (pieceOn(move.to) == 0) {
            drawGhost(piece, move.to, theme_.bad);
        }
        drawBarredWay(move);
    }

    void drawFrame(int square) {
        const Naming name = canvas_.named("blocked");
        const double line = std::min(canvas_.lineWidth(7), cell_ * 0.07);
        const Rect frame = roomOn(square).inset(-cell_ * 0.015);
        canvas_.add(Box{frame.inset(line / 2), cell_ * (track_.isWinding() ? 0.5 : 0.15), std::nullopt,
                        Stroke{theme_.bad, line}});
    }

    /// An arc over the pieces for a move that cannot be made.
    void drawBarredWay(Move move) {
        const double foot = markHeight() - 0.6;
        std::vector<Point> way;
        const int steps = 12 + 4 * std::abs(move.to - move.from);
        // Two ways into one gap must not meet.
        const double end = move.to + (move.from < move.to ? -0.15 : 0.15);
        for (int step = 0; step <= steps; ++step) {
            const double angle = std::numbers::pi * step / steps;
            way.push_back(track_.at(std::lerp(move.from, end, (1 - std::cos(angle)) / 2),
                                    foot + 0.6 * std::sin(angle)));
        }
        drawDottedArrow(way, theme_.bad);
        drawNoEntry(canvas_, way[steps / 2], cell_ * 0.2);
    }

    void drawDottedArrow(const std::vector<Point>& points, Colour colour) {
        const Naming name = canvas_.named("route");
        drawArrow(canvas_, points, cell_ * 0.1,
                  {colour, std::min(canvas_.lineWidth(5), cell_ * 0.07), Stroke::Dash::dotted});
    }

    const RowBoard& board_;
    Canvas& canvas_;
    const Theme& theme_;
    const Snapshot& snapshot_;
    Track track_;
    double cell_;
};

double RowBoard::aspect(const Canvas& canvas, Rect stage) const {
    return stage.width / Track::naturalHeight(canvas, stage.width, places.count, tall_);
}

void RowBoard::draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const {
    Painter(*this, canvas, area, snapshot).draw();
}

void RowBoard::drawSquare(Canvas& canvas, const Stance& stance) const {
    const double line = std::min(canvas.lineWidth(2), stance.cell * 0.04);
    const double side = stance.cell * 0.945 - line;
    canvas.add(Box{Rect::around(stance.centre, side, side), side * (stance.compact ? 0.5 : 0.15),
                   canvas.theme().square(), Stroke{canvas.theme().board, line}});
}

void RowBoard::drawPiece(Canvas& canvas, int piece, const Stance& stance, bool moving) const {
    drawTile(canvas, tileOf(stance), stance.cell * (stance.compact ? 0.39 : 0.12),
             chipOf(canvas.theme(), piece), moving);
}

void RowBoard::drawGhost(Canvas& canvas, int /*piece*/, const Stance& stance, Stroke dashes) const {
    canvas.add(Box{tileOf(stance), stance.cell * (stance.compact ? 0.39 : 0.12), std::nullopt, dashes});
}

}  // namespace reel
