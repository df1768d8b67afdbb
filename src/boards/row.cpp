#include "boards/row.h"

#include <cmath>
#include <numbers>

#include "picture/marks.h"
#include "puzzles/stones/frog.h"
#include "puzzles/stones/pieces.h"

namespace reel::stones {
namespace {

class BoardPainter {
public:
    BoardPainter(Canvas& canvas, const Track& track, const Setup& setup)
        : canvas_(canvas), theme_(canvas.theme()), track_(track), setup_(setup), cell_(track.cell()) {}

    void drawSquares(std::optional<Move> current) {
        const int squares = setup_.start().size();
        if (track_.isWinding()) {
            std::vector<Point> road;
            for (int step = 0; step <= 4 * (squares - 1); ++step) {
                road.push_back(track_.at(step / 4.0));
            }
            canvas_.line(road, {theme_.hairline(), cell_ * 0.4});
        }
        for (int square = 0; square < squares; ++square) {
            drawSquare(track_.at(square));
            drawNumber(square, current && (square == current->from || square == current->to));
        }
    }

    void drawPieces(const Row& row, int exceptSquare) {
        for (int square = 0; square < row.size(); ++square) {
            const std::optional<Side> side = row.at(square);
            if (side && square != exceptSquare) {
                drawPiece(canvas_, pieceAt(*side, square), false);
            }
        }
    }

    void drawFlight(const Proposal& proposal, double progress) {
        const Move move = proposal.move;
        drawGhost(canvas_, pieceAt(proposal.side(), move.to), colourOf(proposal));
        drawRoute(move, colourOf(proposal));
        const double eased = ease(progress);
        Piece piece = pieceAt(proposal.side(), std::lerp(move.from, move.to, eased));
        const Point start = track_.at(move.from);
        piece.centre = start + canvas_.snap(track_.flight(move, eased) - start);
        drawPiece(canvas_, piece, true);
    }

    /// Frames each pair that nobody can jump, and crosses out the jump that is needed.
    void drawDeadEnd(const Row& row) {
        for (const Side side : row.stuckSides()) {
            for (const int distance : {1, 2}) {
                drawFrame(row.gap() - directionOf(side) * distance);
            }
            int nearest = row.gap();
            while (row.at(nearest) != side) {
                nearest -= directionOf(side);
            }
            drawBarredWay({nearest, row.gap()});
        }
    }

    void drawRefusal(const Row& row, Move move) {
        const std::optional<Side> side = row.at(move.from);
        if (!side || move.from == move.to) {
            const int square = move.from >= 0 && move.from < row.size() ? move.from : move.to;
            drawNoEntry(canvas_, track_.at(square, row.at(square) ? markHeight() : 0), cell_ * 0.24);
            return;
        }
        drawFrame(move.from);
        if (move.to == row.gap()) {
            drawGhost(canvas_, pieceAt(*side, move.to), theme_.bad);
        }
        drawBarredWay(move);
    }

private:
    Colour colourOf(const Proposal& proposal) const {
        return proposal.move.undo || proposal.wrongTurn ? theme_.bad : theme_.accent;
    }

    /// In cells: clear of the pieces, and within the room that is kept for jumps.
    double markHeight() const { return onSteppingStones() ? 1.85 : 1.2; }

    void drawFrame(int square) {
        const double line = std::min(canvas_.lineWidth(7), cell_ * 0.07);
        Rect frame = Rect::around(track_.at(square), cell_ * 0.98, cell_ * 0.98);
        if (onSteppingStones()) {
            frame.cutTop(-cell_ * 0.68);
        }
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
        drawArrow(canvas_, points, cell_ * 0.1,
                  {colour, std::min(canvas_.lineWidth(5), cell_ * 0.07), Stroke::Dash::dotted});
    }

    bool onSteppingStones() const { return setup_.look == Look::people && !track_.isWinding(); }

    Piece pieceAt(Side side, double square) const {
        return {side,  setup_.look,       track_.at(square), track_.heading(square) * directionOf(side),
                cell_, track_.isWinding()};
    }

    void drawSquare(Point centre) {
        if (setup_.look == Look::frogs) {
            drawLilyPad(canvas_, centre, cell_, track_.isWinding());
            return;
        }
        if (onSteppingStones()) {
            const Rect slab = Rect::around(centre + Point{0, cell_ * 0.405}, cell_ * 0.9, cell_ * 0.19);
            canvas_.add(Box{slab, slab.height / 2, theme_.board});
            return;
        }
        const double line = std::min(canvas_.lineWidth(2), cell_ * 0.04);
        const double side = cell_ * 0.945 - line;
        canvas_.add(Box{Rect::around(centre, side, side), side * (track_.isWinding() ? 0.5 : 0.15),
                        theme_.square(), Stroke{theme_.board, line}});
    }

    void drawNumber(int square, bool used) {
        constexpr double smallestLegible = 7;
        const int number = square + setup_.numberFrom;
        double size = track_.labelSize();
        if (size < smallestLegible) {
            // Like a ruler: every fifth number, and larger.
            if (number % 5 != 0) {
                return;
            }
            size = std::min(smallestLegible, cell_ * 0.52);
        }
        canvas_.text(std::to_string(number), track_.labelAt(square),
                     {size, used ? Face::bold : Face::regular}, used ? theme_.accent : theme_.muted,
                     Align::centre);
    }

    void drawRoute(Move move, Colour colour) {
        // The line follows the piece's middle, which for a person is well above the square's.
        const Point raised{0, onSteppingStones() ? -0.34 * cell_ : 0};
        std::vector<Point> route;
        constexpr int steps = 24;
        for (int step = 0; step <= steps; ++step) {
            route.push_back(track_.flight(move, 1.0 * step / steps) + raised);
        }
        drawDottedArrow(route, colour);
    }

    Canvas& canvas_;
    const Theme& theme_;
    const Track& track_;
    const Setup& setup_;
    double cell_;
};

}  // namespace

Track drawBoard(Canvas& canvas, Rect area, const Game& game, const Instant& instant) {
    const Track track(canvas, area, game.setup());
    BoardPainter painter(canvas, track, game.setup());
    std::optional<Proposal> current;
    if (instant.showsMove()) {
        current = game.solver().propose(instant.move);
    }
    painter.drawSquares(current ? std::optional(current->move) : std::nullopt);
    if (current && instant.progress < 1) {
        painter.drawPieces(current->before, current->move.from);
        painter.drawFlight(*current, instant.progress);
        return track;
    }
    const Row row = game.rowAfter(instant.move);
    if (const std::optional<Move> refused = game.refused(); refused && instant.ended) {
        painter.drawRefusal(row, *refused);
    } else if (!instant.hurried) {
        painter.drawDeadEnd(row);
    }
    painter.drawPieces(row, -1);
    return track;
}

}  // namespace reel::stones
