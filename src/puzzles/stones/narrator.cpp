#include "puzzles/stones/narrator.h"

#include "puzzles/stones/columns.h"

namespace reel::stones {
namespace {

/// What things are called in one look.
struct Cast {
    Phrase title;
    Phrase subtitle;
    Phrase square;
    std::string_view koreanNoun;
};

const Cast& castOf(Look look) {
    static constexpr std::array<Cast, 3> casts{{
        {{"Swapping the stones", "돌 자리 바꾸기"},
         {"{w} white, {b} black", "흰 돌 {w}개, 검은 돌 {b}개"},
         {"square", "칸"},
         "돌"},
        {{"Changing places", "자리 바꾸기"},
         {"{w} in white, {b} in black", "흰 팀 {w}명, 검은 팀 {b}명"},
         {"square", "발판"},
         "팀"},
        {{"Leaping frogs", "개구리 자리 바꾸기"},
         {"{w} white, {b} black", "흰색 {w}마리, 검은색 {b}마리"},
         {"pad", "잎"},
         "개구리"},
    }};
    return casts.at(static_cast<std::size_t>(look));
}

class StonesNarrator : public Narrator {
public:
    StonesNarrator(std::shared_ptr<const Game> game, Language language)
        : game_(std::move(game)), setup_(game_->setup()), cast_(castOf(setup_.look)), language_(language) {}

    std::string title() const override { return cast_.title.in(language_); }

    std::string subtitle() const override {
        return say(cast_.subtitle, language_,
                   {{"w", std::to_string(setup_.white)}, {"b", std::to_string(setup_.black)}});
    }

    std::string task() const override {
        return say({"White and black must change places", "{white:과} {black}의 자리를 바꿔 봅시다"},
                   language_, {{"white", nameOf(Side::white)}, {"black", nameOf(Side::black)}});
    }

    std::string caption(Count move) const override {
        const Proposal proposal = game_->solver().propose(move);
        const bool jump = proposal.move.isJump() && !proposal.move.undo;
        Fields values = fields(move);
        values["verb"] = verbOf(proposal.move);
        // Korean pushes a stone, where English lets it slide by itself.
        values["who"] = say({"{side}", jump || isAlive() ? "{side:이}" : "{side:을}"}, language_, values);
        values["square"] = cast_.square.in(language_);
        if (const std::vector<Side> stuck = game_->rowAfter(move).stuckSides(); !stuck.empty()) {
            return sentence(deadEnd(stuck, jump, values));
        }
        if (proposal.move.undo || proposal.wrongTurn) {
            const Phrase lead =
                proposal.move.undo ? Phrase{"Undo: ", ""} : Phrase{"Wrong turn: ", "잘못된 수: "};
            const Phrase withSquares{"{who} {verb} from {from} to {to}",
                                     "{who} {from}번에서 {to}번으로 {verb}"};
            return lead.in(language_) +
                   say(setup_.wording == Wording::squares ? withSquares : bare, language_, values);
        }
        Phrase phrase = bare;
        if (setup_.wording == Wording::squares) {
            phrase = {"{who} {verb} from {square} {from} to {square} {to}",
                      "{who} {from}번 {square}에서 {to}번 {square:으로} {verb}"};
        } else if (setup_.wording == Wording::runs && jump) {
            values["k"] = std::to_string(streakAround(move));
            phrase = values["k"] == "1" ? Phrase{"{who} {verb} once", "{who} 한 번 {verb}"}
                                        : Phrase{"{who} {verb} {k} times", "{who} {k}번 연달아 {verb}"};
        }
        return sentence(say(phrase, language_, values));
    }

    Fields fields(Count move) const override {
        const Proposal proposal = game_->solver().propose(move);
        const Phrase kind = proposal.move.isJump() ? Phrase{"jump", "뛰어넘기"} : Phrase{"slide", "밀기"};
        return {{"side", nameOf(proposal.side())},
                {"kind", (proposal.move.undo ? Phrase{"undo", "되돌리기"} : kind).in(language_)},
                {"from", std::to_string(proposal.move.from + setup_.numberFrom)},
                {"to", std::to_string(proposal.move.to + setup_.numberFrom)}};
    }

    std::string goal(Count first, Count last) const override {
        const PatternSolver* outline = game_->outline();
        const std::optional<SearchSolver::Effort>& effort = game_->effort();
        if (effort && setup_.deadEnds && first <= effort->lastUndoing) {
            return Phrase{"Trying moves and undoing dead ends", "막히면 되돌리며 길을 찾는 중입니다"}.in(
                language_);
        }
        if (outline == nullptr && !effort) {
            return Phrase{"Following the list of moves", "주어진 순서대로 옮기는 중입니다"}.in(language_);
        }
        if (outline == nullptr || outline->runOf(first).part != outline->runOf(last).part) {
            return Phrase{"The two sides are passing each other", "양쪽이 서로 지나가는 중입니다"}.in(
                language_);
        }
        constexpr std::array<Phrase, 3> goals{
            {{"First half: each run has one jump more", "전반부: 뛰어넘기가 한 번씩 늘어납니다"},
             {"The smaller side works its way through", "수가 적은 쪽이 사이를 빠져나갑니다"},
             {"Second half: each run has one jump fewer", "후반부: 뛰어넘기가 한 번씩 줄어듭니다"}}};
        return goals.at(static_cast<std::size_t>(outline->runOf(first).part)).in(language_);
    }

    std::vector<Column> columns() const override { return countColumns(*game_, language_); }

private:
    static constexpr Phrase bare{"{who} {verb}", "{who} {verb}"};

    bool isAlive() const { return setup_.look != Look::stones; }

    std::string sentence(std::string text) const {
        if (language_ == Language::en) {
            text.front() ^= 0x20;
        }
        return text;
    }

    std::string nameOf(Side side) const {
        return say(side == Side::white ? Phrase{"white", "흰 {noun}"} : Phrase{"black", "검은 {noun}"},
                   language_, {{"noun", std::string(cast_.koreanNoun)}});
    }

    std::string verbOf(Move move) const {
        if (move.undo) {
            return Phrase{"goes back", isAlive() ? "되돌아갑니다" : "되돌립니다"}.in(language_);
        }
        return (move.isJump() ? Phrase{"jumps", "뛰어넘습니다"}
                              : Phrase{"slides", isAlive() ? "건너갑니다" : "밉니다"})
            .in(language_);
    }

    /// The squares are left out, so that the reason fits on a small page.
    std::string deadEnd(const std::vector<Side>& stuck, bool jump, Fields values) const {
        const Phrase pair = stuck.front() == Side::white ? Phrase{"two blacks", "검은색 둘"}
                                                         : Phrase{"two whites", "흰색 둘"};
        values["pair"] = (stuck.size() == 2 ? Phrase{"two pairs", "두 쌍"} : pair).in(language_);
        const char* ifSlides = isAlive() ? "건너가면" : "밀면";
        values["if"] = jump ? "뛰어넘으면" : ifSlides;
        return say({"{who} {verb}. Stuck: {pair} block the way", "{who} {if} 나란한 {pair:이} 길을 막습니다"},
                   language_, values);
    }

    /// How many jumps in a row this one belongs to.
    int streakAround(Count move) const {
        const Proposal own = game_->solver().propose(move);
        const auto continues = [&](Count number) {
            const Proposal proposal = game_->solver().propose(number);
            return proposal.move.isJump() && proposal.move.undo == own.move.undo &&
                   proposal.side() == own.side();
        };
        Count first = move;
        Count last = move;
        while (first > 1 && continues(first - 1)) {
            --first;
        }
        while (last < game_->moveCount() && continues(last + 1)) {
            ++last;
        }
        return static_cast<int>(last - first + 1);
    }

    std::shared_ptr<const Game> game_;
    const Setup& setup_;
    const Cast& cast_;
    Language language_;
};

}  // namespace

std::shared_ptr<const Narrator> makeNarrator(std::shared_ptr<const Game> game, Language language) {
    return std::make_shared<StonesNarrator>(std::move(game), language);
}

}  // namespace reel::stones
