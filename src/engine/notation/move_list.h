#pragma once

#include <functional>
#include <span>

#include "engine/puzzle.h"

// Reads `moves` in every form that people and `solve` write it. It knows no rules: the puzzle says what
// its places are called, and judges the moves afterwards.
namespace reel {

/// The words in which one setup's moves can be written.
struct Vocabulary {
    /// The ways to write one value of a field.
    struct Term {
        std::string field;
        std::string value;
        std::vector<std::string> spellings;
    };

    const Puzzle* puzzle = nullptr;
    Places places;
    std::string example;  ///< For messages: "A->C".
    /// The puzzle's own ways to say a move, as parts with spaces between: `{from}` and `{to}` are places,
    /// any other `{field}` is one of its terms or else a number, `a|b|` is a or b or nothing, and `_` is a
    /// space.
    std::vector<std::string> sentences;
    std::vector<Term> terms;
    /// Whether a game can begin with these moves. It tells a judge's sources from pairs of numbers.
    std::function<bool(std::span<const WrittenMove>)> canOpenWith;
};

/// At least one move. Throws InputError for what cannot be read, or could be read in two ways.
std::vector<WrittenMove> readMoveList(const Value& moves, const Vocabulary& vocabulary);

}  // namespace reel
