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

/// Goes through `recursiveLines` as they run.
class RecursionNarrator {
public:
    explicit RecursionNarrator(Teller& teller)
        : teller_(teller), towers_(teller.game.rules<Towers>()), recursion_(*recursionOf(teller.game)) {}

    void run() {
        if (towers_.journey()) {
            tower(recursion_.tasks().front(), 0, 0);
            return;
        }
        enum Line { loop = 5, test, calling, moving };
        for (const Task& task : recursion_.tasks()) {
            if (task.disks() == 0 || teller_.skips(recursion_.countOf(task))) {
                continue;
            }
            teller_.variables = variablesOf(towers_, task.largest, task.move);
            teller_.line(loop, {"hanoi.run.next_task"});
            teller_.line(test, {task.single ? "hanoi.run.is_single" : "hanoi.run.is_tower", fieldsOf(task)});
            if (task.single) {
                teller_.move(moving);
            } else {
                tower(task, calling, 1);
            }
        }
    }

private:
    std::vector<Field> fieldsOf(const Task& task) const {
        return {{"n", task.disks()},
                {"from", towers_.label(task.move.from)},
                {"to", towers_.label(task.move.to)},
                {"k", recursion_.countOf(task)},
                {"call", callText(towers_, task).front()}};
    }

    void tower(const Task& task, int callerLine, int level) {
        const Count moves = recursion_.countOf(task);
        if (teller_.skips(moves)) {
            return;
        }
        const std::vector<Field> fields = fieldsOf(task);
        const OpenCall call{callText(towers_, task), task.disks() > 0 ? task.largest : 0, moves};
        if (teller_.packs(level, moves)) {
            teller_.push(call, callerLine);
            teller_.block(moves,
                          {.caption = {"hanoi.block.caption", fields},
                           .line = callerLine,
                           .brief = {"hanoi.block.brief", fields},
                           .piece = task.largest,
                           .load = Event::Load{task.move, task.disks(), {"hanoi.block.label", fields}}});
            teller_.pop();
            return;
        }
        if (level > 0) {
            teller_.line(callerLine, {"hanoi.run.waiting", fields});
        }
        const std::vector<std::string> variables = variablesOf(towers_, task.disks(), task.move);
        teller_.variables = variables;
        teller_.enter(call, callerLine, 0,
                      {task.disks() > 0 ? "hanoi.run.call" : "hanoi.run.call_none", fields});
        if (task.disks() == 0) {
            teller_.leave(1, {"hanoi.run.base"});
            return;
        }
        teller_.line(1, {"hanoi.run.not_base", fields});
        const std::vector<Task> parts = recursion_.partsOf(task);
        choose(task, parts.front());
        int line = 0;
        for (int part = 0; part < std::ssize(parts); ++part) {
            line = lineOf(towers_, task, {.task = parts[part], .part = part});
            if (parts[part].single) {
                teller_.move(line);
            } else {
                tower(parts[part], line, level + 1);
                teller_.variables = variables;
            }
        }
        teller_.leave(line, {"hanoi.run.done", fields});
    }

    /// The lines in which a variant decides how to divide a tower.
    void choose(const Task& task, const Task& firstPart) {
        if (towers_.pegs > 3) {
            teller_.line(2, {"hanoi.run.split", {{"k", firstPart.disks()}}});
            teller_.line(3, {"hanoi.run.spare", {{"to", towers_.label(firstPart.move.to)}}});
        } else if (towers_.rule != Rule::classic) {
            teller_.line(2, {towers_.allowsDirection(task.move) ? "hanoi.run.direct" : "hanoi.run.detour",
                             fieldsOf(task)});
        }
    }

    Teller& teller_;
    const Towers& towers_;
    const Recursion& recursion_;
};

void runStacks(Teller& teller) {
    enum Line { start, loop, next, firstTest, pushing = firstTest + 3, remembering };
    constexpr std::array<Objection, 3> tests{justReceived, emptySource, ontoSmaller};
    const Game& game = teller.game;
    const auto& towers = game.rules<Towers>();
    const Field goal{"to", towers.label(towers.goal[0])};
    teller.variables = {"last=none"};
    teller.line(start, {"hanoi.stack.start"});
    for (teller.skipToFirstShown(); teller.done() < game.moveCount() && !teller.isOver();) {
        const Step step = game.step(teller.done() + 1);
        const std::string last =
            "last=" + (step.number == 1 ? "none" : towers.label(game.step(step.number - 1).move.to));
        teller.variables = {last};
        teller.line(loop, {"hanoi.stack.unfinished", {goal}});
        int judged = 0;
        for (const Try& tried : game.solution().tries(game, step.number)) {
            const std::vector<Field> fields = towers.describe(step.before, tried.move).fields;
            const auto passing = [&](int line, const char* caption) {
                teller.add({.caption = {caption, fields}, .line = line, .tries = judged});
            };
            teller.variables = {"from=" + towers.label(tried.move.from), "to=" + towers.label(tried.move.to),
                                last};
            passing(next, "hanoi.stack.next");
            int test = 0;
            for (; test < 2 && tried.objection != tests.at(test); ++test) {
                passing(firstTest + test, test == 0 ? "hanoi.stack.not_last" : "hanoi.stack.not_empty");
            }
            teller.add({.kind = Event::Kind::attempt,
                        .caption = game.verdictOn(step.before, tried),
                        .line = firstTest + test,
                        .tries = ++judged});
        }
        teller.move(pushing);
        teller.variables.back() = "last=" + towers.label(step.move.to);
        teller.line(remembering, {"hanoi.stack.remember", {{"to", towers.label(step.move.to)}}});
    }
    teller.line(loop, {"hanoi.stack.finished", {goal}});
}

void runCounter(Teller& teller) {
    enum Line { loop, zeros, test, evenMove, otherwise, oddMove };
    const Game& game = teller.game;
    const int n = game.summary().n;
    for (teller.skipToFirstShown(); teller.done() < game.moveCount() && !teller.isOver();) {
        const Count k = teller.done() + 1;
        const int disk = diskOf(game.step(k));
        const bool even = (n - disk) % 2 == 0;
        teller.variables = {"k=" + shortCount(k), fmt::format("n={}", n)};
        teller.line(loop, {"hanoi.counter.next", {{"k", k}}});
        teller.variables.insert(teller.variables.begin() + 1, fmt::format("d={}", disk));
        teller.line(zeros, {"hanoi.counter.zeros", {{"zeros", disk - 1}, {"disk", disk}}});
        teller.line(test, {even ? "hanoi.counter.even" : "hanoi.counter.odd", {{"n", n}, {"disk", disk}}});
        teller.move(even ? evenMove : oddMove);
    }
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

Wordings callText(const Towers& towers, const Task& task) {
    const std::string pegs = arrowText(towers, task.move, ", ");
    const std::string brief = arrowText(towers, task.move, "→");
    if (task.single) {
        return {
            towers.pegs > 3 ? fmt::format("move({})", pegs) : fmt::format("move({}, {})", task.largest, pegs),
            "move " + brief, brief};
    }
    const std::string via =
        towers.pegs > 3 ? "" : ", " + towers.label(thirdPeg(task.move.from, task.move.to));
    return {fmt::format("hanoi({}, {}{})", task.disks(), pegs, via), "hanoi " + brief, brief};
}

Program recursiveProgram(const Towers& towers) {
    return {
        recursiveLines(towers),
        pointOfRecursion,
        {fmt::format("n={}", towers.n)},
        fmt::format("n={0}  from={1}  to={1}  via={1}", towers.n, towers.label(towers.longestMove().from)),
        std::min(towers.n, 2),
        [](Teller& teller) { RecursionNarrator(teller).run(); },
        true,
        true};
}

Program stackProgram(const Towers& towers) {
    return {{"last = none", fmt::format("until {} holds all n:", towers.label(towers.goal[0])),
             "  for from, to in order:", "    skip if from = last", "    skip if from is empty",
             "    skip if too large", "    push(to, pop(from))", "    last = to; break"},
            pointOfStacks,
            {fmt::format("n={}", towers.n)},
            fmt::format("from={0}  to={0}  last=none", towers.label(towers.longestMove().from)),
            0,
            runStacks,
            true};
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
            {fmt::format("n={}", towers.n)},
            "",
            0,
            runCounter};
}

}  // namespace reel::hanoi
