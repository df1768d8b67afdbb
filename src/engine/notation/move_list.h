#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "settings/value.h"
#include "words/template.h"

// Reads `moves` in every form that people and `solve` write it. It knows no rules: the puzzle says what
// its places are called, and judges the moves afterwards.
namespace reel {

/// A move as it was written. Pegs and squares are counted from 0; what was not said is empty.
struct WrittenMove {
    std::optional<int> from;
    std::optional<int> to;
    Fields says;          ///< What else it claims, by the names in `jsonl`: disk 2, side white.
    bool traced = false;  ///< From a `trace`, whose rows do not say what kind of move they are.
    Place place;

    std::string said(std::string_view field) const;
};

struct Vocabulary {
    /// The ways to write one value of a field.
    struct Term {
        std::string field;
        std::string value;
        std::vector<std::string> spellings;
    };
    /// What an online judge wants; places are always numbered from 1 there.
    enum class Judge { countThenPairs, sourcesOnly };

    std::string noun;     ///< For messages: "peg".
    std::string example;  ///< For messages: "A->C".
    int places = 0;
    std::vector<std::string> labels;  ///< Empty if the places have only numbers.
    int firstNumber = 1;
    Judge judge = Judge::countThenPairs;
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
