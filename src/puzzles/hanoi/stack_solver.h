#pragma once

#include <array>

#include "puzzles/common/replay.h"
#include "puzzles/hanoi/setup.h"
#include "puzzles/hanoi/solver.h"

namespace reel::hanoi {

enum class Verdict { justReceived, emptySource, tooLarge, allowed };

struct Try {
    Move move;
    Verdict verdict = Verdict::allowed;
};

/// No recursion: at each step, make the first of six candidates that is allowed. Standard setups only.
class StackSolver : public Solver {
public:
    explicit StackSolver(const Setup& setup);

    Count moveCount() const override { return replay_.moveCount(); }
    Proposal propose(Count move) const override;

    /// The six, in the order in which they are tried.
    std::array<Move, 6> candidates() const;
    /// The candidates that failed before this move, then the one that was made.
    std::vector<Try> triesAt(Count move) const;

private:
    struct Machine {
        std::array<std::array<std::int8_t, 2>, 6> order{};
        Position stacks;
        Disks all = 0;
        int target = 0;
        int received = -1;

        explicit Machine(const Setup& setup);
        Move candidate(int index) const { return {order.at(index)[0], order.at(index)[1]}; }
        Verdict judge(Move move) const;
        int firstAllowed() const;
        bool advance();
    };

    Replay<Machine> replay_;
};

}  // namespace reel::hanoi
