#include <fmt/format.h>

#include "panels/code_panel.h"
#include "puzzles/hanoi/binary_solver.h"
#include "puzzles/hanoi/panels/panels.h"

namespace reel::hanoi {
namespace {

std::vector<std::string> recursiveLines(const Setup& setup) {
    if (setup.rules.pegs > 3) {
        return {"hanoi(n, from, to, pegs):",    "  if n = 0: return",          "  k = best_split(n, pegs)",
                "  via = a spare peg",          "  hanoi(k, from, via, pegs)", "  if k = n-1: move(from, to)",
                "  else: hanoi(n-k, from, to,", "              pegs - via)",   "  hanoi(k, via, to, pegs)"};
    }
    if (setup.rules.rule != Rule::classic) {
        return {"hanoi(n, from, to, via):",
                "  if n = 0: return",
                setup.rules.rule == Rule::cyclic ? "  if to = next(from):" : "  if adjacent(from, to):",
                "    hanoi(n-1, from, via, to)",
                "    move(n, from, to)",
                "    hanoi(n-1, via, to, from)",
                "  else:",
                "    hanoi(n-1, from, to, via)",
                "    move(n, from, via)",
                "    hanoi(n-1, to, from, via)",
                "    move(n, via, to)",
                "    hanoi(n-1, from, to, via)"};
    }
    std::vector<std::string> lines{"hanoi(n, from, to, via):", "  if n = 0: return",
                                   "  hanoi(n-1, from, via, to)", "  move(n, from, to)",
                                   "  hanoi(n-1, via, to, from)"};
    if (!setup.journey()) {
        lines.insert(lines.end(), {"for task in shortest_plan:", "  if task is a tower:",
                                   "    hanoi(n, from, to, via)", "  else: move(n, from, to)"});
    }
    return lines;
}

/// The line of `recursiveLines` on which `caller` starts `call`.
int lineOf(const Setup& setup, const Task& caller, const Call& call) {
    if (setup.rules.pegs > 3) {
        return call.part == 1 ? (call.task.single ? 5 : 6) : 4 + 2 * call.part;
    }
    if (setup.rules.rule == Rule::classic) {
        return 2 + call.part;
    }
    return (setup.rules.allowsDirection(caller.move) ? 3 : 7) + call.part;
}

std::vector<std::string> variablesOf(const Setup& setup, int n, Move move) {
    std::vector<std::string> variables{fmt::format("n={}", n), "from=" + setup.label(move.from),
                                       "to=" + setup.label(move.to)};
    if (setup.rules.pegs == 3) {
        variables.push_back("via=" + setup.label(thirdPeg(move.from, move.to)));
    }
    return variables;
}

Listing recursiveListing(const Game& game) {
    const Setup& setup = game.setup();
    const auto stateAt = [&game, &setup](const Instant& instant, const Theme& theme) {
        const std::vector<Call> calls = game.outline()->callsAt(instant.move);
        if (calls.size() == 1) {
            constexpr int plannedMoveLine = 8;
            CodeState state{plannedMoveLine, variablesOf(setup, calls[0].task.largest, calls[0].task.move)};
            state.variables.pop_back();
            return state;
        }
        CodeState state;
        for (std::size_t depth = 1; depth < calls.size(); ++depth) {
            const Task& caller = calls[depth - 1].task;
            state.line = lineOf(setup, caller, calls[depth]);
            state.markers.emplace_back(*state.line, chipOf(theme, caller.largest));
        }
        const Task& running = calls[calls.size() - 2].task;
        state.variables = variablesOf(setup, running.disks(), running.move);
        if (setup.rules.pegs > 3) {
            state.variables.push_back(fmt::format("k={}", game.outline()->partsOf(running).front().disks()));
        }
        return state;
    };
    return {.lines = recursiveLines(setup),
            .widestVariables = fmt::format("n={0}  from={1}  to={1}  via={1}", setup.n,
                                           setup.label(longestMove(setup).from)),
            .markersWanted = std::min(setup.n - 1, 2),
            .stateAt = stateAt};
}

Listing stackListing(const Game& game) {
    const Setup& setup = game.setup();
    const auto stateAt = [&game, &setup](const Instant& instant, const Theme& /*theme*/) {
        const Try tried = triesShown(game, instant).back();
        // Once the disk has landed, `last` is the peg that it landed on.
        const Count made = movesMade(instant);
        const std::string last = made == 0 ? "none" : setup.label(game.solver().propose(made).move.to);
        // The tests stand in the order of the verdicts.
        return CodeState{
            3 + static_cast<int>(tried.verdict) + (made == instant.move ? 1 : 0),
            {"from=" + setup.label(tried.move.from), "to=" + setup.label(tried.move.to), "last=" + last}};
    };
    return {
        .lines = {"last = none", fmt::format("until {} holds all n:", setup.label(setup.goal.pegOf(1))),
                  "  for from, to in order:", "    skip if from = last", "    skip if from is empty",
                  "    skip if too large", "    push(to, pop(from))", "    last = to; break"},
        .widestVariables = fmt::format("from={0}  to={0}  last=none", setup.label(longestMove(setup).from)),
        .stateAt = stateAt};
}

Listing binaryListing(const Game& game) {
    const Setup& setup = game.setup();
    const int from = setup.start.pegOf(1);
    const int to = setup.goal.pegOf(1);
    const auto turn = [&](int second) {
        return fmt::format("    move d along {0}→{1}→{2}→{0}", setup.label(from), setup.label(second),
                           setup.label(thirdPeg(from, second)));
    };
    const auto stateAt = [&game](const Instant& instant, const Theme& /*theme*/) {
        const int disk = game.solver().propose(instant.move).disk();
        const int n = game.setup().n;
        return CodeState{
            (n - disk) % 2 == 0 ? 3 : 5,
            {"k=" + shortCount(instant.move), fmt::format("d={}", disk), fmt::format("n={}", n)}};
    };
    return {.lines = {"for k in 1..2^n - 1:", "  d = 1 + trailing 0s of k", "  if n - d is even:", turn(to),
                      "  else:", turn(thirdPeg(from, to))},
            .stateAt = stateAt};
}

}  // namespace

std::unique_ptr<const Panel> makeSolverCodePanel(const Game& game, Language /*language*/) {
    const Solver* solver = &game.solver();
    Listing listing = dynamic_cast<const StackSolver*>(solver) != nullptr    ? stackListing(game)
                      : dynamic_cast<const BinarySolver*>(solver) != nullptr ? binaryListing(game)
                                                                             : recursiveListing(game);
    listing.atRest = {fmt::format("n={}", game.setup().n)};
    return makeCodePanel(std::move(listing));
}

}  // namespace reel::hanoi
