#pragma once

#include <memory>

#include "puzzles/common/refusal.h"
#include "puzzles/hanoi/recursion.h"

namespace reel::hanoi {

/// A setup and the moves that are made on it.
class Game : public Solution {
public:
    /// `outline` makes the same moves as `solver` and tells how they nest; it may be null.
    Game(Setup setup, std::shared_ptr<const Solver> solver, std::shared_ptr<const RecursiveSolver> outline,
         Review<Move> review = {});

    const Setup& setup() const { return setup_; }
    const Solver& solver() const { return *solver_; }
    const RecursiveSolver* outline() const { return outline_.get(); }
    /// The move after the last, if the author tried one that is not allowed.
    std::optional<Move> refused() const { return review_.refused; }
    Position positionAfter(Count move) const;
    /// The smallest task that holds all of the moves first..last.
    std::optional<Call> callAround(Count first, Count last) const;

    Count moveCount() const override { return solver_->moveCount(); }
    Outcome outcome() const override;
    Count turningPoint() const override;
    Count landmark(Count after, Count upTo) const override;
    std::vector<std::string> stateHeadings() const override;
    Record record(Count afterMove) const override;
    void writeForJudge(const std::function<void(std::string_view)>& write) const override;

private:
    Setup setup_;
    std::shared_ptr<const Solver> solver_;
    std::shared_ptr<const RecursiveSolver> outline_;
    Review<Move> review_;
};

}  // namespace reel::hanoi
