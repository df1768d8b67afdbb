#pragma once

#include <optional>
#include <vector>

#include "puzzles/hanoi/rules.h"
#include "puzzles/puzzle.h"

namespace reel::hanoi {

struct Setup {
    int n = defaultN;
    Rules rules;
    std::vector<Words> labels;
    Position start;
    Position goal;
    Language language = Language::en;  ///< Of the words on the board.

    /// The peg that the goal has every disk on, if it is one tower.
    std::optional<int> goalPeg() const;
    /// The pegs that the tower leaves and reaches, if start and goal are whole towers on different pegs.
    std::optional<Move> journey() const;
    /// One tower, three pegs, the classic rule.
    bool isStandard() const { return rules.pegs == 3 && rules.rule == Rule::classic && journey(); }
    const std::string& label(int peg) const { return labels[peg].text; }
    std::vector<std::string> labelTexts() const;
};

/// Throws InputError with everything that is wrong.
Setup readSetup(const Request& request);

}  // namespace reel::hanoi
