#pragma once

#include <bitset>

#include "puzzles/common/replay.h"
#include "puzzles/stones/setup.h"
#include "puzzles/stones/solver.h"

namespace reel::stones {

/// The effort doubles with each pair; one more would bring the steps near the limit of 2^24.
constexpr int mostSearchedASide = 18;

/// Backtracking from the rules alone: try the slides, then the jumps, and where nothing is left to try,
/// take the last move back. Its moves are all of its steps, undoings included.
class SearchSolver : public Solver {
public:
    struct Effort {
        Count tried = 0;
        Count undone = 0;
        Count deadEnds = 0;
        Count lastUndoing = 0;  ///< The number of that step.
    };

    explicit SearchSolver(const Setup& setup);

    Count moveCount() const override { return replay_.moveCount(); }
    Proposal propose(Count move) const override;
    std::vector<Move> standingMoves() const override;
    const Effort& effort() const { return end_.effort; }

private:
    static constexpr int choices = 4;
    static constexpr int deepest = mostSearchedASide * (mostSearchedASide + 2);

    struct Machine {
        Row row;
        Side first = Side::white;
        int depth = 0;
        int nextChoice = 0;  ///< Those before it have failed in this position.
        /// The choice of each standing move, in two bits, since there are many checkpoints to keep.
        std::bitset<2 * std::size_t{deepest}> path;
        Effort effort;

        int choiceAt(int level) const;
        Side sideOf(int choice) const { return choice % 2 == 0 ? first : other(first); }
        Move moveOf(int choice) const { return row.moveOf(sideOf(choice), choice >= 2); }
        /// `choices` if there is none.
        int firstAllowed() const;
        Move undoing() const;
        bool advance();
    };

    Replay<Machine> replay_;
    Machine end_;
};

}  // namespace reel::stones
