#include <fmt/format.h>

#include "puzzles/hanoi/panels/panels.h"

// The pseudo-code of the three solvers, and how each goes through it.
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

/// A task as it is written in the `calls` panel, from the fullest wording to the shortest.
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

/// Goes through `recursiveLines` as they run.
class RecursionWalk {
public:
    explicit RecursionWalk(RunLog& log)
        : log_(log), towers_(log.game.rules<Towers>()), recursion_(*recursionOf(log.game)) {}

    void run() {
        if (towers_.journey()) {
            tower(recursion_.tasks().front(), 0, 0, 0);
            return;
        }
        enum Line { loop = 5, test, calling, moving };
        for (const Task& task : recursion_.tasks()) {
            if (task.disks() == 0 || log_.skips(recursion_.countOf(task))) {
                continue;
            }
            log_.variables = variablesOf(towers_, task.largest, task.move);
            log_.line(loop, {"hanoi.run.next_task"});
            log_.line(test, {task.single ? "hanoi.run.is_single" : "hanoi.run.is_tower", fieldsOf(task)});
            if (task.single) {
                log_.variables.pop_back();
                log_.move(moving, callOf(task, 0));
            } else {
                tower(task, calling, 1, 0);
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

    OpenCall callOf(const Task& task, int part) const {
        return {.text = callText(towers_, task),
                .piece = task.disks() > 0 ? task.largest : 0,
                .moves = recursion_.countOf(task),
                .part = part};
    }

    void tower(const Task& task, int callerLine, int level, int ownPart) {
        const Count moves = recursion_.countOf(task);
        if (log_.skips(moves)) {
            return;
        }
        const std::vector<Field> fields = fieldsOf(task);
        OpenCall call = callOf(task, ownPart);
        if (log_.packs(level, moves)) {
            log_.push(call, callerLine);
            log_.block(callerLine, moves,
                       {.caption = {"hanoi.block.caption", fields},

                        .brief = {"hanoi.block.brief", fields},
                        .piece = task.largest,
                        .load = Beat::Load{task.move, task.disks(), {"hanoi.block.label", fields}}});
            log_.pop();
            return;
        }
        if (level > 0) {
            log_.line(callerLine, {"hanoi.run.waiting", fields});
        }
        const std::vector<Task> parts = task.disks() > 0 ? recursion_.partsOf(task) : std::vector<Task>{};
        // Where calls are no steps, the stack says how far each has come.
        call.parts = log_.isPlain() ? static_cast<int>(parts.size()) : 0;
        log_.variables = variablesOf(towers_, task.disks(), task.move);
        log_.enter(call, callerLine, 0,
                   {task.disks() > 0 ? "hanoi.run.call" : "hanoi.run.call_none", fields});
        if (task.disks() == 0) {
            log_.leave(1, {"hanoi.run.base"});
            return;
        }
        log_.line(1, {"hanoi.run.not_base", fields});
        choose(task, parts.front());
        const std::vector<std::string> variables = log_.variables;
        int line = 0;
        for (int part = 0; part < std::ssize(parts); ++part) {
            line = lineOf(towers_, task, {.task = parts[part], .part = part});
            if (parts[part].single) {
                log_.move(line, callOf(parts[part], part));
            } else {
                tower(parts[part], line, level + 1, part);
                log_.variables = variables;
            }
        }
        log_.leave(line, {"hanoi.run.done", fields});
    }

    /// The lines in which a variant decides how to divide a tower.
    void choose(const Task& task, const Task& firstPart) {
        if (towers_.pegs > 3) {
            log_.line(2, {"hanoi.run.split", {{"k", firstPart.disks()}}});
            log_.variables.push_back(fmt::format("k={}", firstPart.disks()));
            log_.line(3, {"hanoi.run.spare", {{"to", towers_.label(firstPart.move.to)}}});
        } else if (towers_.rule != Rule::classic) {
            log_.line(2, {towers_.allowsDirection(task.move) ? "hanoi.run.direct" : "hanoi.run.detour",
                          fieldsOf(task)});
        }
    }

    RunLog& log_;
    const Towers& towers_;
    const Recursion& recursion_;
};

void walkStacks(RunLog& log) {
    enum Line { start, loop, next, firstTest, pushing = firstTest + 3, remembering };
    constexpr std::array<Objection, 3> tests{justReceived, emptySource, ontoSmaller};
    const Game& game = log.game;
    const auto& towers = game.rules<Towers>();
    const Field goal{"to", towers.label(towers.goal[0])};
    log.variables = {"last=none"};
    log.line(start, {"hanoi.stack.start"});
    for (log.skipToFirstShown(); log.hasMovesLeft();) {
        const Step step = game.step(log.done() + 1);
        const std::string last =
            "last=" + (step.number == 1 ? "none" : towers.label(game.step(step.number - 1).move.to));
        log.variables = {last};
        log.line(loop, {"hanoi.stack.unfinished", {goal}});
        int judged = 0;
        for (const Try& tried : triesFor(game, step.number)) {
            const std::vector<Field> fields = towers.describe(step.before, tried.move).fields;
            const auto passing = [&](int line, const char* caption) {
                log.add(line, {.kind = Beat::Kind::line, .caption = {caption, fields}, .tries = judged});
            };
            log.variables = {"from=" + towers.label(tried.move.from), "to=" + towers.label(tried.move.to),
                             last};
            passing(next, "hanoi.stack.next");
            int test = 0;
            for (; test < 2 && tried.objection != tests.at(test); ++test) {
                passing(firstTest + test, test == 0 ? "hanoi.stack.not_last" : "hanoi.stack.not_empty");
            }
            // Where the tests are no steps, one that passes them all is seen to get through.
            const bool getsThrough = tried.objection.empty() && !log.shows(Detail::lines);
            log.add(getsThrough ? pushing : firstTest + test, attemptOf(game, step, tried, ++judged));
        }
        log.move(pushing);
        log.variables.back() = "last=" + towers.label(step.move.to);
        log.land(remembering, {"hanoi.stack.remember", {{"to", towers.label(step.move.to)}}});
    }
    log.line(loop, {"hanoi.stack.finished", {goal}});
}

void walkCounter(RunLog& log) {
    enum Line { loop, zeros, test, evenMove, otherwise, oddMove };
    const Game& game = log.game;
    const int n = game.summary().n;
    for (log.skipToFirstShown(); log.hasMovesLeft();) {
        const Count k = log.done() + 1;
        const int disk = diskOf(game.step(k));
        const bool even = (n - disk) % 2 == 0;
        log.variables = {"k=" + shortCount(k), fmt::format("n={}", n)};
        log.line(loop, {"hanoi.counter.next", {{"k", k}}});
        log.variables.insert(log.variables.begin() + 1, fmt::format("d={}", disk));
        log.line(zeros, {"hanoi.counter.zeros", {{"zeros", disk - 1}, {"disk", disk}}});
        log.line(test, {even ? "hanoi.counter.even" : "hanoi.counter.odd", {{"n", n}, {"disk", disk}}});
        log.move(even ? evenMove : oddMove);
    }
}

}  // namespace

Beat attemptOf(const Game& game, const Step& step, const Try& tried, int judged) {
    Message caption{"play.try_allowed", {{"move", game.shortText(step.before, tried.move, " → ")}}};
    if (!tried.objection.empty()) {
        caption.key = "play.try_refused";
        caption.fields.emplace_back("why", Message{std::string(tried.objection),
                                                   game.rules().describe(step.before, tried.move).fields});
    }
    return {.kind = Beat::Kind::attempt,
            .caption = std::move(caption),
            .aside = Step{Step::Kind::attempt, step.number, step.before, step.before, tried.move,
                          tried.objection, step.depth},
            .tries = judged};
}

Pseudocode recursiveCode(const Towers& towers) {
    return {.lines = recursiveLines(towers),
            .walk = [](RunLog& log) { RecursionWalk(log).run(); },
            .atRest = {fmt::format("n={}", towers.n)},
            .hasCalls = true,
            .isPlan = true};
}

Pseudocode stackCode(const Towers& towers) {
    return {.lines = {"last = none", fmt::format("until {} holds all n:", towers.label(towers.goal[0])),
                      "  for from, to in order:", "    skip if from = last", "    skip if from is empty",
                      "    skip if too large", "    push(to, pop(from))", "    last = to; break"},
            .walk = walkStacks,
            .atRest = {fmt::format("n={}", towers.n)},
            .hasCalls = true};
}

Pseudocode binaryCode(const Towers& towers) {
    const int from = towers.first[0];
    const int to = towers.goal[0];
    const auto turn = [&](int second) {
        return fmt::format("    move d along {0}→{1}→{2}→{0}", towers.label(from), towers.label(second),
                           towers.label(thirdPeg(from, second)));
    };
    return {{"for k in 1..2^n - 1:", "  d = 1 + trailing 0s of k", "  if n - d is even:", turn(to),
             "  else:", turn(thirdPeg(from, to))},
            walkCounter,
            {fmt::format("n={}", towers.n)}};
}

}  // namespace reel::hanoi
