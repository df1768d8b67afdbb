#include <fmt/format.h>

#include "puzzles/hanoi/panels/panels.h"

namespace reel::hanoi {
namespace {

std::vector<std::string> recursiveLines(const Towers& towers) {
    if (towers.pegs > 3) {
        return {"hanoi(n, from, to, pegs):",    "  if n = 0: return",          "  k = best_split(n, pegs)",
                "  via = a spare peg",          "  hanoi(k, from, via, pegs)", "  if k = n-1: move(from, to)",
                "  else: hanoi(n-k, from, to,", "              pegs - via)",   "  hanoi(k, via, to, pegs)"};
    }
    if (towers.rule != Rule::classic) {
        return {"hanoi(n, from, to, via):",
                "  if n = 0: return",
                towers.rule == Rule::cyclic ? "  if to = next(from):" : "  if adjacent(from, to):",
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
    if (!towers.journey()) {
        lines.insert(lines.end(), {"for task in shortest_plan:", "  if task is a tower:",
                                   "    hanoi(n, from, to, via)", "  else: move(n, from, to)"});
    }
    return lines;
}

/// The line of `recursiveLines` on which `caller` starts `call`.
int lineOf(const Towers& towers, const Task& caller, const Call& call) {
    if (towers.pegs > 3) {
        return call.part == 1 ? (call.task.single ? 5 : 6) : 4 + 2 * call.part;
    }
    if (towers.rule == Rule::classic) {
        return 2 + call.part;
    }
    return (towers.allowsDirection(caller.move) ? 3 : 7) + call.part;
}

std::vector<std::string> variablesOf(const Towers& towers, int n, Move move) {
    std::vector<std::string> variables{fmt::format("n={}", n), "from=" + towers.label(move.from),
                                       "to=" + towers.label(move.to)};
    if (towers.pegs == 3) {
        variables.push_back("via=" + towers.label(thirdPeg(move.from, move.to)));
    }
    return variables;
}

Program::Point pointOfRecursion(const Game& game, const Step& step, double /*progress*/) {
    const auto& towers = game.rules<Towers>();
    const std::vector<Call> calls = recursionOf(game)->callsAt(step.number);
    if (calls.size() == 1) {
        constexpr int plannedMoveLine = 8;
        Program::Point point{plannedMoveLine, variablesOf(towers, calls[0].task.largest, calls[0].task.move)};
        point.variables.pop_back();
        return point;
    }
    Program::Point point;
    for (std::size_t depth = 1; depth < calls.size(); ++depth) {
        const Task& caller = calls[depth - 1].task;
        point.line = lineOf(towers, caller, calls[depth]);
        point.markers.emplace_back(*point.line, caller.largest);
    }
    const Task& running = calls[calls.size() - 2].task;
    point.variables = variablesOf(towers, running.disks(), running.move);
    if (towers.pegs > 3) {
        point.variables.push_back(fmt::format("k={}", recursionOf(game)->partsOf(running).front().disks()));
    }
    return point;
}

Program::Point pointOfStacks(const Game& game, const Step& step, double progress) {
    const auto& towers = game.rules<Towers>();
    // Once the disk has landed, `last` is the peg that it landed on.
    const bool landed = progress >= 1;
    const Count made = step.number - (landed ? 0 : 1);
    constexpr std::array<Objection, 4> testsByLine{justReceived, emptySource, ontoSmaller, ""};
    const auto test = std::ranges::find(testsByLine, step.objection) - testsByLine.begin();
    return {3 + test + (landed ? 1 : 0),
            {"from=" + towers.label(step.move.from), "to=" + towers.label(step.move.to),
             "last=" + (made == 0 ? "none" : towers.label(game.step(made).move.to))}};
}

Program::Point pointOfCounter(const Game& game, const Step& step, double /*progress*/) {
    const int n = game.summary().n;
    return {(n - diskOf(step)) % 2 == 0 ? 3 : 5,
            {"k=" + shortCount(step.number), fmt::format("d={}", diskOf(step)), fmt::format("n={}", n)}};
}

}  // namespace

Program recursiveProgram(const Towers& towers) {
    return {
        recursiveLines(towers),
        pointOfRecursion,
        {fmt::format("n={}", towers.n)},
        fmt::format("n={0}  from={1}  to={1}  via={1}", towers.n, towers.label(towers.longestMove().from)),
        std::min(towers.n - 1, 2)};
}

Program stackProgram(const Towers& towers) {
    return {{"last = none", fmt::format("until {} holds all n:", towers.label(towers.goal[0])),
             "  for from, to in order:", "    skip if from = last", "    skip if from is empty",
             "    skip if too large", "    push(to, pop(from))", "    last = to; break"},
            pointOfStacks,
            {fmt::format("n={}", towers.n)},
            fmt::format("from={0}  to={0}  last=none", towers.label(towers.longestMove().from))};
}

Program binaryProgram(const Towers& towers) {
    const int from = towers.first[0];
    const int to = towers.goal[0];
    const auto turn = [&](int second) {
        return fmt::format("    move d along {0}→{1}→{2}→{0}", towers.label(from), towers.label(second),
                           towers.label(thirdPeg(from, second)));
    };
    return {{"for k in 1..2^n - 1:", "  d = 1 + trailing 0s of k", "  if n - d is even:", turn(to),
             "  else:", turn(thirdPeg(from, to))},
            pointOfCounter,
            {fmt::format("n={}", towers.n)}};
}

}  // namespace reel::hanoi
