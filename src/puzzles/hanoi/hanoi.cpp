#include "puzzles/hanoi/hanoi.h"

#include <fmt/format.h>

#include "puzzles/hanoi/binary_solver.h"
#include "puzzles/hanoi/narrator.h"
#include "puzzles/hanoi/own_moves.h"
#include "puzzles/hanoi/stack_solver.h"
#include "puzzles/hanoi/view.h"

namespace reel::hanoi {
namespace {

/// "`rule: cyclic` with 4 pegs": all that sets a setup apart from the standard one.
std::string describeVariant(const Setup& setup) {
    std::string text;
    const auto add = [&](const std::string& part) { text += (text.empty() ? "" : " with ") + part; };
    if (setup.rules.rule != Rule::classic) {
        add(setup.rules.rule == Rule::cyclic ? "`rule: cyclic`" : "`rule: adjacent`");
    }
    if (setup.rules.pegs != 3) {
        add(fmt::format("`pegs: {}`", setup.rules.pegs));
    }
    if (!setup.journey()) {
        add("a `start` or `goal` that is not one tower");
    }
    return text;
}

std::shared_ptr<const RecursiveSolver> makeOutline(const Setup& setup, const Request& request) {
    const Place setupPlace = request.setup != nullptr ? request.setup->place : Place{};
    if (!RecursiveSolver::canSolve(setup)) {
        throw InputError(setupPlace, "there is no solver for " + describeVariant(setup),
                         "use one variant at a time, or give your own `moves`");
    }
    auto outline = std::make_shared<RecursiveSolver>(setup);
    if (outline->moveCount() == RecursiveSolver::tooMany) {
        throw InputError(request.n ? request.n->place : setupPlace,
                         fmt::format("with {} disks and {}, the move count passes 64 bits", setup.n,
                                     describeVariant(setup)),
                         "use fewer disks");
    }
    return outline;
}

std::shared_ptr<const Solver> makeSolver(const Setup& setup, const Request& request,
                                         const std::shared_ptr<const RecursiveSolver>& outline) {
    const std::string& name = request.solver.name;
    if (name == "recursive") {
        return outline;
    }
    if (!setup.isStandard()) {
        throw InputError(request.solver.place,
                         fmt::format("the `{}` solver cannot handle {}", name, describeVariant(setup)),
                         "use `solver: recursive`");
    }
    if (name == "binary") {
        return std::make_shared<BinarySolver>(setup);
    }
    if (outline->moveCount() > mostSteppedMoves) {
        throw InputError(
            request.n ? request.n->place : request.solver.place,
            fmt::format("the `stack` solver cannot seek, and {} disks take over 2^24 moves", setup.n),
            "use at most 24 disks, or the `recursive` or `binary` solver");
    }
    return std::make_shared<StackSolver>(setup);
}

std::shared_ptr<const Game> solve(const Setup& setup, const Request& request) {
    const auto outline = makeOutline(setup, request);
    return std::make_shared<Game>(setup, makeSolver(setup, request, outline), outline);
}

Instance prepare(const Request& request) {
    const Setup setup = readSetup(request);
    const bool ownMoves = request.moves != nullptr;
    const auto game = ownMoves ? playOwnMoves(setup, request) : solve(setup, request);
    return {setup.n, ownMoves ? "" : request.solver.name, game, makeNarrator(game, request.language),
            makeView(game, request)};
}

}  // namespace

Puzzle puzzle() {
    return {
        .name = "hanoi",
        .help = "Tower of Hanoi: move n disks to another peg, never onto a smaller one",
        .largestN = mostDisks,
        .solvers = {{"recursive",
                     "set the smaller disks aside, move the largest, bring them back; all variants"},
                    {"stack", "no recursion: make the first of six candidate moves that is allowed"},
                    {"binary", "count in binary: move k moves disk 1 + (the trailing zeros of k)"}},
        .panels = panelTopics(),
        .setupKeys = {{"labels", "the pegs' names; A, B, C and on by default"},
                      {"pegs", "3..8; more than three are solved by Frame–Stewart"},
                      {"rule", "which way a disk may go", {"classic", "adjacent", "cyclic"}},
                      {"from", "the label of the peg that the tower starts on"},
                      {"to", "the label of the peg that it goes to"},
                      {"start", "each peg's disks from the bottom, as in [[3], [2, 1], []]"},
                      {"goal", "the position to reach, written like start"}},
        .captionFields = {"disk", "from", "to"},
        .starter =
            "# caption: \"Move disk {disk} from {from} to {to}\"\n"
            "setup:\n"
            "  labels: [A, B, C]\n"
            "  rule: classic      # classic | adjacent | cyclic\n",
        .prepare = prepare,
    };
}

}  // namespace reel::hanoi
