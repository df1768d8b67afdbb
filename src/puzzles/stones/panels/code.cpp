#include <fmt/format.h>

#include "puzzles/stones/panels/panels.h"

namespace reel::stones {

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
    const auto at = [n, secondLoop, firstLoop = spare > 0 ? 2 : 1](const Game& game, const Step& step,
                                                                   double /*progress*/) {
        const Run& run = patternOf(game)->runOf(step.number);
        const bool sliding = step.number == run.first;
        const bool second = run.part == Run::Part::secondHalf;
        const int loop = second ? secondLoop : firstLoop + (run.part == Run::Part::middle ? 4 : 0);
        const int side = sliding && !second ? other(run.jumper) : run.jumper;
        Program::Point point{loop + (sliding ? (second ? 2 : 1) : 3), {"side=" + nameOf(side), n}};
        if (run.part != Run::Part::middle) {
            point.variables.insert(point.variables.begin(), fmt::format("k={}", run.jumps));
        }
        return point;
    };
    return {lines, at, {n}, fmt::format("{0}  side=white  {0}", n)};
}

}  // namespace reel::stones
