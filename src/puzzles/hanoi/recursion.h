#pragma once

#include <array>
#include <vector>

#include "puzzles/hanoi/rules.h"

namespace reel::hanoi {

/// Part of the work: moving a tower of disks, or one single move.
struct Task {
    int smallest = 1;
    int largest = 0;
    Move move;
    unsigned spares = 0;  ///< A bit for each other peg that it may use.
    bool single = false;

    int disks() const { return largest - smallest + 1; }
};

/// A task that has begun and not ended: a frame of the call stack.
struct Call {
    Task task;
    Count first = 0;
    Count last = 0;
    int part = 0;  ///< Which of its caller's parts it is.
};

/// Divide and conquer, for every variant that has a solver. Since it can count a task's moves without
/// making them, it finds any move by going straight down the recursion.
class Recursion : public Moves, public Strategy {
public:
    /// Stands for any count that passes 64 bits.
    static constexpr Count tooMany = 0;

    static bool canSolve(const Towers& towers);
    explicit Recursion(Towers towers);

    /// `tooMany` if the count passes 64 bits; nothing else may be asked then.
    Count count() const override { return moveCount_; }
    Step at(Count number) const override;
    Message goal(Count first, Count last) const override;
    Count landmark(Count after, Count upTo) const override;
    std::optional<Count> turningPoint() const override;

    /// The tasks that make up the whole: just one where a tower goes from peg to peg.
    const std::vector<Task>& tasks() const { return tasks_; }
    /// What a tower's task does, in order. Towers of no disks are included.
    std::vector<Task> partsOf(const Task& task) const;
    Count countOf(const Task& task) const;
    /// From one of those tasks down to the single move.
    std::vector<Call> callsAt(Count move) const;

private:
    /// How many disks to set aside, and the moves that the whole then takes.
    struct Split {
        Count moves = 0;
        int setAside = 0;
    };

    void countThreePegTowers(int n);
    void chooseSplits(int n);
    std::optional<Count> total(const std::vector<Task>& tasks) const;
    std::vector<Call> descend(Count move, State& state) const;
    void planBetween();

    Towers towers_;
    std::vector<Task> tasks_;
    Count moveCount_ = 0;
    /// By disks, source and target; empty past 64 bits.
    std::array<std::array<std::array<std::optional<Count>, 3>, 3>, mostDisks + 1> towerMoves_{};
    /// Frame–Stewart, by spare pegs and disks.
    std::array<std::array<Split, mostDisks + 1>, mostPegs - 1> splits_{};
};

/// Null for the author's own moves.
inline const Recursion* recursionOf(const Game& game) {
    return dynamic_cast<const Recursion*>(game.solution().strategy.get());
}

}  // namespace reel::hanoi
