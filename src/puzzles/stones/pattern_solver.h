#pragma once

#include <vector>

#include "puzzles/common/replay.h"
#include "puzzles/stones/setup.h"
#include "puzzles/stones/solver.h"

namespace reel::stones {

/// One slide, then some jumps by one side.
struct Run {
    /// Only unequal sides have a middle, in which the larger side's spare stones pass through.
    enum class Part { firstHalf, middle, secondHalf };

    Part part = Part::firstHalf;
    Side slider = Side::white;
    Side jumper = Side::black;
    int jumps = 0;
    Count first = 0;  ///< The number of its slide.

    Count last() const { return first + jumps; }
};

/// Plays runs that grow by one jump each, then runs that shrink.
class PatternSolver : public Solver {
public:
    explicit PatternSolver(const Setup& setup);
    PatternSolver(const PatternSolver&) = delete;
    PatternSolver& operator=(const PatternSolver&) = delete;

    Count moveCount() const override { return replay_.moveCount(); }
    Proposal propose(Count move) const override;

    const std::vector<Run>& runs() const { return runs_; }
    const Run& runOf(Count move) const;

private:
    struct Machine {
        const std::vector<Run>* runs;
        Row row;
        std::size_t run = 0;
        int doneInRun = 0;

        Move next() const;
        bool advance();
    };

    std::vector<Run> runs_;
    Replay<Machine> replay_;
};

}  // namespace reel::stones
