#pragma once

#include "engine/notation/positions.h"
#include "engine/notation/tables.h"

// Reads moves as people write them and as programs print them. It knows no puzzle: the rules say what the
// places and fields are, and judge the moves afterwards.
namespace reel::notation {

/// A position among the moves, or in their place.
struct ShownPosition {
    FlatPosition position;
    std::size_t movesBefore = 0;
    bool isBeside = false;  ///< On the line of a move, which it may come before or after.
    Place place;
};

/// What a text says, and how it was read.
struct MoveList {
    std::vector<WrittenMove> moves;  ///< Empty if there are only positions.
    std::vector<ShownPosition> positions;
    std::vector<Message> remarks;
    Place place;            ///< What the remarks speak of.
    bool isPlain = true;    ///< Nothing was skipped or inferred.
    bool isJudges = false;  ///< It gives only the places that are left, counted as a judge does.
    /// The numbers would also fit places that are counted from this one.
    std::optional<int> otherFirstNumber;
};

/// Reads any number of lists for one setup, on any thread.
class MoveReader {
public:
    /// The rules must outlive it. It reads the shipped languages, and `language`. `example` is a move.
    MoveReader(const Puzzle& puzzle, const Rules& rules, const Language& language, std::string example);

    /// At least one move or position. Throws Unreadable, also for what could be read in two ways.
    MoveList read(const Value& moves) const;

    const Lexicon& lexicon() const { return lexicon_; }

private:
    bool areSources(const LexedText& text, const Lexer& lexer) const;
    bool canOpenWith(std::span<const int> numbers, const Lexer& lexer, bool asSources) const;

    const Rules& rules_;
    Lexicon lexicon_;
    std::string example_;
};

}  // namespace reel::notation
