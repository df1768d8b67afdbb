#pragma once

#include "puzzles/instance.h"
#include "puzzles/stones/rules.h"

namespace reel::stones {

/// A move that a solver wants to make, and the row in which it does.
struct Proposal {
    Row before;
    Move move;
    bool wrongTurn = false;  ///< It leaves the way to the goal, and will be undone.

    Side side() const { return before.at(move.from) == Side::white ? Side::white : Side::black; }
};

class Solver {
public:
    virtual ~Solver() = default;

    virtual Count moveCount() const = 0;
    virtual Proposal propose(Count move) const = 0;
    /// The moves that are never undone.
    virtual std::vector<Move> standingMoves() const;
};

}  // namespace reel::stones
