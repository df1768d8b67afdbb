#pragma once

#include "puzzles/stones/solver.h"

namespace reel::stones {

/// Makes the legal moves that it is given: an author's, or those that a search has found.
class ListedSolver : public Solver {
public:
    ListedSolver(Row row, const std::vector<Move>& moves) {
        for (const Move move : moves) {
            moves_.push_back({row, move});
            row.apply(move);
        }
    }

    Count moveCount() const override { return moves_.size(); }
    Proposal propose(Count move) const override { return moves_.at(move - 1); }

private:
    std::vector<Proposal> moves_;
};

}  // namespace reel::stones
