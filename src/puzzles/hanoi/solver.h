#pragma once

#include "puzzles/hanoi/rules.h"
#include "puzzles/instance.h"

namespace reel::hanoi {

/// A move that a solver wants to make, and the position in which it does.
struct Proposal {
    Position before;
    Move move;

    int disk() const { return before.top(move.from); }
};

class Solver {
public:
    virtual ~Solver() = default;

    virtual Count moveCount() const = 0;
    virtual Proposal propose(Count move) const = 0;
};

}  // namespace reel::hanoi
