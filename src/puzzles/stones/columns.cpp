#include "puzzles/stones/columns.h"

#include <fmt/format.h>

namespace reel::stones {
namespace {

struct Tally {
    Count slides = 0;
    Count jumps = 0;

    void add(Move move) { ++(move.isJump() ? jumps : slides); }
};

}  // namespace

std::vector<Column> countColumns(const Game& game, Language language) {
    const Setup& setup = game.setup();
    const PatternSolver* outline = game.outline();
    Tally whole;
    Tally firstHalf;
    Tally secondHalf;
    const std::vector<Move> moves = game.solver().standingMoves();
    for (Count number = 1; number <= moves.size(); ++number) {
        const Move move = moves[number - 1];
        whole.add(move);
        if (outline != nullptr) {
            (outline->runOf(number).part == Run::Part::firstHalf ? firstHalf : secondHalf).add(move);
        }
    }

    const bool bySolver = outline != nullptr || game.effort();
    const bool equalSides = setup.white == setup.black;
    const bool followsN = equalSides && setup.white == setup.n && bySolver;
    std::vector<Column> columns;
    const auto add = [&](const char* name, Phrase heading, Count value, const char* formula) {
        columns.push_back(
            {name, heading.in(language), groupDigits(std::to_string(value)), followsN ? formula : ""});
    };
    add("n", equalSides && setup.white == setup.n ? Phrase{"pairs", "쌍"} : Phrase{"n", "n"}, setup.n, "n");
    constexpr std::array<Phrase, 3> pieces{{{"stones", "돌"}, {"people", "사람"}, {"frogs", "개구리"}}};
    add("pieces", pieces.at(static_cast<std::size_t>(setup.look)), setup.white + setup.black, "2n");
    add("moves", {"moves", "이동 횟수"}, moves.size(), "n(n + 2)");
    add("slides", {"slides", "밀기"}, whole.slides, "2n");
    add("jumps", {"jumps", "뛰어넘기"}, whole.jumps, "n²");
    if (const std::optional<SearchSolver::Effort>& effort = game.effort()) {
        add("tried", {"moves tried", "시도한 이동"}, effort->tried, "");
        add("undone", {"moves undone", "되돌린 이동"}, effort->undone, "");
        add("dead_ends", {"dead ends", "막다른 길"}, effort->deadEnds, "");
    }
    if (!bySolver) {
        return columns;
    }
    columns.push_back({"pattern", Phrase{"pattern", "규칙"}.in(language),
                       equalSides ? fmt::format("{0}² + 2 × {0}", setup.white)
                                  : fmt::format("{0} × {1} + {0} + {1}", setup.white, setup.black),
                       followsN ? "n² + 2n" : ""});
    if (equalSides && outline != nullptr) {
        add("first_slides", {"first half\nslides", "전반부\n밀기"}, firstHalf.slides, "n");
        add("first_jumps", {"first half\njumps", "전반부\n뛰어넘기"}, firstHalf.jumps, "n(n + 1)/2");
        add("second_slides", {"second half\nslides", "후반부\n밀기"}, secondHalf.slides, "n");
        add("second_jumps", {"second half\njumps", "후반부\n뛰어넘기"}, secondHalf.jumps, "n(n − 1)/2");
    }
    return columns;
}

}  // namespace reel::stones
