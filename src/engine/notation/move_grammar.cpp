#include "engine/notation/move_grammar.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "support/characters.h"
#include "support/problems.h"
#include "support/spelling.h"
#include "words/korean.h"
#include "words/unicode.h"

namespace reel {
namespace {

constexpr std::size_t mostDigits = 9;

bool startsWith(std::u32string_view text, std::u32string_view word, bool caseMatters = false) {
    const auto lower = [&](char32_t code) { return !caseMatters && isUpperCase(code) ? code | 0x20U : code; };
    return std::ranges::equal(text.substr(0, word.size()), word, {}, lower, lower);
}

bool isSame(std::u32string_view one, std::u32string_view other, bool caseMatters) {
    return one.size() == other.size() && startsWith(one, other, caseMatters);
}

bool splitsWord(std::u32string_view text, std::size_t at) {
    const auto inWord = [](char32_t code) { return isLetter(code) || isDigit(code); };
    return at > 0 && at < text.size() && inWord(text[at - 1]) && inWord(text[at]);
}

/// Punctuation between moves, or a bullet.
bool startsFiller(std::u32string_view text) {
    return isOneOf(text.front(), U",;.、[]") || text.starts_with(U"- ") || text.starts_with(U"* ");
}

/// Of `3.`, `3)` or `Step 3:` and the space after it; 0 if there is none.
std::size_t stepNumberLength(std::u32string_view text) {
    const std::size_t word = startsWith(text, U"step ") || startsWith(text, U"move ") ? 5 : 0;
    const std::size_t end = word + leadingDigits(text.substr(word));
    const bool numbered = end > word && end + 1 < text.size() && isOneOf(text[end], U".):");
    if (!numbered || isDigit(text[end + 1])) {
        return 0;
    }
    return end + (isSpace(text[end + 1]) ? 2 : 1);
}

}  // namespace

std::size_t leadingDigits(std::u32string_view text) {
    return std::ranges::find_if_not(text, isDigit) - text.begin();
}

bool startsComment(std::u32string_view text) {
    return text.starts_with('#') || text.starts_with(U"//");
}

/// Tries every sentence at one point of a line, and keeps the longest reading.
class MoveGrammar::Matcher {
public:
    Matcher(const MoveGrammar& grammar, const WrittenLine& line, std::size_t start)
        : end(start), grammar_(grammar), text_(line.text()) {
        for (const std::vector<Part>& sentence : grammar.sentences_) {
            match(sentence, start, false);
        }
    }

    WrittenMove best;
    std::size_t end;
    bool ambiguous = false;

private:
    void match(std::span<const Part> parts, std::size_t at, bool glued) {
        if (!parts.empty() && parts.front().kind == Part::Kind::glue) {
            match(parts.subspan(1), at, true);
        } else if (glued && !parts.empty()) {
            matchPart(parts, at, at);
        } else if (!splitsWord(text_, at) && parts.empty()) {
            finish(at);
        } else if (!splitsWord(text_, at)) {
            matchPart(parts, at, at < text_.size() && isSpace(text_[at]) ? at + 1 : at);
        }
    }

    void matchPart(std::span<const Part> parts, std::size_t before, std::size_t at) {
        const Part& part = parts.front();
        const std::u32string_view rest = text_.substr(at);
        const auto goOn = [&](std::size_t length, const std::string& value) {
            if (!part.field.empty()) {
                move_.says[part.field] = value;
            }
            match(parts.subspan(1), length == 0 ? before : at + length, false);
            move_.says.erase(part.field);
        };
        if (part.kind == Part::Kind::place) {
            matchPlace(parts, at);
        } else if (part.kind == Part::Kind::number) {
            if (const std::size_t digits = leadingDigits(rest.substr(0, mostDigits)); digits > 0) {
                goOn(digits, std::to_string(std::stoi(std::string(rest.begin(), rest.begin() + digits))));
            }
        }
        for (const Spelling& spelling : part.spellings) {
            if (startsWith(rest, spelling.text)) {
                goOn(spelling.text.size(), spelling.value);
            }
        }
    }

    void matchPlace(std::span<const Part> parts, std::size_t at) {
        const bool isSource = parts.front().field == "from";
        std::optional<int>& slot = isSource ? move_.from : move_.to;
        for (const Name& name : grammar_.names_) {
            // `1 A C` is no move from peg 1 to peg A: a move names both of its places in one way.
            if ((isSource || !move_.from || name.isLabel == byLabel_) &&
                startsWith(text_.substr(at), name.text, grammar_.caseMatters_)) {
                slot = name.place;
                byLabel_ = name.isLabel;
                match(parts.subspan(1), at + name.text.size(), false);
            }
        }
        slot.reset();
    }

    void finish(std::size_t at) {
        // A language's own sentence may leave out a place that the puzzle cannot do without.
        if (const Puzzle& puzzle = *grammar_.vocabulary_.puzzle;
            puzzle.movesFromTo() && move_.from.has_value() != move_.to.has_value()) {
            return;
        }
        if (at > end) {
            best = move_;
            end = at;
            ambiguous = false;
        } else if (at == end && (move_.from != best.from || move_.to != best.to)) {
            ambiguous = true;
        }
    }

    const MoveGrammar& grammar_;
    std::u32string_view text_;
    WrittenMove move_;
    bool byLabel_ = false;
};

MoveGrammar::MoveGrammar(Vocabulary vocabulary)
    : vocabulary_(std::move(vocabulary)), places_(vocabulary_.places) {
    addNames();
    if (std::ranges::count(vocabulary_.puzzle->keyFields, "from") > 0) {
        const std::string pair = "{from} ->|-->|=>|>|-|–|—|→|⟶|⇒|➡|➜|to|,| {to}";
        addSentence(pair);
        addSentence("(|[ " + pair + " )|]");
        addSentence(fmt::format("move| from| {0}| {{from}} to|->|→ {0}| {{to}}", places_.noun));
        if (!places_.labels.empty() &&
            std::ranges::all_of(names_, [](const Name& name) { return name.text.size() == 1; })) {
            addSentence("{from} + {to}");
        }
    }
    for (const std::string& sentence : vocabulary_.sentences) {
        addSentence(sentence);
    }
}

void MoveGrammar::addNames() {
    bool numbersAreFree = true;
    for (int place = 0; place < std::ssize(places_.labels); ++place) {
        const std::u32string label = WrittenLine::plain(places_.label(place));
        caseMatters_ = caseMatters_ || std::ranges::any_of(names_, [&](const Name& name) {
                           return isSame(name.text, label, false);
                       });
        numbersAreFree = numbersAreFree && (leadingDigits(label) < label.size() ||
                                            label == codePoints(std::to_string(place + places_.firstNumber)));
        if (!label.empty()) {
            names_.push_back({label, place, true});
        }
    }
    // Where the board itself shows other numbers, a number can only mean what the board says.
    for (int place = 0; numbersAreFree && place < places_.count; ++place) {
        names_.push_back({codePoints(std::to_string(place + places_.firstNumber)), place, false});
    }
}

void MoveGrammar::addSentence(std::string_view sentence) {
    std::vector<Part>& parts = sentences_.emplace_back();
    for (std::string word : split(sentence, ' ')) {
        Part& part = parts.emplace_back();
        if (word == "+") {
            part.kind = Part::Kind::glue;
        } else if (!word.starts_with('{')) {
            std::ranges::replace(word, '_', ' ');
            for (const std::string& spelling : split(word, '|')) {
                part.spellings.push_back({codePoints(spelling)});
            }
        } else {
            part.field = word.substr(1, word.find_first_of(":}") - 1);
            for (int number = 1; word.ends_with(":native}") && number < 100; ++number) {
                const std::string digits = std::to_string(number);
                part.spellings.push_back({codePoints(nativeNumeral(digits)), digits});
            }
            for (const Vocabulary::Term& term : vocabulary_.terms) {
                for (const std::string& spelling :
                     term.field == part.field ? term.spellings : std::vector<std::string>{}) {
                    part.spellings.push_back({codePoints(spelling), term.value});
                }
            }
            if (part.spellings.empty()) {
                part.kind =
                    part.field == "from" || part.field == "to" ? Part::Kind::place : Part::Kind::number;
            }
        }
    }
}

void MoveGrammar::readLine(const WrittenLine& line, std::vector<WrittenMove>& moves) const {
    const std::u32string_view text = line.text();
    for (std::size_t at = 0; at < text.size();) {
        if (isSpace(text[at])) {
            ++at;
            continue;
        }
        // The step's number comes first, or `12. A C` would begin with a move from peg 1 to peg 2.
        const std::size_t step = stepNumberLength(text.substr(at));
        if (step > 0 && stepNumberLength(text.substr(at + step)) > 0) {
            refuse(line, at);
        }
        at += step;
        Matcher found(*this, line, at);
        if (found.ambiguous) {
            throw InputError(
                line.place(at, found.end),
                fmt::format("{} could be either of two moves", shown(line.written(at, found.end))),
                fmt::format("put `->` between the two {}s", places_.noun));
        }
        if (found.end > at) {
            found.best.place = line.place(at, found.end);
            moves.push_back(std::move(found.best));
            at = found.end;
        } else if (step == 0 && startsComment(text.substr(at))) {
            return;
        } else if (step == 0 && startsFiller(text.substr(at))) {
            ++at;
        } else {
            refuse(line, at);
        }
    }
}

int MoveGrammar::placeNamed(std::string_view name, const Place& where) const {
    const std::u32string text = WrittenLine::plain(name);
    for (const Name& known : names_) {
        if (isSame(known.text, text, caseMatters_)) {
            return known.place;
        }
    }
    throw InputError(where, fmt::format("there is no {} {}", places_.noun, shown(name)), listPlaces());
}

std::string MoveGrammar::listPlaces() const {
    const std::string numbers =
        fmt::format("{}..{}", places_.firstNumber, places_.firstNumber + places_.count - 1);
    if (places_.labels.empty()) {
        return fmt::format("the {}s are {}", places_.noun, numbers);
    }
    return fmt::format("the {}s are {}{}", places_.noun, fmt::join(places_.allLabels(), ", "),
                       names_.empty() || names_.back().isLabel ? "" : " (or " + numbers + ")");
}

void MoveGrammar::refuse(const WrittenLine& line, std::size_t at) const {
    const std::u32string& text = line.text();
    const WrittenLine rest = line.slice(at, std::min(text.find_first_of(U",;#", at + 1), text.size()));
    throw InputError(rest.place(), fmt::format("{} cannot be read as a move", shown(rest.written())),
                     fmt::format("write it like `{}`{}", vocabulary_.example,
                                 places_.count > 1 ? "; " + listPlaces() : ""));
}

}  // namespace reel
