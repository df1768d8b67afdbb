#include "engine/notation/positions.h"

#include <set>
#include <utility>

#include "support/characters.h"

namespace reel::notation {
namespace {

using Kind = Lexeme::Kind;

/// A position, and the bytes of the printout that it takes.
struct Sighting {
    FlatPosition position;
    std::size_t first = 0;
    std::size_t end = 0;
};
using Sightings = std::vector<Sighting>;

template <class T>
std::vector<T> sorted(std::vector<T> items) {
    std::ranges::sort(items);
    return items;
}

std::vector<State> statesAfter(const Rules& rules, const State& state) {
    std::vector<State> states;
    for (const Move move : rules.allowedMoves(state)) {
        rules.make(states.emplace_back(state), move);
    }
    return states;
}

/// How well the first few follow from the start: 2 for each move between them, and 3 for the start itself.
int anchorage(const Rules& rules, std::span<const Sighting> sightings) {
    constexpr std::size_t few = 4;
    State state = rules.start();
    int score = 0;
    for (const Sighting& sighting : sightings.first(std::min(few, sightings.size()))) {
        const auto isShown = [&](const State& each) {
            return flatten(rules.written(each)) == sighting.position;
        };
        const std::vector<State> next = statesAfter(rules, state);
        if (score == 0 && isShown(state)) {
            score = 3;
        } else if (const auto found = std::ranges::find_if(next, isShown); found != next.end()) {
            state = *found;
            score += 2;
        } else if (score > 0 || &sighting != sightings.data()) {
            break;
        }
    }
    return score;
}

/// Finds positions that are groups of numbers: in brackets, after the names of the places, or bare.
class GroupFinder {
public:
    GroupFinder(const std::vector<LexedLine>& lines, const Rules& rules)
        : rules_(rules),
          start_(flatten(rules.written(rules.start()))),
          groups_(std::ranges::count(start_, endOfGroup)) {
        for (const State& next : statesAfter(rules, rules.start())) {
            const FlatPosition after = flatten(rules.written(next));
            keepsPieces_ = keepsPieces_ && sorted(after) == sorted(start_);
            keepsSizes_ = keepsSizes_ && std::ranges::equal(after, start_, [](int one, int other) {
                              return (one == endOfGroup) == (other == endOfGroup);
                          });
        }
        for (const LexedLine& line : lines) {
            for (const Lexeme& lexeme : line.isGiven ? std::span<const Lexeme>() : line.lexemes) {
                stream_.push_back(&lexeme);
            }
            stream_.push_back(&lineEnd_);
        }
    }
    GroupFinder(const GroupFinder&) = delete;
    GroupFinder& operator=(const GroupFinder&) = delete;

    Sightings find(bool& areReversed) const {
        for (const Style style : {Style::marked, Style::bare, Style::bareAfterStep}) {
            // Where a position is one number, any bare number would be one.
            if (style != Style::marked && start_.size() == 2) {
                break;
            }
            const Sightings written =
                style != Style::bareAfterStep || keepsSizes_ ? scan(style) : Sightings{};
            Sightings best;
            int bestScore = 0;
            for (int way = 0; !written.empty() && way < (keepsPieces_ ? 4 : 1); ++way) {
                Sightings read = normalised(written, way % 2 == 1, way / 2);
                if (const int score = anchorage(rules_, read); score > bestScore) {
                    bestScore = score;
                    best = std::move(read);
                    areReversed = way % 2 == 1;
                }
            }
            if (best.size() > 1 || (best.size() == 1 && standsBesideMoves(best.front()))) {
                return best;
            }
        }
        return {};
    }

private:
    /// A `marked` position is in brackets, or has the places' names.
    enum class Style { marked, bare, bareAfterStep };

    /// Reads on from one point of the stream.
    struct Cursor {
        std::size_t at = 0;
        std::size_t end = 0;  ///< Of the last lexeme that was used, in bytes.
    };

    const Lexeme& peek(std::size_t at) const { return at < stream_.size() ? *stream_[at] : stop_; }
    void take(Cursor& cursor) const { cursor.end = std::max<std::size_t>(cursor.end, peek(cursor.at++).end); }
    void skip(Cursor& cursor, std::u32string_view marks, bool nouns) const {
        constexpr std::size_t most = 12;
        for (const std::size_t end = cursor.at + most;
             cursor.at < end && (peek(cursor.at).is(marks) || peek(cursor.at).is(quoteMarks) ||
                                 (nouns && (peek(cursor.at).does(&Sense::noun) == placeRoles ||
                                            peek(cursor.at).does(&Sense::isOrdinal))));) {
            ++cursor.at;
        }
    }

    /// A lone position is one only if a word introduces it and the moves are elsewhere.
    bool standsBesideMoves(const Sighting& sighting) const {
        const auto isOutside = [&](const Lexeme* each) {
            return each->isValue() && (each->end <= sighting.first || each->first >= sighting.end);
        };
        return std::ranges::any_of(stream_, isOutside) &&
               (groups_ > 1 || std::ranges::any_of(stream_, [&](const Lexeme* each) {
                    return each->isWord() && each->end <= sighting.first;
                }));
    }

    /// "Peg A:" or "1 =". Gives the place, or -1.
    int readHead(Cursor& cursor, int expected) const {
        Cursor next = cursor;
        skip(next, U"", true);
        const Lexeme& name = peek(next.at);
        const bool isItsNumber = name.isNumber() && (name.value == expected || name.value == expected + 1);
        if (name.kind != Kind::name && !isItsNumber) {
            return -1;
        }
        take(next);
        skip(next, U"", true);
        if (peek(next.at).is(U":=|")) {
            take(next);
        } else if (name.isNumber() || !peek(next.at).is(U"[(")) {
            return -1;
        }
        cursor = next;
        return name.isNumber() ? expected : name.value;
    }

    bool readBracketed(Cursor& cursor, std::vector<int>& group) const {
        for (take(cursor); !peek(cursor.at).is(closingMarks); take(cursor)) {
            const Lexeme& own = peek(cursor.at);
            if (own.isNumber() || (own.is(U"_") && keepsSizes_)) {
                group.push_back(own.isNumber() ? own.value : 0);
            } else if (!own.is(U",-_.") && !own.is(quoteMarks) && !own.does(&Sense::isFiller) &&
                       own.does(&Sense::noun) == 0) {
                return false;
            }
            if (group.size() > start_.size() + mostPadding) {
                return false;
            }
        }
        take(cursor);
        return true;
    }

    void readBare(Cursor& cursor, std::vector<int>& group, bool headed) const {
        while (group.size() <= start_.size() + mostPadding) {
            const Lexeme& own = peek(cursor.at);
            const bool isNextHead = own.isNumber() && peek(cursor.at + 1).is(U":=");
            if ((own.isNumber() && !isNextHead) || (own.is(U"_") && keepsSizes_)) {
                group.push_back(own.isNumber() ? own.value : 0);
                take(cursor);
                // "3/5" and "3 litres"
                if (headed && peek(cursor.at).is(U"/") && peek(cursor.at + 1).isNumber()) {
                    take(cursor);
                    take(cursor);
                }
                if ((peek(cursor.at).does(&Sense::noun) & peek(cursor.at).does(&Sense::hintsLast)) != 0) {
                    take(cursor);
                }
            } else if ((own.is(U",") && peek(cursor.at + 1).isNumber() && !group.empty()) ||
                       (headed && group.empty() && (own.is(U"-_.") || own.does(&Sense::isFiller)))) {
                take(cursor);
            } else {
                return;
            }
        }
    }

    std::optional<Layout> readGroups(Cursor& cursor, std::size_t count, bool headed, bool bare) const {
        Layout groups;
        std::vector<int> order;
        while (groups.size() < count) {
            // Bare stacks, which may be empty, have one bar between them.
            if (!groups.empty() && bare && !keepsSizes_) {
                if (!peek(cursor.at).is(U"|")) {
                    return std::nullopt;
                }
                take(cursor);
            } else if (!groups.empty()) {
                skip(cursor, U",;|/\n", false);
            }
            const int expected = static_cast<int>(groups.size());
            order.push_back(headed ? readHead(cursor, expected) : expected);
            if (order.back() < 0 || order.back() >= static_cast<int>(count) ||
                std::ranges::count(order, order.back()) > 1) {
                return std::nullopt;
            }
            std::vector<int>& group = groups.emplace_back();
            if (peek(cursor.at).is(U"[(") && !bare) {
                if (!readBracketed(cursor, group)) {
                    return std::nullopt;
                }
            } else if (headed || bare) {
                readBare(cursor, group, headed);
            } else {
                return std::nullopt;
            }
            if (keepsSizes_ && group.size() * count != start_.size() - groups_) {
                return std::nullopt;
            }
        }
        Layout inOrder(count);
        for (std::size_t index = 0; index < count; ++index) {
            inOrder[order[index]] = std::move(groups[index]);
        }
        return inOrder;
    }

    /// Where the sizes never change, the numbers are grouped as the start's are, however they were written.
    FlatPosition regrouped(const Layout& groups) const {
        FlatPosition position = flatten(groups);
        if (keepsSizes_) {
            std::erase(position, endOfGroup);
            for (std::size_t index = 0; index < start_.size(); ++index) {
                if (start_[index] == endOfGroup) {
                    position.insert(position.begin() + static_cast<std::ptrdiff_t>(index), endOfGroup);
                }
            }
        }
        return position;
    }

    Sightings scan(Style style) const {
        const bool bare = style != Style::marked;
        std::vector<std::pair<std::size_t, bool>> forms{{groups_, false}};
        const std::size_t heads = groups_ == 1 ? start_.size() - 1 : groups_;
        if (!bare && heads > 1 && !(keepsPieces_ && keepsSizes_)) {
            forms.insert(forms.begin(), {heads, true});
        }
        if (keepsSizes_ && groups_ > 1) {
            forms.emplace_back(1, false);
        }
        Sightings found;
        for (std::size_t at = 0; at < stream_.size(); ++at) {
            const Lexeme& own = *stream_[at];
            const std::size_t last = at - (at > 1 && peek(at - 1).is(U",") ? 2 : 1);
            const bool followsStep = style == Style::bareAfterStep && (last == 0 || peek(last - 1).is(U"\n"));
            const bool inRun = peek(last).isNumber() && !followsStep;
            for (const auto& [count, headed] : forms) {
                Cursor cursor{at};
                const bool mayBegin =
                    headed ? own.kind != Kind::mark && readHead(cursor, 0) >= 0
                           : (bare ? (own.isNumber() || own.is(keepsSizes_ ? U"_" : U"|")) && !inRun
                                   : own.is(U"[("));
                cursor = {at};
                if (const auto groups = mayBegin ? readGroups(cursor, count, headed, bare) : std::nullopt) {
                    Sighting sighting{regrouped(*groups), own.first, cursor.end};
                    if (!normalised({&sighting, 1}, false, 0).empty() ||
                        !normalised({&sighting, 1}, false, 1).empty()) {
                        found.push_back(std::move(sighting));
                        at = cursor.at - 1;
                        break;
                    }
                }
            }
        }
        return found;
    }

    /// Those that have the setup's pieces, when each is taken to be `shift` more than is written.
    Sightings normalised(std::span<const Sighting> written, bool reversed, int shift) const {
        Sightings read;
        for (Sighting sighting : written) {
            FlatPosition& position = sighting.position;
            for (int& piece : position) {
                piece += piece == endOfGroup ? 0 : shift;
            }
            // A stack in an array is padded with zeros.
            if (keepsPieces_ && !keepsSizes_) {
                std::erase(position, 0);
            }
            for (auto first = position.begin(); reversed && first != position.end();) {
                const auto end = std::find(first, position.end(), endOfGroup);
                std::reverse(first, end);
                first = end + 1;
            }
            if (!keepsPieces_ || sorted(position) == sorted(start_)) {
                read.push_back(std::move(sighting));
            }
        }
        return read;
    }

    static constexpr std::size_t mostPadding = 128;

    const Rules& rules_;
    FlatPosition start_;
    std::size_t groups_;
    bool keepsPieces_ = true;
    bool keepsSizes_ = true;
    Lexeme lineEnd_{.value = '\n'};
    Lexeme stop_{.kind = Kind::gone};
    std::vector<const Lexeme*> stream_;
};

/// Finds positions that are a row of symbols, whichever symbols the program chose.
class RowFinder {
public:
    RowFinder(const std::vector<LexedLine>& lines, const Printout& printout, const Rules& rules)
        : lines_(lines),
          printout_(printout),
          rules_(rules),
          openings_{flatten(rules.written(rules.start()))} {
        for (const State& next : statesAfter(rules, rules.start())) {
            openings_.push_back(flatten(rules.written(next)));
        }
    }

    Sightings find() const {
        constexpr std::size_t linesToLearnFrom = 20;
        constexpr int mostTries = 40;
        const std::size_t width = openings_.front().size();
        Sightings lone;
        int tries = 0;
        for (const LexedLine& line : std::span(lines_).first(std::min(linesToLearnFrom, lines_.size()))) {
            for (const bool packed : {true, false}) {
                const Symbols symbols = symbolsOf(line, packed);
                for (std::size_t at = 0; at + width <= symbols.size() && tries < mostTries; ++at) {
                    const Alphabet alphabet =
                        standsAlone(symbols, at, packed) ? learn(symbols, at) : Alphabet{};
                    tries += alphabet.empty() ? 0 : 1;
                    Sightings found = alphabet.empty() ? Sightings{} : collect(alphabet, packed);
                    const auto differs = [&](const Sighting& other) {
                        return other.position != found.front().position;
                    };
                    // Any three different symbols look like the smallest start.
                    const bool isSmallest = alphabet.size() == width;
                    if (std::ranges::any_of(found, differs) &&
                        (!isSmallest || anchorage(rules_, found) > 3)) {
                        return found;
                    }
                    if (lone.empty() && !isSmallest && !found.empty() && !isDigit(symbols[at].text.front())) {
                        lone = std::move(found);
                    }
                }
            }
        }
        return lone;
    }

private:
    /// One character, or one item of a list.
    struct Symbol {
        std::string_view text;
        std::size_t first = 0;
        std::size_t end = 0;
    };
    using Symbols = std::vector<Symbol>;
    using Alphabet = std::map<std::string_view, int>;

    Symbols symbolsOf(const LexedLine& line, bool packed) const {
        const std::string_view text = printout_.slice(0, line.span.end);
        Symbols symbols;
        char32_t opener = 0;
        for (std::size_t at = line.span.first, opened = at;
             !line.isGiven && !line.lexemes.empty() && at < text.size();) {
            const Glyph glyph = glyphAt(text, at);
            const bool isQuote = isOneOf(glyph.code, U"'\"");
            const bool closes = (isQuote && glyph.code == opener) || (glyph.code == ']' && opener == '[');
            if (packed || !isOneOf(glyph.code, U" ,'\"|[]()")) {
                const bool goesOn =
                    !packed && !symbols.empty() && symbols.back().end == at && glyph.code != ':';
                const std::size_t first = goesOn ? symbols.back().first : at;
                symbols.resize(symbols.size() - (goesOn ? 1 : 0));
                symbols.push_back({text.substr(first, glyph.end - first), first, glyph.end});
            } else if (closes && (symbols.empty() || symbols.back().end <= opened)) {
                symbols.push_back({" ", opened, glyph.end});
            }
            if (closes || isQuote || glyph.code == '[') {
                opener = closes ? 0 : glyph.code;
                opened = at;
            }
            at = glyph.end;
        }
        return symbols;
    }

    /// It is no part of a word or of a longer row.
    bool standsAlone(const Symbols& symbols, std::size_t at, bool packed) const {
        const std::size_t end = at + openings_.front().size();
        const auto runsOn = [&](std::size_t outside, std::size_t inside) {
            const std::string_view text = outside < symbols.size() ? symbols[outside].text : " ";
            return packed
                       ? isLetter(text.front()) || isDigit(text.front()) ||
                             (text != " " && text == symbols[inside].text)
                       : outside < symbols.size() && text == symbols[inside].text && !isDigit(text.front());
        };
        return !runsOn(at - 1, at) && !runsOn(end, end - 1);
    }

    /// Empty unless the symbols are laid out like one of the openings.
    Alphabet learn(const Symbols& symbols, std::size_t at) const {
        for (const FlatPosition& opening : openings_) {
            Alphabet alphabet;
            std::size_t cell = 0;
            while (cell < opening.size() &&
                   alphabet.try_emplace(symbols[at + cell].text, opening[cell]).first->second ==
                       opening[cell]) {
                ++cell;
            }
            if (cell == opening.size() &&
                alphabet.size() == std::set(opening.begin(), opening.end()).size()) {
                return withOwnLetters(alphabet);
            }
        }
        return {};
    }

    /// The puzzle's own letters keep their meaning, even where the row then starts at the goal.
    static Alphabet withOwnLetters(const Alphabet& alphabet) {
        Alphabet own = alphabet;
        std::set<int> wanted;
        std::set<int> given;
        for (auto& [symbol, meaning] : own) {
            wanted.insert(meaning);
            if (symbol.size() == 1 && isLetter(symbol.front()) && isLetter(meaning)) {
                meaning = symbol.front() & ~0x20;
            }
            given.insert(meaning);
        }
        return wanted == given ? own : alphabet;
    }

    Sightings collect(const Alphabet& alphabet, bool packed) const {
        const FlatPosition pieces = sorted(openings_.front());
        Sightings found;
        for (const LexedLine& line : lines_) {
            const Symbols symbols = symbolsOf(line, packed);
            for (std::size_t at = 0; at + pieces.size() <= symbols.size(); ++at) {
                FlatPosition position;
                while (position.size() < pieces.size() &&
                       alphabet.contains(symbols[at + position.size()].text)) {
                    position.push_back(alphabet.at(symbols[at + position.size()].text));
                }
                if (position.size() == pieces.size() && sorted(position) == pieces &&
                    standsAlone(symbols, at, packed)) {
                    found.push_back(
                        {std::move(position), symbols[at].first, symbols[at + pieces.size() - 1].end});
                    at += pieces.size() - 1;
                }
            }
        }
        return found;
    }

    const std::vector<LexedLine>& lines_;
    const Printout& printout_;
    const Rules& rules_;
    std::vector<FlatPosition> openings_;  ///< The start, and what one move makes of it.
};

}  // namespace

FlatPosition flatten(const WrittenState& state) {
    if (const auto* row = std::get_if<std::string>(&state)) {
        return {row->begin(), row->end()};
    }
    const auto* numbers = std::get_if<std::vector<int>>(&state);
    FlatPosition position;
    for (const std::vector<int>& group :
         numbers != nullptr ? std::span(numbers, 1) : std::span(std::get<Layout>(state))) {
        position.insert(position.end(), group.begin(), group.end());
        position.push_back(endOfGroup);
    }
    return position;
}

FoundPositions findPositions(std::vector<LexedLine>& lines, const Printout& printout, const Rules& rules) {
    FoundPositions found;
    const WrittenState start = rules.written(rules.start());
    if (flatten(start).size() < 2) {
        return found;
    }
    const Sightings sightings = std::holds_alternative<std::string>(start)
                                    ? RowFinder(lines, printout, rules).find()
                                    : GroupFinder(lines, rules).find(found.areReversed);
    auto next = sightings.begin();
    auto placed = sightings.end();
    for (auto line = lines.begin(); line != lines.end() && next != sightings.end(); ++line) {
        for (Lexeme& lexeme : line->lexemes) {
            while (next != sightings.end() && next->end <= lexeme.first) {
                ++next;
            }
            if (next != sightings.end() && lexeme.end > next->first) {
                lexeme = {.kind = placed == next ? Kind::gone : Kind::position,
                          .value = static_cast<int>(found.all.size()),
                          .first = lexeme.first,
                          .end = static_cast<std::uint32_t>(std::min(next->end, line->span.end))};
                line->showsPosition = true;
                if (std::exchange(placed, next) != next) {
                    found.all.push_back(next->position);
                }
            }
        }
        std::erase_if(line->lexemes, [](const Lexeme& lexeme) { return lexeme.kind == Kind::gone; });
    }
    return found;
}

}  // namespace reel::notation
