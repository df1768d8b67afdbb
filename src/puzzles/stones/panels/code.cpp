#include <fmt/format.h>

#include "panels/code_panel.h"
#include "puzzles/stones/panels/panels.h"

namespace reel::stones {
namespace {

std::string nameOf(Side side) {
    return side == Side::white ? "white" : "black";
}

Listing patternListing(const Setup& setup, const PatternSolver& solver) {
    const int spare = std::abs(setup.white - setup.black);
    std::vector<std::string> lines{"side = " + nameOf(setup.first), "for k in 1..n:", "  slide(side)",
                                   "  side = other(side)", "  jump(side, k times)"};
    if (spare > 0) {
        lines.insert(lines.begin(), "n = min(whites, blacks)");
        lines.insert(lines.end(), {fmt::format("repeat {} {}:", spare, spare == 1 ? "time" : "times"),
                                   fmt::format("  slide({})",
                                               nameOf(setup.white > setup.black ? Side::white : Side::black)),
                                   "  side = other(side)", "  jump(side, n times)"});
    }
    const int secondLoop = static_cast<int>(lines.size());
    lines.insert(lines.end(),
                 {"for k in n-1..0:", "  side = other(side)", "  slide(side)", "  jump(side, k times)"});

    const std::string n = fmt::format("n={}", std::min(setup.white, setup.black));
    const auto stateAt = [&solver, n, secondLoop, firstLoop = spare > 0 ? 2 : 1](const Instant& instant,
                                                                                 const Theme& /*theme*/) {
        const Run& run = solver.runOf(instant.move);
        const bool sliding = instant.move == run.first;
        const bool second = run.part == Run::Part::secondHalf;
        const int loop = second ? secondLoop : firstLoop + (run.part == Run::Part::middle ? 4 : 0);
        const Side side = sliding && !second ? other(run.jumper) : run.jumper;
        CodeState state{loop + (sliding ? (second ? 2 : 1) : 3), {"side=" + nameOf(side), n}};
        if (run.part != Run::Part::middle) {
            state.variables.insert(state.variables.begin(), fmt::format("k={}", run.jumps));
        }
        return state;
    };
    return {.lines = lines,
            .widestVariables = fmt::format("{0}  side=white  {0}", n),
            .atRest = {n},
            .stateAt = stateAt};
}

/// How many moves lead to a row: a stone advances one square for each move, and one more for each that it
/// jumps.
int depthOf(const Row& row, const Setup& setup) {
    int whites = 0;
    int blacks = 0;
    int depth = 0;
    for (int square = 0; square < row.size(); ++square) {
        if (row.at(square) == Side::white) {
            depth += square - whites++ - blacks;
        } else if (row.at(square) == Side::black) {
            depth += setup.white + 1 + blacks++ - square;
        }
    }
    return depth;
}

Listing searchListing(const Game& game) {
    const auto stateAt = [&game](const Instant& instant, const Theme& /*theme*/) {
        const Setup& setup = game.setup();
        const Move move = game.solver().propose(instant.move).move;
        // An undoing belongs to the call that made the move.
        const Move made = move.undo ? Move{move.to, move.from} : move;
        const int depth = depthOf(game.rowAfter(move.undo ? instant.move : instant.move - 1), setup);
        return CodeState{move.undo ? 5 : 3,
                         {fmt::format("move={}→{}", made.from + setup.numberFrom, made.to + setup.numberFrom),
                          fmt::format("depth={}", depth)}};
    };
    return {.lines = {"search(depth):", "  if solved: stop", "  for each legal move:", "    make(move)",
                      "    search(depth + 1)", "    undo(move)"},
            .widestVariables = "move=10→12  depth=100",
            .atRest = {fmt::format("whites={}", game.setup().white),
                       fmt::format("blacks={}", game.setup().black)},
            .stateAt = stateAt};
}

}  // namespace

std::unique_ptr<const Panel> makeSolverCodePanel(const Game& game, Language /*language*/) {
    const auto* pattern = dynamic_cast<const PatternSolver*>(&game.solver());
    return makeCodePanel(pattern != nullptr ? patternListing(game.setup(), *pattern) : searchListing(game));
}

}  // namespace reel::stones
