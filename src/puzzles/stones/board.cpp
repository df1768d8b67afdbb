#include <cmath>
#include <numbers>

#include "boards/ground.h"
#include "puzzles/stones/frog.h"
#include "puzzles/stones/track.h"

// Numbered squares along a track: with stones on them, or as stepping stones for people, or lily pads for
// frogs.
namespace reel::stones {
namespace {

/// A piece slides to the next square, and jumps to any other.
class TrackGround : public Ground {
public:
    struct Plan {
        Places squares;
        Look look = Look::stones;

        double aspect(const Canvas& canvas, Rect stage) const {
            return stage.width / Track::naturalHeight(canvas, stage.width, squares.count, look);
        }
    };

    TrackGround(const Site& site, const Plan& plan)
        : Ground(site, plan.squares),
          look_(plan.look),
          track_(canvas, area, places.count, look_, snapshot.hasHeadroom, snapshot.isAlone),
          cell_(track_.cell()) {}

    /// With the piece that may stand on it.
    Rect roomOf(int square) const override {
        Rect room = Rect::around(track_.at(square), cell_ * 0.95, cell_ * 0.95);
        room.cutTop(standsTall() ? -cell_ * 0.68 : 0);
        return room;
    }

    Rect boxOf(int /*side*/, Seat seat) const override {
        return Rect::around(track_.at(seat.place), cell_, cell_);
    }

    std::optional<Way> wayOf(const Travel& travel) const override {
        if (!travel.moves()) {
            return std::nullopt;
        }
        const Move move{travel.start().place, travel.end().place};
        Way way{.arrowhead = cell_ * 0.1};
        way.bends[1] = [this, move](double share) {
            return track_.flight(move, share) - track_.at(move.from);
        };
        // The line follows the piece's middle, which for a tall one is well above the square's.
        const Point raised{0, standsTall() ? -0.34 * cell_ : 0};
        constexpr int steps = 24;
        for (int step = 0; step <= steps; ++step) {
            way.route.push_back(track_.flight(move, 1.0 * step / steps) + raised);
        }
        return way;
    }

    void draw() const override {
        if (track_.isWinding()) {
            std::vector<Point> road;
            for (int step = 0; step <= 4 * (places.count - 1); ++step) {
                road.push_back(track_.at(step / 4.0));
            }
            const Naming name = canvas.named("road");
            canvas.line(road, {theme.hairline(), cell_ * 0.4});
        }
        for (int square = 0; square < places.count; ++square) {
            const Naming name = canvas.named(places.name(square), roomOf(square));
            drawSquare(track_.at(square));
            drawNumber(square);
        }
        canvas.alias(places.name(gapIn(snapshot.step.after)), "gap");
        if (!snapshot.step.objection.empty()) {
            drawRefusal(snapshot.step.move);
        } else if (!snapshot.inFlight() && !snapshot.hurried) {
            drawDeadEnd(snapshot.step.after);
        }
    }

    void drawPiece(const PiecePose& pose) const override {
        const double square = std::lerp(pose.travel.start().place, pose.travel.end().place, ease(legs[1]));
        Piece piece = pieceAt(pose.look, pose.box, square);
        piece.cell *= pose.moving
                          ? track_.sizeAt({pose.travel.start().place, pose.travel.end().place}, ease(legs[1]))
                          : 1;
        piece.crouch = standsTall() ? crouchAt(square) : 0;
        drawStanding(canvas, look_, piece, pose.moving);
    }

    /// A refusal is under the pieces.
    void drawOver() const override {}

protected:
    void drawOutline(int side, Rect box, Stroke stroke) const override {
        int square = 0;
        while (square + 1 < places.count && boxOf(side, {square}) != box) {
            ++square;
        }
        drawGhost(canvas, look_, pieceAt(side, box, square), stroke);
    }

private:
    Piece pieceAt(int side, Rect box, double square) const {
        return {side, box.centre(), track_.heading(square) * directionOf(side), box.width,
                track_.isWinding()};
    }
    /// The one who jumps, and the one who is jumped over.
    double crouchAt(double square) const {
        const Move move = snapshot.step.move;
        const bool isLeapfrog = snapshot.inFlight() && std::abs(move.to - move.from) > 1 &&
                                (square - move.from) * (square - move.to) <= 0;
        return isLeapfrog ? ease(std::min(legs[1], 1 - legs[1]) / 0.22) : 0;
    }

    bool standsTall() const { return look_ == Look::people && !track_.isWinding(); }
    /// In cells: clear of the pieces, and within the room that is kept for jumps.
    double markHeight() const { return std::min(standsTall() ? 1.85 : 1.2, track_.headroom() - 0.25); }

    void drawSquare(Point centre) const {
        if (look_ == Look::frogs) {
            drawLilyPad(canvas, centre, cell_, track_.isWinding());
        } else if (standsTall()) {
            const Rect slab = Rect::around(centre + Point{0, cell_ * 0.405}, cell_ * 0.9, cell_ * 0.19);
            canvas.add(Box{slab, slab.height / 2, theme.board});
        } else {
            const double line = std::min(canvas.lineWidth(2), cell_ * 0.04);
            const double side = cell_ * 0.945 - line;
            canvas.add(Box{Rect::around(centre, side, side), side * (track_.isWinding() ? 0.5 : 0.15),
                           theme.square(), Stroke{theme.board, line}});
        }
    }

    void drawNumber(int square) const {
        constexpr double smallestLegible = 7;
        double size = track_.labelSize();
        if (size < smallestLegible) {
            // Like a ruler: every fifth number, and larger.
            if ((square + places.firstNumber) % 5 != 0) {
                return;
            }
            size = std::min(smallestLegible, cell_ * 0.52);
        }
        drawLabel(square, track_.labelAt(square), size, uses(square));
    }

    void drawRefusal(Move move) const {
        const State& row = snapshot.step.before;
        const int side = sideAt(row, move.from);
        if (side == gap || move.from == move.to) {
            const int square = move.from >= 0 && move.from < places.count ? move.from : move.to;
            drawNoEntry(canvas, track_.at(square, sideAt(row, square) != gap ? markHeight() : 0),
                        cell_ * 0.24);
            return;
        }
        drawFrame(move.from);
        if (sideAt(row, move.to) == gap) {
            drawLanding(side, boxOf(side, {move.to}), theme.bad);
        }
        drawBarredWay(move);
    }

    /// Each pair that nobody can jump, and the jump that is needed.
    void drawDeadEnd(const State& row) const {
        const int empty = gapIn(row);
        for (const int side : stuckSides(row)) {
            int nearest = empty;
            while (row[nearest] != side) {
                nearest -= directionOf(side);
            }
            drawFrame(empty - directionOf(side));
            drawFrame(empty - 2 * directionOf(side));
            drawBarredWay({nearest, empty});
        }
    }

    void drawFrame(int square) const {
        const Naming name = canvas.named("blocked");
        const double line = std::min(canvas.lineWidth(7), cell_ * 0.07);
        canvas.add(Box{roomOf(square).inset(line / 2 - cell_ * 0.015),
                       cell_ * (track_.isWinding() ? 0.5 : 0.15), std::nullopt, Stroke{theme.bad, line}});
    }

    /// An arc over the pieces for a move that cannot be made.
    void drawBarredWay(Move move) const {
        const double foot = standsTall() ? 1.15 : 0.52;
        std::vector<Point> way;
        const int steps = 12 + 4 * std::abs(move.to - move.from);
        // Two ways into one gap must not meet.
        const double end = move.to + (move.from < move.to ? -0.15 : 0.15);
        for (int step = 0; step <= steps; ++step) {
            const double angle = std::numbers::pi * step / steps;
            way.push_back(track_.at(std::lerp(move.from, end, (1 - std::cos(angle)) / 2),
                                    std::lerp(foot, markHeight(), std::sin(angle))));
        }
        drawRoute(canvas, way, cell_ * 0.1, theme.bad);
        drawNoEntry(canvas, way[steps / 2], cell_ * 0.2);
    }

    Look look_;
    Track track_;
    double cell_;
};

}  // namespace

std::unique_ptr<const Board> Swap::board() const {
    const auto looks = [](const Theme& theme, int side) {
        return PieceLook{nameOf(side), {"", fillOf(theme, side), edgeOf(theme, side)}};
    };
    return boardOf<TrackGround>(looks, {places, look});
}

}  // namespace reel::stones
