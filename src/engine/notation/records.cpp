#include "engine/notation/records.h"

#include <bit>
#include <numeric>
#include <unordered_map>

namespace reel::notation {
namespace {

using Kind = Lexeme::Kind;
using Cast = std::array<Roles, MoveRecord::mostValues>;

/// Equal for records whose values may have the same roles.
std::uint64_t shapeWith(std::uint64_t shape, const Lexeme& value) {
    const std::uint64_t own = std::uint64_t{value.hints} << 32U | value.roles;
    const std::uint64_t kind = static_cast<unsigned>(value.kind) * 2 + (value.cued ? 1 : 0);
    return (std::rotl(shape, 23) ^ own) * 0x9E3779B97F4A7C15U + kind + 1;
}

/// Which roles some values can have together.
class Casting {
public:
    Casting(const Lexer& lexer, Cutting cut)
        : lexicon_(lexer.lexicon), mixes_(!lexer.names.numbers.empty()), cut_(cut) {}

    /// What a value may be while a line is being cut.
    Roles rolesOf(const Lexeme& value) const {
        const Roles roles = cut_ == Cutting::sources ? value.roles & ~toRole : value.roles;
        return value.isOpenNumber() && cut_ != Cutting::columns ? roles & (lexicon_.keys | value.hints)
                                                                : roles;
    }

    bool isWhole(Roles roles) const {
        return cut_ == Cutting::sources ? (roles & placeRoles) == fromRole : lexicon_.makeMove(roles);
    }

    /// Visits each way to give every value a role of its own.
    template <class Visit>
    void forEach(std::span<const Lexeme> values, Cast choice, const Visit& visit, std::size_t index = 0,
                 Roles used = 0) const {
        if (index == values.size()) {
            if (namesAlike(values, choice)) {
                visit(choice, used);
            }
            return;
        }
        for (Roles left = choice[index] & ~used; left != 0; left &= left - 1) {
            Cast next = choice;
            next[index] = left & ~(left - 1);
            forEach(values, next, visit, index + 1, used | next[index]);
        }
    }

    /// Whether the values can belong to one move, and whether they then are all of one.
    std::pair<bool, bool> fit(std::span<const Lexeme> values) {
        std::uint64_t shape = 0;
        for (const Lexeme& value : values) {
            shape = shapeWith(shape, value);
        }
        const auto [entry, isNew] = fits_.try_emplace(shape);
        if (isNew) {
            Cast roles{};
            std::ranges::transform(values, roles.begin(),
                                   [&](const Lexeme& value) { return rolesOf(value); });
            std::pair<bool, bool>& found = entry->second;
            forEach(values, roles,
                    [&](const Cast&, Roles used) { found = {true, found.second || isWhole(used)}; });
        }
        return entry->second;
    }

private:
    /// `1 A` is no move from peg 1 to peg A, unless words say so.
    bool namesAlike(std::span<const Lexeme> values, const Cast& choice) const {
        const std::size_t from = std::ranges::find(choice, fromRole) - choice.begin();
        const std::size_t to = std::ranges::find(choice, toRole) - choice.begin();
        return from >= values.size() || to >= values.size() || mixes_ ||
               values[from].kind == values[to].kind || (values[from].cued && values[to].cued);
    }

    const Lexicon& lexicon_;
    bool mixes_;
    Cutting cut_;
    std::unordered_map<std::uint64_t, std::pair<bool, bool>> fits_;
};

/// Ends a move where the next value cannot belong to it, or where another plainly begins.
class Cutter {
public:
    Cutter(const Lexicon& lexicon, Casting& casting, Cutting cut, std::vector<MoveRecord>& records)
        : lexicon_(lexicon), casting_(casting), cut_(cut), records_(records) {}

    void cutLine(const Lexemes& lexemes, std::size_t line) {
        own_.line = line;
        Gap gap;
        int depth = 0;
        for (std::size_t index = 0; index < lexemes.size(); ++index) {
            const Lexeme& next = lexemes[index];
            if (next.isValue()) {
                take(lexemes, index, gap, depth);
                gap = {};
            } else if (next.kind == Kind::mark) {
                gap.separates = gap.separates || next.is(separatingMarks);
                gap.stops = gap.stops || next.is(U";.");
                gap.opens = gap.opens || next.is(openingMarks);
                gap.reopens = gap.reopens || (gap.closes && next.is(openingMarks));
                gap.closes = gap.closes || next.is(closingMarks);
                depth = std::max(0, depth + (next.is(U"(") ? 1 : 0) - (next.is(U")") ? 1 : 0));
            }
        }
        finish();
    }

private:
    /// What stands between two values.
    struct Gap {
        bool separates = false;
        bool stops = false;  ///< More firmly than a comma.
        bool opens = false;
        bool closes = false;
        bool reopens = false;
    };

    void finish() {
        if (own_.size > 0) {
            own_.isWhole = casting_.fit(own_.all()).second;
            records_.push_back(own_);
        }
        own_.size = 0;
    }

    /// False, with nothing added, if it cannot belong.
    bool add(MoveRecord& record, const Lexeme& value) {
        if (record.size == MoveRecord::mostValues) {
            return false;
        }
        record.values[record.size++] = value;
        const bool fits = casting_.fit(record.all()).first;
        record.size -= fits ? 0 : 1;
        return fits;
    }

    bool takes(const Lexeme& value) {
        const bool fits = add(own_, value);
        own_.size -= fits ? 1 : 0;
        return fits;
    }

    /// `3.`, `3)` or `3:` with more after it.
    static bool looksLikeStep(const Lexemes& lexemes, std::size_t index, int depth) {
        if (!lexemes[index].isOpenNumber() || index + 2 >= lexemes.size()) {
            return false;
        }
        const Lexeme& mark = lexemes[index + 1];
        const Lexeme& after = lexemes[index + 2];
        if (!mark.is(depth > 0 ? U".:" : U".:)") || (after.isNumber() && !after.spaced)) {
            return false;
        }
        const bool isLed = lexemes[index].isLed;
        // After a word that is not known, only the column can show whether it counts.
        const bool isUnclear = (lexemes[index].roles & idleRole) != 0;
        return (mark.is(U":") ? !isUnclear : !isLed) &&
               std::any_of(lexemes.begin() + static_cast<std::ptrdiff_t>(index) + 2, lexemes.end(),
                           [&](const Lexeme& each) {
                               return each.isValue() || (each.kind == Kind::position && !isLed);
                           });
    }

    static bool opensTuple(const Lexemes& lexemes, std::size_t index) {
        const auto next =
            std::find_if(lexemes.begin() + static_cast<std::ptrdiff_t>(index) + 1, lexemes.end(),
                         [](const Lexeme& each) { return each.isValue() || each.is(closingMarks); });
        return next != lexemes.end() && next->isValue();
    }

    /// Whether the clause from here on is a move by itself, and no mere addition to the last.
    bool beginsMove(const Lexemes& lexemes, std::size_t index, const Gap& gap) {
        const std::u32string_view ends = gap.stops || gap.opens ? U";.)]}" : separatingMarks;
        MoveRecord next;
        MoveRecord both = own_;
        bool joins = cut_ == Cutting::columns;
        for (; index < lexemes.size() && !lexemes[index].is(ends); ++index) {
            if (lexemes[index].isValue()) {
                if (!add(next, lexemes[index])) {
                    return false;
                }
                joins = joins && add(both, lexemes[index]);
                if (!joins && casting_.fit(next.all()).second) {
                    return true;
                }
            }
        }
        return false;
    }

    /// After a comma, or as when a sentence begins with this value or has ended with the last.
    bool mayEndBefore(const Lexeme& value, const Gap& gap) {
        if (gap.separates) {
            return (value.roles & lexicon_.afterComma) == 0 || !own_.values[own_.size - 1].isNumber() ||
                   !takes(value);
        }
        const Lexeme& last = own_.values[own_.size - 1];
        const bool hasPlace = std::ranges::any_of(
            own_.all(), [](const Lexeme& each) { return (each.roles & placeRoles) != 0; });
        const bool opens = value.kind == Kind::term ? value.sense->opens
                                                    : value.cued && (value.roles & ~lexicon_.openers) == 0;
        return cut_ == Cutting::flowing && hasPlace && !gap.opens &&
               (opens || (last.kind == Kind::term && !last.sense->opens));
    }

    void take(const Lexemes& lexemes, std::size_t index, const Gap& gap, int depth) {
        Lexeme value = lexemes[index];
        const bool isWhole = own_.size > 0 && casting_.fit(own_.all()).second;
        if (looksLikeStep(lexemes, index, depth) &&
            (own_.size == 0 ||
             (isWhole && (gap.separates || own_.values[0].roles == stepRole || !takes(value))))) {
            value.roles = stepRole;
            value.cued = true;
            finish();
        } else if (isWhole && ((gap.reopens && opensTuple(lexemes, index)) ||
                               (mayEndBefore(value, gap) && beginsMove(lexemes, index, gap)))) {
            finish();
        }
        if (add(own_, value)) {
            return;
        }
        // In `fill B B->A` the second B goes with its arrow.
        const bool carries = own_.size > 1 && !gap.separates && value.roles == toRole &&
                             (own_.values[own_.size - 1].roles & fromRole) != 0 &&
                             casting_.fit(own_.all().first(own_.size - 1)).second;
        own_.size -= carries ? 1 : 0;
        const Lexeme carried = own_.values[carries ? own_.size : 0];
        finish();
        if (carries) {
            own_.values[own_.size++] = carried;
        }
        own_.values[own_.size++] = value;
    }

    const Lexicon& lexicon_;
    Casting& casting_;
    Cutting cut_;
    std::vector<MoveRecord>& records_;
    MoveRecord own_;
};

bool isLoneNumber(const LexedLine& line) {
    return line.lexemes.size() == 1 && line.lexemes.front().isOpenNumber();
}

/// `13` is the move from 1 to 3, except as a count before or after moves of another form. Empty if the line
/// has no such number.
Lexemes withPairsParted(const LexedText& text, std::size_t index, int places) {
    const Lexemes& lexemes = text.lines[index].lexemes;
    const auto isPair = [&](const Lexeme& own) {
        const bool isStep = &own + 2 < lexemes.data() + lexemes.size() && (&own + 1)->is(U".:)");
        return own.isOpenNumber() && own.hints == 0 && !isStep && own.end - own.first >= 2 && own.value > 0 &&
               (own.value >= 10 || own.end - own.first == 2) && own.value / 10 <= places &&
               own.value % 10 <= places;
    };
    if (std::ranges::none_of(lexemes, isPair)) {
        return {};
    }
    if (isLoneNumber(text.lines[index])) {
        const auto hasValues = [](const LexedLine& line) {
            return std::ranges::any_of(line.lexemes, &Lexeme::isValue);
        };
        const auto hasSeveral = [](const LexedLine& line) {
            return std::ranges::count_if(line.lexemes, &Lexeme::isValue) > 1;
        };
        const auto before = std::span(text.lines).first(index);
        const auto after = std::span(text.lines).subspan(index + 1);
        const auto next = std::ranges::find_if(after, hasValues);
        const bool isEarly = index <= 1 || std::none_of(before.rbegin() + 1, before.rend(), hasValues);
        const bool opens =
            isEarly && std::ranges::none_of(before, hasSeveral) &&
            (next == after.end() ? std::ranges::none_of(before, hasValues) : !isLoneNumber(*next)) &&
            (std::ranges::none_of(before, hasValues) ||
             before.back().span.end == before.back().span.first + 1);
        if (opens ||
            (next == after.end() && std::ranges::count_if(before, hasSeveral) == lexemes.front().value)) {
            return {};
        }
    }
    Lexemes parted;
    for (const Lexeme& own : lexemes) {
        parted.push_back(own);
        if (isPair(own)) {
            parted.back().value /= 10;
            parted.push_back(own);
            parted.back().value %= 10;
        }
    }
    return parted;
}

using Frame = std::vector<MoveRecord*>;

/// Whether a column numbers the steps. A step that is lost or out of place does not hide that.
bool countsSteps(const Frame& frame, std::size_t column) {
    std::size_t rises = 0;
    std::size_t strays = 0;
    for (std::size_t index = 0; index < frame.size(); ++index) {
        const Lexeme& own = frame[index]->values[column];
        if (!own.isNumber()) {
            continue;
        }
        rises += index > 0 && own.value == frame[index - 1]->values[column].value + 1 ? 1 : 0;
        strays += std::abs(own.value - static_cast<int>(index) - 1) > 2 ? 1 : 0;
    }
    const Lexeme& first = frame.front()->values[column];
    if (frame.size() < 3) {
        return first.isNumber() && first.value <= 1 && rises + 1 == frame.size();
    }
    const bool keepsPace = frame.size() >= 7 && strays == 0 && rises >= 2 && first.isNumber();
    return rises * 3 > (frame.size() - 1) * 2 || keepsPace;
}

/// The 1 of "1 disk", or the 7 of "step 2 of 7", which belong to the frame.
bool isFixed(const Frame& frame, std::size_t column) {
    const int wanted = frame.front()->values[column].isQuantity ? 1 : static_cast<int>(frame.size());
    return std::ranges::all_of(frame,
                               [&](const MoveRecord* each) { return each->values[column].value == wanted; });
}

/// Decides the roles of one frame's columns. It looks at what the text says and at the form of the values,
/// and never at whether the moves are then right.
class Director {
public:
    Director(const Lexicon& lexicon, const Casting& casting, const LexedText& text, bool isNumbered)
        : lexicon_(lexicon), casting_(casting), text_(text), isNumbered_(isNumbered) {}

    void cast(const Frame& frame) const {
        const std::span<const Lexeme> values = frame.front()->all();
        Cast allowed{};
        for (std::size_t column = 0; column < values.size(); ++column) {
            const Lexeme& value = values[column];
            allowed[column] = value.cued ? casting_.rolesOf(value) : value.roles & ~stepRole;
            if (value.isOpenNumber() && ((column == 0 && isNumbered_) || countsSteps(frame, column))) {
                allowed[column] |= stepRole;
            }
            if (value.isQuantity && isFixed(frame, column)) {
                allowed[column] |= idleRole;
            }
        }
        const bool besidePosition =
            std::ranges::count(text_.lines[frame.front()->line].lexemes, Kind::position, &Lexeme::kind) > 0;
        const bool onlyNumbersPositions =
            isNumbered_ && values.size() == 1 && values[0].isOpenNumber() && besidePosition;
        std::optional<std::pair<Score, Cast>> best;
        casting_.forEach(values, allowed, [&](const Cast& choice, Roles used) {
            if (casting_.isWhole(used) && !onlyNumbersPositions) {
                const Score score = scoreOf(frame, choice, used);
                best = !best || score > best->first ? std::pair(score, choice) : best;
            }
        });
        for (MoveRecord* record : frame) {
            record->isWhole = best.has_value();
            for (std::size_t column = 0; best && column < values.size(); ++column) {
                record->values[column].roles = best->second[column];
            }
        }
    }

private:
    /// From what matters most to what matters least.
    using Score = std::array<int, 8>;

    Score scoreOf(const Frame& frame, const Cast& choice, Roles used) const {
        const std::span<const Lexeme> values = frame.front()->all();
        const std::size_t from = std::ranges::find(choice, fromRole) - choice.begin();
        const std::size_t to = std::ranges::find(choice, toRole) - choice.begin();
        int hinted = 0;
        int idle = 0;
        int disorder = 0;
        for (std::size_t column = 0; column < values.size(); ++column) {
            hinted += (values[column].hints & choice[column]) != 0 ? 1 : 0;
            idle +=
                choice[column] == stepRole || (choice[column] == idleRole && isFixed(frame, column)) ? 1 : 0;
            for (std::size_t later = column + 1; later < values.size(); ++later) {
                disorder += rankOf(choice[column]) > rankOf(choice[later]) ? 1 : 0;
            }
        }
        const bool isPair = from < values.size() && to < values.size();
        const bool isInOrder =
            !isPair || (to < from) == text_.targetComesFirst ||
            ((values[from].hints & placeRoles) == fromRole && (values[to].hints & placeRoles) == toRole);
        const auto misfits = std::ranges::count_if(frame, [&](const MoveRecord* each) {
            return isPair && (each->values[from].value == each->values[to].value ||
                              std::max(each->values[from].value, each->values[to].value) >
                                  lexicon_.summary.places.count);
        });
        return {isNumbered_ && choice[0] == stepRole ? 1 : 0,
                std::popcount(used & lexicon_.keys),
                idle,
                std::popcount(used & ~idleRole),
                isInOrder ? 1 : 0,
                hinted,
                -static_cast<int>(misfits),
                -disorder};
    }

    std::ptrdiff_t rankOf(Roles role) const {
        const std::vector<std::string>& fields = lexicon_.puzzle.fields;
        return role == stepRole ? -1 : std::ranges::find(fields, lexicon_.fieldOf(role)) - fields.begin();
    }

    const Lexicon& lexicon_;
    const Casting& casting_;
    const LexedText& text_;
    bool isNumbered_;
};

}  // namespace

const Lexeme* MoveRecord::find(Roles role) const {
    const auto found = std::ranges::find(all(), role, &Lexeme::roles);
    return found == all().end() ? nullptr : &*found;
}

std::vector<MoveRecord> findRecords(const LexedText& text, const Lexer& lexer, Cutting cut) {
    const Lexicon& lexicon = lexer.lexicon;
    const bool partsPairs =
        cut == Cutting::flowing && lexer.names.areSingleCharacters && (lexicon.keys & fromRole) != 0;
    std::vector<MoveRecord> records;
    records.reserve(text.lines.size());
    Casting casting(lexer, cut);
    Cutter cutter(lexicon, casting, cut, records);
    for (std::size_t index = 0; index < text.lines.size(); ++index) {
        const LexedLine& line = text.lines[index];
        if (line.isGiven) {
            MoveRecord& record = records.emplace_back(
                MoveRecord{index, std::min(line.lexemes.size(), MoveRecord::mostValues)});
            std::copy_n(line.lexemes.begin(), record.size, record.values.begin());
            record.isWhole = true;
        } else {
            const Lexemes parted =
                partsPairs ? withPairsParted(text, index, lexicon.summary.places.count) : Lexemes{};
            cutter.cutLine(parted.empty() ? line.lexemes : parted, index);
        }
    }
    Frame whole;
    std::unordered_map<std::uint64_t, Frame> frames;
    for (MoveRecord& record : records) {
        if (record.isWhole && !text.lines[record.line].isGiven) {
            whole.push_back(&record);
            frames[std::accumulate(record.all().begin(), record.all().end(), std::uint64_t{0}, shapeWith)]
                .push_back(&record);
        }
    }
    const Director director(lexicon, casting, text, whole.size() >= 3 && countsSteps(whole, 0));
    for (const auto& [shape, frame] : frames) {
        director.cast(frame);
    }
    return records;
}

}  // namespace reel::notation
