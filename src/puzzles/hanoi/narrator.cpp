#include "puzzles/hanoi/narrator.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reel::hanoi {
namespace {

class HanoiNarrator : public Narrator {
public:
    HanoiNarrator(std::shared_ptr<const Game> game, Language language)
        : game_(std::move(game)), setup_(game_->setup()), language_(language) {}

    std::string title() const override { return Phrase{"Tower of Hanoi", "하노이의 탑"}.in(language_); }

    std::string subtitle() const override {
        std::string text =
            say({"{n} {n:disk|disks}", "원반 {n}개"}, language_, {{"n", std::to_string(setup_.n)}});
        if (setup_.rules.pegs > 3) {
            text +=
                say({", {p} pegs", ", 기둥 {p}개"}, language_, {{"p", std::to_string(setup_.rules.pegs)}});
        }
        if (setup_.rules.rule == Rule::adjacent) {
            text += Phrase{", neighbouring pegs only", ", 이웃한 기둥으로만"}.in(language_);
        } else if (setup_.rules.rule == Rule::cyclic) {
            text += Phrase{", one way round", ", 한 방향으로만"}.in(language_);
        }
        return text;
    }

    std::string task() const override {
        const std::optional<Move> journey = setup_.journey();
        if (const std::optional<int> peg = setup_.goalPeg(); peg && !journey) {
            return say({"Gather every disk on {to}", "원반을 모두 {to}에 모아 봅시다"}, language_,
                       {{"to", setup_.label(*peg)}});
        }
        if (!journey) {
            return Phrase{"Bring every disk to its goal", "원반을 모두 목표 위치로 옮겨 봅시다"}.in(
                language_);
        }
        return say({"Move the {disk:disk|whole tower} from {from} to {to}",
                    "{disk:원반을|탑 전체를} {from}에서 {to:으로} 옮겨 봅시다"},
                   language_, fieldsOf(setup_.n, *journey));
    }

    std::string caption(Count move) const override {
        return say({"Move disk {disk} from {from} to {to}", "{disk}번 원반을 {from}에서 {to:으로} 옮깁니다"},
                   language_, fields(move));
    }

    Fields fields(Count move) const override {
        const Proposal proposal = game_->solver().propose(move);
        return fieldsOf(proposal.disk(), proposal.move);
    }

    std::string goal(Count first, Count last) const override {
        if (game_->outline() == nullptr) {
            return Phrase{"Following the list of moves", "주어진 순서대로 옮기는 중입니다"}.in(language_);
        }
        const std::optional<Call> call = game_->callAround(first, last);
        if (!call) {
            return Phrase{"Moving the disks towards the goal", "원반을 목표 위치로 옮기는 중입니다"}.in(
                language_);
        }
        const Task& task = call->task;
        Fields fields = fieldsOf(task.largest, task.move);
        if (task.disks() > 1) {
            fields["disk"] = fmt::format("{}–{}", task.smallest, task.largest);
        }
        fields["n"] = std::to_string(task.disks());
        return say({"Moving {n:disk|disks} {disk} from {from} to {to}",
                    "{disk}번 원반을 {from}에서 {to:으로} 옮기는 중입니다"},
                   language_, fields);
    }

    std::vector<Column> columns() const override {
        const std::string n = std::to_string(setup_.n);
        const int base = powerBase();
        const std::string formula = base == 0 ? "" : fmt::format("{}ⁿ − 1", base);
        const std::string pattern =
            base == 0 ? sumOfParts() : fmt::format("{}{} − 1", base, superscript(setup_.n));
        return {
            {"n", "n", n, "n"},
            {"pieces", Phrase{"disks", "원반"}.in(language_), n, "n"},
            {"moves", Phrase{"moves", "이동 횟수"}.in(language_),
             groupDigits(std::to_string(game_->moveCount())), formula},
            {"pattern", Phrase{"pattern", "규칙"}.in(language_), pattern, formula},
            {"parts", Phrase{"parts", "나누어 보면"}.in(language_), sumOfParts(),
             base == 2 ? "T(n − 1) + 1 + T(n − 1)" : ""},
        };
    }

private:
    Fields fieldsOf(int disk, Move move) const {
        return {
            {"disk", std::to_string(disk)}, {"from", setup_.label(move.from)}, {"to", setup_.label(move.to)}};
    }

    /// b where the count is bⁿ − 1, else 0.
    int powerBase() const {
        const std::optional<Move> journey = setup_.journey();
        if (game_->outline() == nullptr || !journey || setup_.rules.pegs != 3) {
            return 0;
        }
        if (setup_.rules.rule == Rule::adjacent && !setup_.rules.allowsDirection(*journey)) {
            return 3;
        }
        return setup_.isStandard() ? 2 : 0;
    }

    /// "7 + 1 + 7": the moves of each part of the recursion's top level.
    std::string sumOfParts() const {
        const RecursiveSolver* outline = game_->outline();
        if (outline == nullptr) {
            return std::to_string(game_->moveCount());
        }
        std::vector<std::string> terms;
        for (const Task& part :
             setup_.journey() ? outline->partsOf(outline->plan().front()) : outline->plan()) {
            if (setup_.journey() || part.disks() > 0) {
                terms.push_back(groupDigits(std::to_string(outline->countOf(part))));
            }
        }
        return fmt::format("{}", fmt::join(terms, " + "));
    }

    std::shared_ptr<const Game> game_;
    const Setup& setup_;
    Language language_;
};

}  // namespace

std::shared_ptr<const Narrator> makeNarrator(std::shared_ptr<const Game> game, Language language) {
    return std::make_shared<HanoiNarrator>(std::move(game), language);
}

}  // namespace reel::hanoi
