#include <fmt/format.h>

#include "puzzles/stones/panels/panels.h"

namespace reel::stones {
namespace {

/// Goes through the pattern's code as it runs.
struct PatternNarrator {
    int firstLoop = 0;
    int secondLoop = 0;
    std::string n;

    int loopOf(const Run& run) const {
        return run.part == Run::Part::secondHalf ? secondLoop
                                                 : firstLoop + (run.part == Run::Part::middle ? 4 : 0);
    }
    int slidingLineOf(const Run& run) const {
        return loopOf(run) + (run.part == Run::Part::secondHalf ? 2 : 1);
    }
    std::vector<std::string> variablesOf(const Run& run, int side) const {
        std::vector<std::string> variables{"side=" + nameOf(side), n};
        if (run.part != Run::Part::middle) {
            variables.insert(variables.begin(), fmt::format("k={}", run.jumps));
        }
        return variables;
    }

    Program::Point operator()(const Game& game, const Step& step, double /*progress*/) const {
        const Run& run = patternOf(game)->runOf(step.number);
        if (step.number > run.first) {
            return {loopOf(run) + 3, variablesOf(run, run.jumper)};
        }
        return {slidingLineOf(run),
                variablesOf(run, run.part == Run::Part::secondHalf ? run.jumper : other(run.jumper))};
    }

    void operator()(Teller& teller) const {
        const auto& swap = teller.game.rules<Swap>();
        if (const Count all = teller.game.moveCount(); teller.packs(0, all)) {
            teller.block(all, {.caption = {"stones.block.whole", {{"k", all}}},
                               .brief = {"stones.block.whole_brief"}});
            return;
        }
        teller.variables = {n};
        if (firstLoop > 1) {
            teller.line(0, {"stones.run.pairs", {{"n", std::min(swap.whites, swap.blacks)}}});
        }
        teller.variables = {"side=" + nameOf(swap.first), n};
        teller.line(firstLoop - 1, {"stones.run.first", {swap.sideField("side", swap.first)}});
        for (const Run& run : patternOf(teller.game)->runs) {
            if (!teller.skips(run.jumps + 1)) {
                tellRun(teller, swap, run);
            }
        }
    }

    void tellRun(Teller& teller, const Swap& swap, const Run& run) const {
        const int loop = loopOf(run);
        const bool second = run.part == Run::Part::secondHalf;
        const std::vector<Field> fields{swap.sideField("slider", run.slider),
                                        swap.sideField("side", run.jumper),
                                        {"k", run.jumps},
                                        {"moves", run.jumps + 1}};
        teller.variables = variablesOf(run, other(run.jumper));
        teller.line(loop, {"stones.run.loop", fields});
        if (teller.packs(1, run.jumps + 1)) {
            teller.block(run.jumps + 1, {.caption = {"stones.block.run", fields},
                                         .line = run.jumps == 0 ? slidingLineOf(run) : loop,
                                         .brief = {"stones.block.run_brief", fields},
                                         .piece = run.jumper});
            return;
        }
        if (!second) {
            teller.move(slidingLineOf(run));
        }
        teller.variables = variablesOf(run, run.jumper);
        teller.line(loop + (second ? 1 : 2), {"stones.run.turn", fields});
        if (second) {
            teller.move(slidingLineOf(run));
        }
        if (run.jumps == 0) {
            teller.line(loop + 3, {"stones.run.no_jumps"});
        } else if (teller.packs(2, run.jumps)) {
            teller.block(run.jumps,
                         {.caption = {"stones.move", {{"move", Message{swap.phrase("streak"), fields}}}},
                          .line = loop + 3,
                          .brief = {"stones.block.jumps_brief", fields},
                          .piece = run.jumper});
        } else {
            for (int jump = 0; jump < run.jumps; ++jump) {
                teller.move(loop + 3);
            }
        }
    }
};

}  // namespace

Program patternProgram(const Swap& swap) {
    const int spare = std::abs(swap.whites - swap.blacks);
    std::vector<std::string> lines{"side = " + nameOf(swap.first), "for k in 1..n:", "  slide(side)",
                                   "  side = other(side)", "  jump(side, k times)"};
    if (spare > 0) {
        lines.insert(lines.begin(), "n = min(whites, blacks)");
        lines.insert(lines.end(),
                     {fmt::format("repeat {} {}:", spare, spare == 1 ? "time" : "times"),
                      fmt::format("  slide({})", nameOf(swap.whites > swap.blacks ? white : black)),
                      "  side = other(side)", "  jump(side, n times)"});
    }
    const int secondLoop = static_cast<int>(lines.size());
    lines.insert(lines.end(),
                 {"for k in n-1..0:", "  side = other(side)", "  slide(side)", "  jump(side, k times)"});

    const std::string n = fmt::format("n={}", std::min(swap.whites, swap.blacks));
    const PatternNarrator narrator{spare > 0 ? 2 : 1, secondLoop, n};
    return {lines, narrator, {n}, fmt::format("{0}  side=white  {0}", n), 0, narrator, false, true};
}

}  // namespace reel::stones
