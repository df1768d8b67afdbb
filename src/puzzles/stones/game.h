#pragma once

#include <memory>

#include "puzzles/stones/pattern_solver.h"

namespace reel::stones {

/// A setup and the moves that are made on it.
class Game : public Solution {
public:
    /// `outline` makes the same moves as `solver` and groups them into runs; it may be null.
    Game(const Setup& setup, std::shared_ptr<const Solver> solver,
         std::shared_ptr<const PatternSolver> outline);

    const Setup& setup() const { return setup_; }
    const Solver& solver() const { return *solver_; }
    const PatternSolver* outline() const { return outline_.get(); }
    Row rowAfter(Count move) const;

    Count moveCount() const override { return solver_->moveCount(); }
    Outcome outcome() const override;
    Count turningPoint() const override { return (moveCount() + 1) / 2; }
    Count landmark(Count after, Count upTo) const override;
    std::vector<std::string> stateHeadings() const override { return {"row"}; }
    Record record(Count afterMove) const override;
    void writeForJudge(const std::function<void(std::string_view)>& write) const override;

private:
    Setup setup_;
    std::shared_ptr<const Solver> solver_;
    std::shared_ptr<const PatternSolver> outline_;
};

}  // namespace reel::stones
