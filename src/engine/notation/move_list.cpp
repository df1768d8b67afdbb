#include "engine/notation/move_list.h"

#include <charconv>

#include "engine/notation/interpretation.h"
#include "support/failure.h"
#include "support/spelling.h"

namespace reel::notation {
namespace {

std::vector<Language> shippedAnd(const Language& language) {
    std::vector<Language> languages = Language::shipped();
    if (std::ranges::count(languages, language.file(), &Language::file) == 0) {
        languages.push_back(language);
    }
    return languages;
}

bool hasName(const LexedLine& line) {
    return std::ranges::count(line.lexemes, Lexeme::Kind::name, &Lexeme::kind) > 0;
}

/// The lines of a text that has nothing but open numbers, evenly parted.
struct NumberLines {
    std::vector<int> numbers;
    std::size_t lines = 0;
    std::size_t pairLines = 0;
    bool allEven = true;
    bool isPure = true;  ///< No words, and no brackets.
    const Lexeme* first = nullptr;

    /// False if it is no such line.
    bool add(const LexedLine& line) {
        const auto begin = std::ranges::find_if(line.lexemes, &Lexeme::isValue);
        const auto end =
            std::find_if(line.lexemes.rbegin(), line.lexemes.rend(), std::mem_fn(&Lexeme::isValue)).base();
        std::size_t count = 0;
        std::size_t commas = 0;
        for (auto own = begin; own < end; ++own) {
            if (own->isOpenNumber()) {
                first = first != nullptr ? first : &*own;
                numbers.push_back(own->value);
                ++count;
            } else if (own->is(U",")) {
                ++commas;
            } else {
                return false;
            }
        }
        isPure = isPure && std::ranges::all_of(line.lexemes, [](const Lexeme& own) {
                     return own.isNumber() || own.is(U",");
                 });
        lines += count > 0 ? 1 : 0;
        pairLines += count == 2 ? 1 : 0;
        allEven = allEven && count % 2 == 0;
        return commas == 0 || commas + 1 >= count;
    }
};

/// A judge's list may have its length on a line before or after it. That becomes a word, to be skipped.
void setAsideLength(LexedText& text, int places) {
    std::vector<Lexeme*> numbers;
    for (LexedLine& line : text.lines) {
        for (Lexeme& lexeme : line.lexemes) {
            numbers.insert(numbers.end(), lexeme.isValue() ? 1 : 0, &lexeme);
        }
    }
    for (LexedLine& line : text.lines) {
        Lexeme* own = line.lexemes.size() == 1 && line.lexemes[0].isNumber() ? line.lexemes.data() : nullptr;
        if (own != nullptr && (own == numbers.front() || own == numbers.back()) && own->value > places &&
            own->value + 1 == std::ssize(numbers)) {
            *own = {.kind = Lexeme::Kind::word, .first = own->first, .end = own->end};
        }
    }
}

/// The first lines were each cut into several moves, but look more like one move with more to it: they count
/// up, or their parts are unlike.
bool isPatchwork(const Interpretation& own) {
    constexpr std::size_t few = 3;
    std::vector<const MoveRecord*> firsts;
    for (auto record = std::ranges::lower_bound(own.records, own.lines.first, {}, &MoveRecord::line);
         record != own.records.end() && record->line < own.lines.end && firsts.size() < few;) {
        const auto end =
            std::ranges::upper_bound(record, own.records.end(), record->line, {}, &MoveRecord::line);
        if (end - record < 2 && record->isWhole) {
            return false;
        }
        firsts.insert(firsts.end(), end - record < 2 ? 0 : 1, &*record);
        record = end;
    }
    if (firsts.size() < 2) {
        return false;
    }
    const MoveRecord& first = *firsts.front();
    const Lexeme* from = first.find(fromRole);
    const Lexeme* to = first.find(toRole);
    const bool goesNowhere = from != nullptr && to != nullptr && from->value == to->value;
    const bool countsUp = first.values[0].isOpenNumber() && first.values[0].value <= 1 &&
                          firsts[1]->values[0].value == first.values[0].value + 1 &&
                          !std::ranges::all_of(own.text.lines[first.line].lexemes, &Lexeme::isNumber);
    const bool isUnlike = first.all().back().kind != (&first + 1)->all().back().kind;
    return (countsUp && first.size == 1) || (firsts.size() == few && (goesNowhere || isUnlike));
}

/// People write "Black jumps 3 times" once; `solve` writes it for each of the three.
void spellOutRuns(MoveList& list) {
    constexpr int mostTimes = 100;
    const std::vector<WrittenMove>& written = list.moves;
    if (std::ranges::none_of(written, [](const WrittenMove& move) { return move.says.contains("times"); })) {
        return;
    }
    const auto claimsOf = [](const WrittenMove& move) {
        Fields says = move.says;
        says.erase("times");
        return says;
    };
    std::vector<WrittenMove> moves;
    for (auto first = written.begin(); first != written.end();) {
        const auto end = std::find_if(first, written.end(), [&](const WrittenMove& move) {
            return claimsOf(move) != claimsOf(*first);
        });
        for (auto move = first; move != end; ++move) {
            const std::string times = move->said("times");
            int copies = 1;
            if (!times.empty() && end - first == 1) {
                copies = 0;
                std::from_chars(times.data(), times.data() + times.size(), copies);
            } else if (!times.empty() && times != std::to_string(end - first)) {
                throw Unreadable(move->place, {"reading.run_unclear", {{"text", shown(times)}}},
                                 {"reading.cure.run"});
            }
            if (copies < 1 || copies > mostTimes) {
                throw Unreadable(move->place,
                                 {"reading.run_length", {{"text", shown(times)}, {"k", mostTimes}}},
                                 {"reading.cure.run"});
            }
            moves.insert(moves.end(), copies,
                         {move->from, move->to, claimsOf(*move), move->traced, move->place});
        }
        first = end;
    }
    if (moves.size() != written.size()) {
        list.positions.clear();
    }
    list.moves = std::move(moves);
}

/// Keeps the interpretation that accounts for the most lines. Whether its moves are right plays no part.
class Contest {
public:
    /// True if no other can do better.
    bool enter(const Interpretation& own) {
        const std::size_t score = own.lines.score - (own.cut == Cutting::flowing && isPatchwork(own) ? 1 : 0);
        if (isEntered() && (score < score_ || (score == score_ && list_))) {
            return false;
        }
        try {
            list_ = own.moves();
            score_ = score;
        } catch (const Unreadable& fault) {
            if (!isEntered() || score > score_) {
                fault_ = fault;
                list_.reset();
                score_ = score;
            }
            return false;
        }
        const bool leavesNothing = own.lines.skipped.empty() && list_->isPlain;
        return score == own.lines.score && !own.lines.isPartial &&
               (leavesNothing || score > own.text.lines.size());
    }

    MoveList winner() && {
        if (!list_) {
            throw fault_ ? Unreadable(*fault_) : Unreadable({}, {"reading.empty"}, {"reading.cure.remove"});
        }
        spellOutRuns(*list_);
        return std::move(*list_);
    }

private:
    bool isEntered() const { return list_ || fault_; }

    std::size_t score_ = 0;
    std::optional<MoveList> list_;
    std::optional<Unreadable> fault_;
};

}  // namespace

MoveReader::MoveReader(const Puzzle& puzzle, const Rules& rules, const Language& language,
                       std::string example)
    : rules_(rules), lexicon_(puzzle, rules, shippedAnd(language)), example_(std::move(example)) {}

bool MoveReader::canOpenWith(std::span<const int> numbers, const Lexer& lexer, bool asSources) const {
    const std::vector<std::map<int, int>> ways = numberingsOf(lexer, asSources);
    const auto fitting = std::ranges::find_if(ways, [&](const std::map<int, int>& way) {
        return std::ranges::all_of(numbers, [&](int number) { return way.contains(number); });
    });
    const std::map<int, int>& way = fitting != ways.end() ? *fitting : ways.front();
    if (!way.contains(numbers[0]) || !way.contains(numbers[1])) {
        return false;
    }
    const int first = way.at(numbers[0]);
    const int second = way.at(numbers[1]);
    State state = rules_.start();
    const auto plays = [&](const WrittenMove& move) {
        const Meaning meaning = rules_.interpret(state, move, std::nullopt);
        return meaning.objection.empty() && rules_.apply(state, meaning.move).empty();
    };
    return asSources ? plays({first}) && plays({second}) : plays({first, second});
}

/// Whether the numbers are a judge's, who is told only the place that each piece leaves, rather than pairs.
bool MoveReader::areSources(const LexedText& text, const Lexer& lexer) const {
    NumberLines all;
    if (!std::ranges::all_of(text.lines, [&](const LexedLine& line) { return all.add(line); }) ||
        all.numbers.empty() || (all.pairLines > 1 && 2 * all.pairLines > all.lines)) {
        return false;
    }
    if (!all.allEven) {
        return all.isPure || all.pairLines == 0;
    }
    const bool asPairs = canOpenWith(all.numbers, lexer, false);
    const bool asSources = canOpenWith(all.numbers, lexer, true);
    // Two numbers alone look like one move, even a wrong one.
    const bool isUnclear = all.numbers.size() == 2 ? asSources : asSources == asPairs;
    if (isUnclear && all.isPure) {
        const std::vector<Field> fields{{"noun", lexicon_.summary.places.noun}, {"example", example_}};
        throw Unreadable(lexer.printout.placeOf(all.first->first, all.first->end),
                         {"reading.pairs_or_sources", fields}, {"reading.cure.pairs", fields});
    }
    return asSources && !isUnclear;
}

MoveList MoveReader::read(const Value& moves) const {
    const Printout printout(moves);
    const bool hasJudge = lexicon_.puzzle.judge == Judge::sourcesOnly;
    const std::size_t namings = lexicon_.namings.size();
    const std::size_t ways = namings * (printout.text.find('#') != std::string::npos ? 2 : 1);
    Contest contest;
    for (std::size_t way = 0; way < ways; ++way) {
        throwIfStopped();
        const Lexer lexer(printout, lexicon_, lexicon_.namings[way % namings], way >= namings);
        LexedText text = lexLines(lexer);
        if (way % namings > 0 && lexer.names.numbers.empty() && std::ranges::none_of(text.lines, hasName)) {
            continue;
        }
        const FoundPositions positions = findPositions(text.lines, printout, rules_);
        for (LexedLine& line : text.lines) {
            if (!line.isGiven) {
                followCues(line.lexemes, lexicon_);
            }
        }
        if (hasJudge) {
            setAsideLength(text, lexicon_.summary.places.count);
        }
        const bool isJudges = hasJudge && positions.all.size() < 2 && areSources(text, lexer);
        std::vector<Cutting> cuts{Cutting::flowing, Cutting::columns};
        cuts.insert(isJudges ? cuts.begin() : cuts.end(), hasJudge ? 1 : 0, Cutting::sources);
        // Columns are told by how they vary, which the one item of a scene's own list does not show.
        std::erase_if(cuts, [&](Cutting cut) {
            return cut == Cutting::columns && moves.isList() && text.lines.size() < 2;
        });
        for (const Cutting cut : cuts) {
            Interpretation own{lexer, text, positions, cut, findRecords(text, lexer, cut), {}, example_};
            own.lines = sortLines(text, own.records, lexer, cut == Cutting::sources && !isJudges);
            // Any text may have an x and a y in it.
            const bool isChance = way % namings > 0 && lexicon_.summary.n != 1 && positions.all.empty() &&
                                  std::ranges::count(own.records, true, &MoveRecord::isWhole) < 2;
            if (!isChance && contest.enter(own)) {
                return std::move(contest).winner();
            }
        }
    }
    return std::move(contest).winner();
}

}  // namespace reel::notation
