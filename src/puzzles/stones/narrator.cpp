#include "puzzles/stones/narrator.h"

#include "puzzles/stones/columns.h"

namespace reel::stones {
namespace {

class StonesNarrator : public Narrator {
public:
    StonesNarrator(std::shared_ptr<const Game> game, Language language)
        : game_(std::move(game)), setup_(game_->setup()), language_(language) {}

    std::string title() const override {
        return (people() ? Phrase{"Changing places", "자리 바꾸기"}
                         : Phrase{"Swapping the stones", "돌 자리 바꾸기"})
            .in(language_);
    }

    std::string subtitle() const override {
        return say(people() ? Phrase{"{w} in white, {b} in black", "흰 팀 {w}명, 검은 팀 {b}명"}
                            : Phrase{"{w} white, {b} black", "흰 돌 {w}개, 검은 돌 {b}개"},
                   language_, {{"w", std::to_string(setup_.white)}, {"b", std::to_string(setup_.black)}});
    }

    std::string task() const override {
        return say({"White and black must change places", "{white:과} {black}의 자리를 바꿔 봅시다"},
                   language_, {{"white", nameOf(Side::white)}, {"black", nameOf(Side::black)}});
    }

    std::string caption(Count move) const override {
        const bool jump = game_->solver().propose(move).move.isJump();
        Fields values = fields(move);
        if (language_ == Language::en) {
            values["side"].front() ^= 0x20;
        }
        values["verb"] = verbOf(jump);
        // Korean pushes a stone, where English lets it slide by itself.
        values["who"] = say({"{side}", jump || people() ? "{side:이}" : "{side:을}"}, language_, values);
        values["square"] = (people() ? Phrase{"square", "발판"} : Phrase{"square", "칸"}).in(language_);
        if (setup_.wording == Wording::squares) {
            return say({"{who} {verb} from square {from} to square {to}",
                        "{who} {from}번 {square}에서 {to}번 {square:으로} {verb}"},
                       language_, values);
        }
        if (setup_.wording == Wording::runs && jump) {
            values["k"] = std::to_string(streakAround(move));
            return say(values["k"] == "1" ? Phrase{"{who} {verb} once", "{who} 한 번 {verb}"}
                                          : Phrase{"{who} {verb} {k} times", "{who} {k}번 연달아 {verb}"},
                       language_, values);
        }
        return values["who"] + " " + values["verb"];
    }

    Fields fields(Count move) const override {
        const Proposal proposal = game_->solver().propose(move);
        const Phrase kind = proposal.move.isJump() ? Phrase{"jump", "뛰어넘기"} : Phrase{"slide", "밀기"};
        return {{"side", nameOf(proposal.side())},
                {"kind", kind.in(language_)},
                {"from", std::to_string(proposal.move.from + setup_.numberFrom)},
                {"to", std::to_string(proposal.move.to + setup_.numberFrom)}};
    }

    std::string goal(Count first, Count last) const override {
        const PatternSolver* outline = game_->outline();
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
    bool people() const { return setup_.look == Look::people; }

    std::string nameOf(Side side) const {
        return (side == Side::white ? Phrase{"white", people() ? "흰 팀" : "흰 돌"}
                                    : Phrase{"black", people() ? "검은 팀" : "검은 돌"})
            .in(language_);
    }

    std::string verbOf(bool jump) const {
        return (jump ? Phrase{"jumps", "뛰어넘습니다"} : Phrase{"slides", people() ? "건너갑니다" : "밉니다"})
            .in(language_);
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
    Language language_;
};

}  // namespace

std::shared_ptr<const Narrator> makeNarrator(std::shared_ptr<const Game> game, Language language) {
    return std::make_shared<StonesNarrator>(std::move(game), language);
}

}  // namespace reel::stones
