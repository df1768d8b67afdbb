#pragma once

#include "boards/board.h"

// Takes any layout to any other, so that no piece passes through another.
namespace reel {

/// Where a piece has lifted to before it crosses, and where it has crossed to before it settles.
struct Way {
    Rect lifted;
    Rect crossed;
};

/// How one board seats its pieces, and the ways that they may take.
class Seating {
public:
    virtual ~Seating() = default;

    virtual Rect boxOf(int piece, Seat seat) const = 0;
    /// The best first. `travellers` is how many pieces change their seats in this step.
    virtual std::vector<Way> waysBetween(Rect start, Rect end, int travellers) const = 0;
    /// Where the piece in that box grows from, and shrinks to.
    virtual Point seedOf(Rect box) const { return box.centre(); }
    virtual void drawPiece(Canvas& canvas, int piece, Rect box, bool moving) const = 0;
};

/// Draws the snapshot's pieces. Each takes the first of its ways that is clear; one that has none shrinks
/// away, and grows again at its new seat.
void drawFlights(Canvas& canvas, const Seating& seating, const Snapshot& snapshot);

}  // namespace reel
