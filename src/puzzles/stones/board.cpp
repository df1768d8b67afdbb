#include "puzzles/stones/board.h"

#include <cmath>

#include "picture/marks.h"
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
        drawGhost(canvas_, pieceAt(proposal.side(), move.to), theme_.accent);
        drawRoute(move, theme_.accent);
        const double eased = ease(progress);
        Piece piece = pieceAt(proposal.side(), std::lerp(move.from, move.to, eased));
        const Point start = track_.at(move.from);
        piece.centre = start + canvas_.snap(track_.flight(move, eased) - start);
        drawPiece(canvas_, piece, true);
    }

private:
    bool onSteppingStones() const { return setup_.look == Look::people && !track_.isWinding(); }

    Piece pieceAt(Side side, double square) const {
        return {side,  setup_.look,       track_.at(square), track_.heading(square) * directionOf(side),
                cell_, track_.isWinding()};
    }

    void drawSquare(Point centre) {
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
        drawArrow(canvas_, route, cell_ * 0.1,
                  {colour, std::min(canvas_.lineWidth(5), cell_ * 0.07), Stroke::Dash::dotted});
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
    } else {
        painter.drawPieces(game.rowAfter(instant.move), -1);
    }
    return track;
}

}  // namespace reel::stones
