#pragma once

#include "engine/notation/records.h"

namespace reel::notation {

/// Which lines hold the moves, and which are prompts, headings and totals around them.
struct LineSorting {
    /// The lines from `first` up to `end` hold the moves.
    std::size_t first = 0;
    std::size_t end = 0;
    bool onlyPositions = false;
    std::vector<std::size_t> skipped;
    /// Lines of one number, which may say how many moves there are.
    std::vector<std::size_t> counts;
    /// The first line that should be a move, and is none.
    std::optional<std::size_t> unreadable;
    /// 2 for each line that is understood, and 1 for a position with something unread beside it.
    std::size_t score = 0;
    bool isPartial = false;  ///< Some line got only 1.
};

/// With `oneEach`, a line of several moves is none.
LineSorting sortLines(const LexedText& text, std::span<const MoveRecord> records, const Lexer& lexer,
                      bool oneEach);

/// A letter that is neither a name nor a word, such as the D of `A D`.
bool isStray(const Lexeme& lexeme);

}  // namespace reel::notation
