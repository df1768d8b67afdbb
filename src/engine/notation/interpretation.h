#pragma once

#include "engine/notation/line_sorting.h"
#include "engine/notation/move_list.h"

namespace reel::notation {

/// One way to read a printout: under one naming of the places, and one cut.
struct Interpretation {
    const Lexer& lexer;
    const LexedText& text;
    const FoundPositions& positions;
    Cutting cut;
    std::vector<MoveRecord> records;
    LineSorting lines;
    std::string example;  ///< For a cure: "A->C".

    /// Says which place each number stands for, and what each move claims. Throws Unreadable.
    MoveList moves() const;
};

/// The place of each number, for each way in which a program may count, the likeliest first.
std::vector<std::map<int, int>> numberingsOf(const Lexer& lexer, bool forJudge);

}  // namespace reel::notation
