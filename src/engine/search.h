#pragma once

#include "engine/setup.h"
#include "engine/solution.h"

// Solvers that need nothing but the rules.
namespace reel {

/// The most positions that a search may hold.
constexpr Count searchBudget = 500'000;

/// How a search ended.
struct Search {
    std::optional<std::vector<Move>> path;
    Count positions = 0;
    bool gaveUp = false;  ///< At its budget, so there may still be a way.
    SearchTree tree;
};

/// Breadth-first; or A*, if the rules give an estimate. A teller is told of each position and each try.
Search findShortest(const Rules& rules, Teller* teller = nullptr);

/// A shortest solution, or the reason that there is none. Throws InputError if it passes its budget.
Solution solveBySearch(const std::shared_ptr<const Rules>& rules, const Setup& setup);

/// Makes the first candidate that is allowed, and where nothing is left to try, takes the last move back, so
/// the rules must apply undoings. No position may lead back to itself. With `showsUndoing`, every wrong move
/// and its undoing is among the moves. Throws InputError if it passes its budget.
Solution solveByBacktracking(const std::shared_ptr<const Rules>& rules, const Setup& setup,
                             bool showsUndoing);

}  // namespace reel
