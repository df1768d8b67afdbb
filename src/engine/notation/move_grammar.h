#pragma once

#include "engine/notation/move_list.h"
#include "engine/notation/written_line.h"

namespace reel {

/// Finds the moves on a line, by the common forms and a puzzle's own sentences.
class MoveGrammar {
public:
    explicit MoveGrammar(Vocabulary vocabulary);

    /// Throws InputError at the first thing that is no move, step number or comment.
    void readLine(const WrittenLine& line, std::vector<WrittenMove>& moves) const;
    /// The place with just this name. Throws InputError if there is none.
    int placeNamed(std::string_view name, const Place& where) const;

private:
    /// One way to write a part, and what its field then says.
    struct Spelling {
        std::u32string text;
        std::string value;
    };
    /// A word or a field of a sentence.
    struct Part {
        /// `glue` lets the next part follow with no space.
        enum class Kind { words, place, number, glue };

        Kind kind = Kind::words;
        std::string field;
        std::vector<Spelling> spellings;
    };
    /// A label or a number by which a place is known.
    struct Name {
        std::u32string text;
        int place = 0;
        bool isLabel = false;
    };
    class Matcher;

    void addNames();
    void addSentence(std::string_view sentence);
    std::string listPlaces() const;
    [[noreturn]] void refuse(const WrittenLine& line, std::size_t at) const;

    Vocabulary vocabulary_;
    Places places_;
    std::vector<Name> names_;
    bool caseMatters_ = false;
    std::vector<std::vector<Part>> sentences_;
};

/// How many digits the text starts with.
std::size_t leadingDigits(std::u32string_view text);
bool startsComment(std::u32string_view text);

}  // namespace reel
