#include "engine/notation/interpretation.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/spelling.h"

namespace reel::notation {
namespace {

using Kind = Lexeme::Kind;
using Numbering = std::map<int, int>;

Numbering countedFrom(int first, int places) {
    Numbering numbering;
    for (int place = 0; place < places; ++place) {
        numbering[first + place] = place;
    }
    return numbering;
}

/// Turns the records of an interpretation into moves.
class Transcriber {
public:
    explicit Transcriber(const Interpretation& own)
        : own_(own),
          lexicon_(own.lexer.lexicon),
          printout_(own.lexer.printout),
          places_(lexicon_.summary.places) {
        for (const MoveRecord& record : own.records) {
            if (record.isWhole && record.line >= own.lines.first && record.line < own.lines.end &&
                !own.lines.onlyPositions) {
                records_.push_back(&record);
            }
        }
    }

    MoveList transcribe() && {
        if (const std::optional<std::size_t> line = own_.lines.unreadable) {
            refuseLine(*line);
        }
        if (own_.lines.end == 0 && own_.lines.counts.empty()) {
            refuseAsEmpty();
        }
        chooseNumbering();
        shiftOrdinals();
        list_.moves.reserve(records_.size());
        for (const MoveRecord* record : records_) {
            list_.moves.push_back(moveOf(*record));
        }
        addPositions();
        checkCounts();
        if (list_.moves.empty() && list_.positions.size() < 2) {
            refuseAsEmpty();
        }
        describe();
        return std::move(list_);
    }

private:
    std::string textOf(const Lexeme& lexeme) const {
        return lexeme.kind == Kind::cell ? own_.text.cells[lexeme.value]
               : lexeme.isNumber()       ? std::to_string(lexeme.value)
                                         : std::string(printout_.slice(lexeme.first, lexeme.end));
    }
    Place placeOfLine(std::size_t line) const {
        const Lexemes& lexemes = own_.text.lines[line].lexemes;
        return printout_.placeOf(lexemes.front().first, lexemes.back().end);
    }

    /// From the words before its first value to those after its last.
    std::pair<std::size_t, std::size_t> spanOf(const MoveRecord& record) const {
        const Lexemes& lexemes = own_.text.lines[record.line].lexemes;
        const bool hasStep = record.size > 1 && record.values[0].roles == stepRole;
        auto first =
            std::ranges::lower_bound(lexemes, record.values[hasStep ? 1 : 0].first, {}, &Lexeme::first);
        auto last = std::ranges::upper_bound(lexemes, record.all().back().first, {}, &Lexeme::first) - 1;
        while (first != lexemes.begin() && first[-1].isWord() && first[-1].does(&Sense::marksLast) == 0) {
            --first;
        }
        while (last + 1 != lexemes.end() && last[1].isWord()) {
            ++last;
        }
        return {first->first, last->end};
    }

    Message listOfPlaces() const {
        const std::string numbers =
            fmt::format("{}..{}", places_.firstNumber, places_.firstNumber + places_.count - 1);
        const bool hasLabels = !places_.labels.empty();
        const auto key =
            std::ranges::find(lexicon_.puzzle.parameters, Parameter::Type::labels, &Parameter::type);
        const bool renames = key != lexicon_.puzzle.parameters.end();
        return {renames ? "reading.cure.labels" : "reading.cure.places",
                {{"example", own_.example},
                 {"noun", places_.noun},
                 {"places", hasLabels ? fmt::format("{}", fmt::join(places_.allLabels(), ", ")) : numbers},
                 {"key", renames ? key->name : ""}}};
    }

    Message cure() const {
        return (lexicon_.keys & placeRoles) != 0 ? listOfPlaces()
                                                 : Message{"reading.cure.like", {{"example", own_.example}}};
    }

    [[noreturn]] void refuseLine(std::size_t line) const {
        const Lexemes& lexemes = own_.text.lines[line].lexemes;
        const auto leftover = std::ranges::find_if(
            own_.records, [&](const MoveRecord& record) { return record.line == line && !record.isWhole; });
        const bool hasOthers = std::ranges::count(own_.records, line, &MoveRecord::line) > 1;
        const auto [first, end] =
            leftover != own_.records.end() && hasOthers
                ? spanOf(*leftover)
                : std::pair<std::size_t, std::size_t>(lexemes.front().first, lexemes.back().end);
        const std::string_view text = printout_.slice(first, end);
        const auto stray = std::ranges::find_if(lexemes, isStray);
        const bool lacksPlace = lexicon_.puzzle.movesFromTo() && leftover != own_.records.end();
        Message cause{"reading.no_move", {{"text", shown(text)}, {"noun", places_.noun}}};
        if (std::ranges::count(text, '{') > std::ranges::count(text, '}') && text.starts_with("{\"")) {
            cause.key = "reading.no_json";
        } else if (lacksPlace && stray != lexemes.end()) {
            cause.key = "reading.no_place";
            cause.fields.emplace_back("name", shown(textOf(*stray)));
        } else if (lacksPlace && std::ranges::count_if(leftover->all(), [](const Lexeme& value) {
                                     return (value.roles & placeRoles) != 0;
                                 }) < 2) {
            cause.key = "reading.one_place";
        }
        throw Unreadable(printout_.placeOf(first, end), cause, cure());
    }

    /// The line to blame is the first with a value, or else the first of all.
    [[noreturn]] void refuseAsEmpty() const {
        const std::vector<std::size_t>& skipped = own_.lines.skipped;
        const auto valued = std::ranges::find_if(skipped, [&](std::size_t line) {
            return std::ranges::count_if(own_.text.lines[line].lexemes, &Lexeme::isValue) > 1;
        });
        if (!skipped.empty()) {
            refuseLine(valued != skipped.end() ? *valued : skipped.front());
        }
        throw Unreadable(printout_.whole.place, {"reading.empty"},
                         {"reading.cure.some", {{"example", own_.example}}});
    }

    int countOn(std::size_t line) const { return own_.text.lines[line].lexemes.front().value; }

    void checkCounts() const {
        const std::size_t moves = own_.lines.onlyPositions ? list_.positions.size() : list_.moves.size();
        for (const std::size_t line : own_.lines.counts) {
            const auto count = static_cast<std::size_t>(countOn(line));
            const bool isBefore = line < own_.lines.first || own_.lines.end == 0;
            const bool isEcho =
                isBefore && line == own_.lines.counts.front() && countOn(line) == lexicon_.summary.n;
            if (count != moves && !isEcho && (!own_.lines.onlyPositions || count + 1 != moves)) {
                throw Unreadable(placeOfLine(line),
                                 {isBefore ? "reading.count_before" : "reading.count_after",
                                  {{"count", count}, {"k", moves}}},
                                 {"reading.cure.count", {{"example", own_.example}}});
            }
        }
    }

    /// The first under which every number is a place; failing that, the one that leaves the fewest over.
    void chooseNumbering() {
        const bool isCounted = lexicon_.puzzle.judge == Judge::countThenPairs &&
                               std::ranges::any_of(own_.lines.counts, [&](std::size_t line) {
                                   return line < own_.lines.first && countOn(line) == std::ssize(records_);
                               });
        list_.isJudges = own_.cut == Cutting::sources && !records_.empty() &&
                         std::ranges::none_of(
                             own_.text.lines[records_.back()->line].lexemes,
                             [](const Lexeme& word) { return word.isWord() && !word.does(&Sense::isTalk); });
        const std::vector<Numbering> ways = numberingsOf(own_.lexer, isCounted || list_.isJudges);
        std::map<int, int> uses;
        for (const MoveRecord* record : records_) {
            for (const Lexeme& value : record->all()) {
                if (value.isNumber() && (value.roles & placeRoles) != 0) {
                    ++uses[value.value];
                }
            }
        }
        const auto misfitsOf = [&](const Numbering& way) {
            int misfits = 0;
            for (const auto& [number, times] : uses) {
                misfits += way.contains(number) ? 0 : times;
            }
            return misfits;
        };
        const auto best = std::ranges::min_element(ways, {}, misfitsOf);
        numbering_ = *best;
        const auto other =
            std::find_if(best + 1, ways.end(), [&](const Numbering& way) { return misfitsOf(way) == 0; });
        if (best != ways.begin()) {
            note({"reading.as.counted", {{"noun", places_.noun}, {"k", numbering_.begin()->first}}});
        } else if (other != ways.end() && !uses.empty() && !isCounted && !list_.isJudges &&
                   own_.lexer.names.numbers.empty()) {
            list_.otherFirstNumber = other->begin()->first;
        }
    }

    void shiftOrdinals() {
        for (const std::string& field : lexicon_.notation.ordinals) {
            const Roles role = lexicon_.roleOf(field);
            const auto says = [&](int number) {
                return std::ranges::any_of(records_, [&](const MoveRecord* record) {
                    const Lexeme* value = record->find(role);
                    return value != nullptr && value->isNumber() && value->value == number;
                });
            };
            if (says(0) && !says(lexicon_.summary.n)) {
                shifted_ |= role;
                note({"reading.as.field_from_zero", {{"field", field}}});
            }
        }
    }

    int placeOf(const Lexeme& value, const Place& where, std::string_view move) const {
        const auto numbered = value.isNumber() ? numbering_.find(value.value) : numbering_.end();
        if (value.kind != Kind::name && numbered == numbering_.end()) {
            throw Unreadable(
                where,
                {"reading.no_place",
                 {{"text", shown(move)}, {"noun", places_.noun}, {"name", shown(textOf(value))}}},
                listOfPlaces());
        }
        return value.kind == Kind::name ? value.value : numbered->second;
    }

    std::string claimOf(const Lexeme& value, const Place& where) const {
        if (value.kind == Kind::term) {
            return value.sense->values.at(value.roles);
        }
        if (value.isNumber() && (value.roles & (lexicon_.numbers | lexicon_.extras)) != 0) {
            return std::to_string(value.value + ((value.roles & shifted_) != 0 ? 1 : 0));
        }
        const std::vector<std::string> known = lexicon_.termsOf(value.roles);
        std::string word = textOf(value);
        if (!word.empty() && !known.empty() && std::ranges::count(known, word) == 0) {
            throw Unreadable(
                where, {"reading.no_term", {{"text", shown(word)}, {"field", lexicon_.fieldOf(value.roles)}}},
                {"reading.cure.terms", {{"terms", fmt::format("{}", fmt::join(known, ", "))}}});
        }
        return word;
    }

    WrittenMove moveOf(const MoveRecord& record) const {
        const auto [first, end] = spanOf(record);
        WrittenMove move{.traced = own_.text.lines[record.line].isTraced,
                         .place = printout_.placeOf(first, end)};
        for (const Lexeme& value : record.all()) {
            if ((value.roles & placeRoles) != 0) {
                (value.roles == fromRole ? move.from : move.to) =
                    placeOf(value, move.place, printout_.slice(first, end));
            } else if (value.roles != stepRole && value.roles != idleRole) {
                move.says.emplace(lexicon_.fieldOf(value.roles), claimOf(value, move.place));
            }
        }
        return move;
    }

    void addPositions() {
        std::size_t moves = 0;
        for (std::size_t line = own_.lines.first; !own_.positions.all.empty() && line < own_.lines.end;
             ++line) {
            for (const Lexeme& lexeme : own_.text.lines[line].lexemes) {
                if (lexeme.kind != Kind::position) {
                    continue;
                }
                while (moves < records_.size() && records_[moves]->all().back().first < lexeme.first) {
                    ++moves;
                }
                const bool isBeside = (moves > 0 && records_[moves - 1]->line == line) ||
                                      (moves < records_.size() && records_[moves]->line == line);
                list_.positions.push_back({own_.positions.all[lexeme.value], moves, isBeside,
                                           printout_.placeOf(lexeme.first, lexeme.end)});
            }
        }
    }

    void note(Message remark) {
        list_.remarks.push_back(std::move(remark));
        list_.isPlain = false;
    }

    /// "1–2, 10"
    std::string skippedLines() const {
        std::vector<std::string> ranges;
        const std::vector<std::size_t>& skipped = own_.lines.skipped;
        const auto middle = std::ranges::lower_bound(skipped, own_.lines.first);
        for (const auto side : {std::span(skipped.begin(), middle), std::span(middle, skipped.end())}) {
            if (!side.empty()) {
                const std::size_t first = lineNumberOf(placeOfLine(side.front()));
                const std::size_t last = lineNumberOf(placeOfLine(side.back()));
                ranges.push_back(first == last ? std::to_string(first) : fmt::format("{}–{}", first, last));
            }
        }
        return fmt::format("{}", fmt::join(ranges, ", "));
    }

    void describe() {
        Message form{own_.positions.areReversed ? "reading.as.reversed" : "reading.as.positions"};
        if (!list_.moves.empty()) {
            const WrittenMove& move = list_.moves.front();
            std::vector<std::string> parts;
            for (const Lexeme& value : records_.front()->all()) {
                const std::string& field = lexicon_.fieldOf(value.roles);
                if ((value.roles & placeRoles) != 0) {
                    parts.push_back(
                        field + "=" +
                        places_.label((value.roles == fromRole ? move.from : move.to).value_or(0)));
                } else if (move.says.contains(field)) {
                    parts.push_back(field + "=" + move.said(field));
                }
            }
            const auto [first, end] = spanOf(*records_.front());
            form = {list_.isJudges ? "reading.as.judge" : "reading.as.moves",
                    {{"text", shown(trimmed(printout_.slice(first, end)))},
                     {"fields", fmt::format("{}", fmt::join(parts, " "))}}};
        }
        list_.remarks.insert(list_.remarks.begin(), form);
        list_.isPlain = list_.isPlain && !list_.moves.empty() && own_.cut != Cutting::columns &&
                        &own_.lexer.names == lexicon_.namings.data();
        list_.place = list_.moves.empty() ? list_.positions.front().place : list_.moves.front().place;
        if (!own_.lines.skipped.empty()) {
            note({"reading.as.skipped", {{"k", own_.lines.skipped.size()}, {"lines", skippedLines()}}});
            list_.place = placeOfLine(own_.lines.skipped.front());
        }
        if (own_.lines.isPartial) {
            note({"reading.as.rest_unread"});
        }
    }

    const Interpretation& own_;
    const Lexicon& lexicon_;
    const Printout& printout_;
    const Places& places_;
    std::vector<const MoveRecord*> records_;
    Numbering numbering_;
    Roles shifted_ = 0;
    MoveList list_;
};

}  // namespace

MoveList Interpretation::moves() const {
    return Transcriber(*this).transcribe();
}

std::vector<Numbering> numberingsOf(const Lexer& lexer, bool forJudge) {
    const Places& places = lexer.lexicon.summary.places;
    const Numbering& labelled = lexer.names.numbers;
    const Numbering usual = countedFrom(places.firstNumber, places.count);
    const bool agrees = std::ranges::includes(usual, labelled);
    std::vector<Numbering> ways{forJudge ? countedFrom(1, places.count) : (agrees ? usual : labelled)};
    // Where the board shows other numbers, a number can only mean what the board says.
    const bool mayShift = forJudge || agrees || labelled == countedFrom(0, places.count);
    for (const int first : {1, 0}) {
        if (Numbering way = countedFrom(first, places.count); mayShift && way != ways.front()) {
            ways.push_back(std::move(way));
        }
    }
    return ways;
}

}  // namespace reel::notation
