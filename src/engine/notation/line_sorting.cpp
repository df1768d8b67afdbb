#include "engine/notation/line_sorting.h"

#include <unordered_map>
#include <unordered_set>

namespace reel::notation {
namespace {

using Kind = Lexeme::Kind;

/// What is the same in all that one format string prints.
std::uint64_t framePartOf(const Lexeme& lexeme) {
    const bool varies = lexeme.isValue() || lexeme.kind == Kind::position;
    return (varies ? 0 : static_cast<std::uint64_t>(lexeme.value) * 8) + static_cast<unsigned>(lexeme.kind);
}

std::vector<std::uint64_t> frameOf(const Lexemes& lexemes) {
    std::vector<std::uint64_t> frame;
    for (const Lexeme& lexeme : lexemes) {
        if (lexeme.kind != Kind::mark) {
            frame.push_back(framePartOf(lexeme));
        }
    }
    return frame;
}

/// What one line holds.
struct Holding {
    std::uint64_t frame = 0;
    int values = 0;
    int wholes = 0;
    int leftovers = 0;  ///< Records that are no move, other than a step's number.
    int positions = 0;
    bool isBlank = true;  ///< Or a rule, or a bracket.
    bool isDenied = false;
    bool talks = false;
    bool hasWords = false;
    bool hasUnknownWords = false;
    bool hasCues = false;

    void add(const Lexeme& lexeme) {
        frame = lexeme.kind == Kind::mark ? frame : frame * 1'000'003 + framePartOf(lexeme) + 1;
        values += lexeme.isValue() ? 1 : 0;
        positions += lexeme.kind == Kind::position ? 1 : 0;
        isBlank = isBlank && lexeme.kind == Kind::mark && !lexeme.is(U"?!<>");
        isDenied = isDenied || lexeme.does(&Sense::isDenial);
        talks = talks || lexeme.does(&Sense::isTalk);
        hasWords = hasWords || lexeme.isWord();
        hasUnknownWords = hasUnknownWords || (lexeme.isWord() && lexeme.sense == nullptr);
        hasCues = hasCues || (lexeme.isValue() && (!lexeme.isOpenNumber() || lexeme.hints != 0));
    }
    bool isMove() const { return wholes > 0 && leftovers == 0 && !isDenied; }
};

class Sorter {
public:
    Sorter(const LexedText& text, std::span<const MoveRecord> records, const Lexer& lexer, bool oneEach)
        : lines_(text.lines), lexer_(lexer), holdings_(lines_.size()) {
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            for (const Lexeme& lexeme : lines_[index].lexemes) {
                holdings_[index].add(lexeme);
            }
            ++uses_[holdings_[index].frame];
        }
        for (const MoveRecord& record : records) {
            Holding& own = holdings_[record.line];
            const bool isStep = record.size == 1 && own.positions > 0 && record.values[0].isNumber() &&
                                record.values[0].hints == 0;
            own.wholes += record.isWhole ? 1 : 0;
            own.leftovers += (!record.isWhole && !isStep) || (oneEach && own.wholes > 1) ? 1 : 0;
        }
    }

    LineSorting sort() && {
        const auto hasPosition = [](const Holding& own) { return own.positions > 0 && !own.isDenied; };
        const auto isSoundMove = [&](const Holding& own) { return own.isMove() && !isDoubtful(own); };
        const auto isSoundPosition = [&](const Holding& own) { return hasPosition(own) && !isDoubtful(own); };
        // One move before several positions is their heading: "Jug A, Jug B".
        const auto firstPosition = std::ranges::find_if(holdings_, isSoundPosition);
        const bool isHeading = std::ranges::count_if(holdings_, isSoundPosition) >= 3 &&
                               std::ranges::count_if(holdings_, isSoundMove) == 1 &&
                               std::any_of(holdings_.begin(), firstPosition,
                                           [](const Holding& own) { return own.wholes == 1; }) &&
                               std::none_of(firstPosition, holdings_.end(), isSoundMove);
        result_.onlyPositions = (isHeading || std::ranges::none_of(holdings_, isSoundMove)) &&
                                (std::ranges::any_of(holdings_, isSoundPosition) ||
                                 std::ranges::none_of(holdings_, &Holding::isMove));
        findCore();
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            if (!holdings_[index].isBlank) {
                index >= result_.first&& index < result_.end ? sortInner(index) : sortOuter(index);
            } else if (lines_[index].showsPosition && index >= result_.first && index < result_.end) {
                result_.score += 2;
            }
        }
        return std::move(result_);
    }

private:
    bool isContent(const Holding& own) const {
        return result_.onlyPositions ? own.positions > 0 && !own.isDenied : own.isMove();
    }

    /// It could be read, but it has a frame of its own and sounds like a heading or a total.
    bool isDoubtful(const Holding& own) const {
        const bool isOnlyNumbers = own.hasUnknownWords && !own.hasCues;
        return uses_.at(own.frame) == 1 && own.wholes + own.positions <= 2 &&
               (own.wholes <= 1 || !own.hasCues) &&
               (own.talks || isOnlyNumbers || (own.wholes == 0 && own.hasWords && own.values == 0));
    }

    /// As a move does that follows a prompt on its line, or that a total follows.
    bool carriesFrame(std::size_t index, const std::vector<std::uint64_t>& usual) const {
        const Lexemes& lexemes = lines_[index].lexemes;
        constexpr std::size_t longestPrompt = 40;
        for (std::size_t at = 0; at < std::min(lexemes.size(), longestPrompt) && !lexemes.back().is(U":");
             ++at) {
            const auto endsPrompt = [&](std::size_t back) {
                return at >= back && lexemes[at - back].is(U":?>");
            };
            if (at == 0 || endsPrompt(1) || (endsPrompt(2) && lexemes[at - 1].value == 0)) {
                const auto rest = frameOf({lexemes.begin() + static_cast<std::ptrdiff_t>(at), lexemes.end()});
                const bool isBarePosition = holdings_[index].wholes == 0 && usual.size() == 1;
                if (!isBarePosition && rest.size() >= usual.size() &&
                    std::equal(usual.begin(), usual.end(), rest.begin())) {
                    return true;
                }
            }
        }
        return false;
    }

    void findCore() {
        std::optional<std::size_t> usual;
        const auto weightOf = [&](std::size_t index) {
            const Holding& own = holdings_[index];
            return std::tuple(!isDoubtful(own), uses_.at(own.frame), own.wholes + own.positions, !own.talks);
        };
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            if (isContent(holdings_[index]) && (!usual || weightOf(index) > weightOf(*usual))) {
                usual = index;
            }
        }
        if (!usual) {
            return;
        }
        const std::vector<std::uint64_t> frame = frameOf(lines_[*usual].lexemes);
        const auto isCore = [&](std::size_t index) {
            return index == *usual || (isContent(holdings_[index]) &&
                                       (!isDoubtful(holdings_[index]) || carriesFrame(index, frame)));
        };
        for (result_.first = 0; !isCore(result_.first);) {
            ++result_.first;
        }
        for (result_.end = lines_.size(); !isCore(result_.end - 1);) {
            --result_.end;
        }
        for (std::size_t index = result_.first; index < result_.end; ++index) {
            const Holding& own = holdings_[index];
            steps_ += result_.onlyPositions ? own.positions : own.wholes;
            if (isContent(own) && frames_.insert(own.frame).second) {
                for (const Lexeme& lexeme : lines_[index].lexemes) {
                    words_.insert(framePartOf(lexeme));
                }
            }
        }
        // The positions before the first move and after the last belong to them.
        const auto belongs = [&](std::size_t index) {
            const Holding& own = holdings_[index];
            return own.isBlank || isRefrain(own) || (isBarePosition(own) && !isDoubtful(own));
        };
        while (result_.first > 0 && belongs(result_.first - 1)) {
            --result_.first;
        }
        while (result_.end < lines_.size() && belongs(result_.end)) {
            ++result_.end;
        }
    }

    static bool isBarePosition(const Holding& own) {
        return own.positions > 0 && own.wholes + own.leftovers == 0;
    }

    /// A frame may take several lines: "Step 4:" is then there once for each move.
    bool isRefrain(const Holding& own) const {
        const int uses = uses_.at(own.frame);
        return steps_ >= 3 && uses >= steps_ - 1 && uses <= steps_ + 1 && own.hasWords && own.values <= 1 &&
               own.wholes == 0 && !own.isDenied;
    }

    void refuse(std::size_t index) { result_.unreadable = result_.unreadable.value_or(index); }

    void sortInner(std::size_t index) {
        const Holding& own = holdings_[index];
        const bool isPartial = result_.onlyPositions && own.positions > 0 && own.leftovers > 0;
        if (isContent(own) || isBarePosition(own) || isRefrain(own)) {
            result_.score += isPartial ? 1 : 2;
            result_.isPartial = result_.isPartial || isPartial;
        } else {
            refuse(index);
        }
    }

    /// It has the moves' own words and little else, so it is a move that went wrong.
    bool looksLikeMove(std::size_t index) const {
        const Lexemes& lexemes = lines_[index].lexemes;
        int values = 0;
        int foreign = 0;
        int unknown = 0;
        bool points = false;
        for (const Lexeme& lexeme : lexemes) {
            const bool isForeign =
                lexeme.isWord() && !isStray(lexeme) && !words_.contains(framePartOf(lexeme));
            if (isForeign && lexeme.does(&Sense::isTalk)) {
                return false;
            }
            values += lexeme.isValue() || isStray(lexeme) ? 1 : 0;
            foreign += isForeign ? 1 : 0;
            unknown += isForeign && lexeme.sense == nullptr ? 1 : 0;
            points = points || lexeme.isDirection() || lexeme.is(U"<>");
        }
        const auto isN = [&](const Lexeme& own) {
            return own.isNumber() && own.value == lexer_.lexicon.summary.n;
        };
        const bool isEcho =
            index < result_.first && values == 1 && !points && std::ranges::any_of(lexemes, isN);
        return values > 0 && !isEcho && (foreign == 0 || (points && unknown <= 1));
    }

    void sortOuter(std::size_t index) {
        const Holding& own = holdings_[index];
        const Lexemes& lexemes = lines_[index].lexemes;
        if (lexemes.size() == 1 && lexemes.front().isOpenNumber()) {
            result_.counts.push_back(index);
        } else if ((own.isDenied && own.wholes > 0) || (!isBarePosition(own) && looksLikeMove(index))) {
            refuse(index);
        } else {
            result_.skipped.push_back(index);
        }
    }

    const std::vector<LexedLine>& lines_;
    const Lexer& lexer_;
    std::vector<Holding> holdings_;
    std::unordered_map<std::uint64_t, int> uses_;
    std::unordered_set<std::uint64_t> frames_;
    std::unordered_set<std::uint64_t> words_;
    int steps_ = 0;
    LineSorting result_;
};

}  // namespace

LineSorting sortLines(const LexedText& text, std::span<const MoveRecord> records, const Lexer& lexer,
                      bool oneEach) {
    return Sorter(text, records, lexer, oneEach).sort();
}

bool isStray(const Lexeme& lexeme) {
    return lexeme.isWord() && lexeme.sense == nullptr && lexeme.end == lexeme.first + 1 && lexeme.value != 0;
}

}  // namespace reel::notation
