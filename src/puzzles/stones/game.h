#pragma once

#include <memory>

#include "puzzles/common/refusal.h"
#include "puzzles/stones/pattern_solver.h"
#include "puzzles/stones/search_solver.h"

namespace reel::stones {

/// A setup and the moves that are made on it.
class Game : public Solution {
public:
    /// `outline` makes the same moves as `solver` and groups them into runs; it may be null.
    Game(const Setup& setup, std::shared_ptr<const Solver> solver,
         std::shared_ptr<const PatternSolver> outline, Review<Move> review = {},
         std::optional<SearchSolver::Effort> effort = {});

    const Setup& setup() const { return setup_; }
    const Solver& solver() const { return *solver_; }
    const PatternSolver* outline() const { return outline_.get(); }
    /// The move after the last, if the author tried one that is not allowed.
    std::optional<Move> refused() const { return review_.refused; }
    /// What it took to find the moves, if they were searched for.
    const std::optional<SearchSolver::Effort>& effort() const { return effort_; }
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
    Review<Move> review_;
    std::optional<SearchSolver::Effort> effort_;
};

}  // namespace reel::stones
