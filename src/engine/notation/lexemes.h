#pragma once

#include "engine/notation/lexicon.h"
#include "engine/notation/printout.h"

// A line as its values, which vary from move to move, and the words and marks of the frame around them.
namespace reel::notation {

/// A value, a word or a mark.
struct Lexeme {
    /// The first four are values. A `cell` is whatever a table or JSON gives for a field.
    enum class Kind : std::uint8_t { number, name, term, cell, position, word, mark, gone };

    Kind kind = Kind::mark;
    bool spaced = false;      ///< After a space, or first on its line.
    bool cued = false;        ///< The text says what it is.
    bool isLed = false;       ///< A hint stands before it.
    bool isQuantity = false;  ///< As in "1 disk".
    /// The number, the place, the mark's character, a word's hash, or the index of a cell or a position.
    int value = 0;
    std::uint32_t first = 0;
    std::uint32_t end = 0;
    Roles roles = 0;  ///< What a value may be.
    Roles hints = 0;
    const Sense* sense = nullptr;

    bool isValue() const { return kind <= Kind::cell; }
    bool isNumber() const { return kind == Kind::number; }
    bool isOpenNumber() const { return kind == Kind::number && !cued; }
    bool isWord() const { return kind == Kind::word; }
    bool is(std::u32string_view marks) const {
        return kind == Kind::mark && marks.find(static_cast<char32_t>(value)) != marks.npos;
    }
    /// A word's; nothing for one that is unknown.
    template <class T>
    T does(T Sense::* what) const {
        return kind == Kind::word && sense != nullptr ? sense->*what : T{};
    }
    bool isDirection() const {
        return ((does(&Sense::marksNext) | does(&Sense::marksLast)) & placeRoles) != 0;
    }
};

using Lexemes = std::vector<Lexeme>;

constexpr std::u32string_view quoteMarks = U"'\"`‘’“”*";
constexpr std::u32string_view openingMarks = U"([{";
constexpr std::u32string_view closingMarks = U")]}";
constexpr std::u32string_view separatingMarks = U",;.、";

/// A line, read.
struct LexedLine {
    Printout::Span span;
    Lexemes lexemes;
    bool isGiven = false;  ///< It is one move, whose values have their roles from a heading or their keys.
    bool showsPosition = false;  ///< Or a part of one.
    bool isTraced = false;       ///< A row of `solve --as trace`.
};

/// Parts text into lexemes, under one naming of the places.
class Lexer {
public:
    /// With `readsHashes`, a `#` before a number never begins a comment.
    Lexer(const Printout& text, const Lexicon& words, const PlaceNames& naming, bool readsHashes)
        : printout(text), lexicon(words), names(naming), readsHashes_(readsHashes) {}

    /// `text` stands at `offset` in the printout. Throws Unreadable if names run together in two ways.
    Lexemes lex(std::string_view text, std::size_t offset) const;

    const Printout& printout;
    const Lexicon& lexicon;
    const PlaceNames& names;

private:
    bool startsComment(std::string_view text, std::size_t at, const Lexemes& before) const;
    void addKnown(std::string_view text, Lexeme& next, bool inWord) const;
    void addUnknownWord(std::string_view text, Lexeme next, Lexemes& lexemes) const;
    void requireOneCut(std::string_view text, const Lexeme& name, std::size_t offset) const;

    bool readsHashes_;
};

/// Narrows what each value may be, by the words and arrows around it. A number that a total or a prompt
/// speaks of becomes a word.
void followCues(Lexemes& lexemes, const Lexicon& lexicon);

}  // namespace reel::notation
