#pragma once

#include "engine/notation/lexemes.h"

namespace reel::notation {

/// A position in a form that can be compared: a row's characters, or numbers with a mark after each group.
using FlatPosition = std::vector<int>;

constexpr int endOfGroup = -1;

FlatPosition flatten(const WrittenState& state);

/// The positions that a text prints.
struct FoundPositions {
    std::vector<FlatPosition> all;
    bool areReversed = false;  ///< Each stack was listed from its top.
};

/// Makes one lexeme of each position. How they are written is learnt from the first, which must be the start
/// or one move from it; without such a one, there are none.
FoundPositions findPositions(std::vector<LexedLine>& lines, const Printout& printout, const Rules& rules);

}  // namespace reel::notation
