#include "puzzles/stones/solver.h"

namespace reel::stones {

std::vector<Move> Solver::standingMoves() const {
    std::vector<Move> moves;
    for (Count number = 1; number <= moveCount(); ++number) {
        if (const Move move = propose(number).move; move.undo) {
            moves.pop_back();
        } else {
            moves.push_back(move);
        }
    }
    return moves;
}

}  // namespace reel::stones
