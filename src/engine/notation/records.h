#pragma once

#include "engine/notation/tables.h"

// Cuts lines into the values of each move, and gives those their roles: once for all the moves of one frame.
namespace reel::notation {

/// What a number is taken for where nothing says.
enum class Cutting {
    flowing,  ///< One of a move's key fields, so that `1 2 1 3` is two moves.
    columns,  ///< Any field or the step's number, so that `1 2 1 3` is one.
    sources,  ///< The place that a piece leaves, which is all that a judge is told.
};

/// The values of one move, or those that are left over.
struct MoveRecord {
    static constexpr std::size_t mostValues = 8;

    std::size_t line = 0;
    std::size_t size = 0;
    std::array<Lexeme, mostValues> values;  ///< Each with the one role that it has, if the record is whole.
    bool isWhole = false;

    std::span<Lexeme> all() { return std::span(values).first(size); }
    std::span<const Lexeme> all() const { return std::span(values).first(size); }
    /// Null if it has none in that role.
    const Lexeme* find(Roles role) const;
};

/// In the order of the text.
std::vector<MoveRecord> findRecords(const LexedText& text, const Lexer& lexer, Cutting cut);

}  // namespace reel::notation
