#pragma once

#include "engine/notation/lexemes.h"

namespace reel::notation {

/// All the lines of a printout.
struct LexedText {
    std::vector<LexedLine> lines;
    std::vector<std::string> cells;  ///< For the lexemes of that kind.
    bool targetComesFirst = false;   ///< As a heading says.
};

/// Where a table's heading or an object's keys name the fields, a line gets its roles from them, and the
/// heading is left empty. Throws Unreadable for an item of a YAML list that is no move.
LexedText lexLines(const Lexer& lexer);

}  // namespace reel::notation
