#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>

#include "puzzles/hanoi/panels/panels.h"
#include "puzzles/registry.h"

namespace reel {
namespace {

using hanoi::Recursion;
using hanoi::Rule;
using hanoi::thirdPeg;
using hanoi::Towers;
using hanoi::Try;

/// "`rule: cyclic` with `pegs: 4`": all that sets a setup apart from the standard one.
std::string variantOf(const Towers& towers) {
    std::vector<std::string> parts;
    if (towers.rule != Rule::classic) {
        parts.emplace_back(towers.rule == Rule::cyclic ? "`rule: cyclic`" : "`rule: adjacent`");
    }
    if (towers.pegs != 3) {
        parts.push_back(fmt::format("`pegs: {}`", towers.pegs));
    }
    if (!towers.journey()) {
        parts.emplace_back("a `start` or `goal` that is not one tower");
    }
    return fmt::format("{}", fmt::join(parts, " with "));
}

Solution solveRecursively(const std::shared_ptr<const Rules>& rules, const Setup& setup) {
    const auto& towers = dynamic_cast<const Towers&>(*rules);
    if (!Recursion::canSolve(towers)) {
        throw InputError(setup.placeOf(""), "there is no solver for " + variantOf(towers),
                         "use one variant at a time, or give your own `moves`");
    }
    const auto recursion = std::make_shared<Recursion>(towers);
    if (recursion->count() == Recursion::tooMany) {
        throw InputError(
            setup.sizePlace(),
            fmt::format("with {} disks and {}, the move count passes 64 bits", towers.n, variantOf(towers)),
            "use fewer disks");
    }
    const Pseudocode code = recursiveCode(towers);
    return {recursion, code, recursion, code.walk};
}

/// The other solvers make the recursion's moves in their own ways, so its plan describes theirs too.
Solution solveStandard(const std::shared_ptr<const Rules>& rules, const Setup& setup) {
    Solution solution = solveRecursively(rules, setup);
    if (const auto& towers = dynamic_cast<const Towers&>(*rules); !towers.isStandard()) {
        throw InputError(
            setup.solver.place,
            fmt::format("the `{}` solver cannot handle {}", setup.solver.name, variantOf(towers)),
            "use `solver: recursive`");
    }
    return solution;
}

/// Move k moves disk 1 + (the trailing zeros of k).
class BinaryCounter : public Moves {
public:
    explicit BinaryCounter(const Towers& towers)
        : n_(towers.n), from_(towers.first[0]), to_(towers.goal[0]) {}

    Count count() const override { return ~Count{0} >> (hanoi::mostDisks - n_); }
    Step at(Count number) const override {
        Step step{.before = State(n_)};
        for (int disk = 1; disk <= n_; ++disk) {
            step.before[disk - 1] = pegAfter(disk, number - 1);
        }
        const int disk = 1 + std::countr_zero(number);
        step.move = {step.before[disk - 1], pegAfter(disk, number)};
        return step;
    }

private:
    /// A disk moves whenever its digit turns to 1, always the same way round the pegs. The largest goes
    /// towards the target, and each smaller one the opposite way to the one below it.
    int pegAfter(int disk, Count moves) const {
        const Count digitChanges = moves >> (disk - 1);
        const int spare = thirdPeg(from_, to_);
        const auto round =
            (n_ - disk) % 2 == 0 ? std::array{from_, to_, spare} : std::array{from_, spare, to_};
        return round[(digitChanges / 2 + digitChanges % 2) % 3];
    }

    int n_;
    int from_;
    int to_;
};

Solution solveByCounting(const std::shared_ptr<const Rules>& rules, const Setup& setup) {
    Solution solution = solveStandard(rules, setup);
    const auto& towers = dynamic_cast<const Towers&>(*rules);
    solution.moves = std::make_shared<BinaryCounter>(towers);
    solution.pseudocode = binaryCode(towers);
    return solution;
}

/// `received` is the last move's target.
Try judge(const Towers& towers, const State& state, int received, Move move) {
    return {move, move.from == received ? hanoi::justReceived : towers.faultOf(state, move)};
}

/// Fills `tries` with the candidates up to the first that is allowed.
void tryInOrder(const Towers& towers, const State& state, int received, std::vector<Try>& tries) {
    tries.clear();
    for (const Move move : candidatesInOrder(towers)) {
        tries.push_back(judge(towers, state, received, move));
        if (tries.back().objection.empty()) {
            return;
        }
    }
}

Solution solveWithStacks(const std::shared_ptr<const Rules>& rules, const Setup& setup) {
    Solution solution = solveStandard(rules, setup);
    const auto& towers = dynamic_cast<const Towers&>(*rules);
    if (solution.moves->count() > Recording::longest) {
        throw InputError(
            setup.sizePlace(),
            fmt::format("the `stack` solver cannot seek, and {} disks take over 2^24 moves", towers.n),
            "use at most 24 disks, or the `recursive` or `binary` solver");
    }
    const auto moves = std::make_shared<Recording>(rules);
    std::vector<Try> tried;
    for (int received = -1; !towers.solved(moves->state()); received = tried.back().move.to) {
        tryInOrder(towers, moves->state(), received, tried);
        moves->make(tried.back().move);
    }
    solution.moves = moves;
    solution.pseudocode = stackCode(towers);
    return solution;
}

}  // namespace

std::vector<Try> hanoi::allTriesFor(const Game& game, Count move) {
    const auto& towers = game.rules<Towers>();
    const State state = game.stateAfter(move - 1);
    const int received = move > 1 ? game.step(move - 1).move.to : -1;
    std::vector<Try> tries;
    for (const Move candidate : candidatesInOrder(towers)) {
        tries.push_back(judge(towers, state, received, candidate));
    }
    return tries;
}

std::vector<Try> hanoi::triesFor(const Game& game, Count move) {
    std::vector<Try> tries = allTriesFor(game, move);
    tries.erase(std::ranges::find(tries, Objection{}, &Try::objection) + 1, tries.end());
    return tries;
}

std::array<Move, 6> hanoi::candidatesInOrder(const Towers& towers) {
    const int a = towers.first[0];
    // An odd tower's smallest disk goes to the target first; an even one's goes to the spare peg.
    const int b = towers.n % 2 == 1 ? towers.goal[0] : thirdPeg(a, towers.goal[0]);
    const int c = thirdPeg(a, b);
    return {{{a, b}, {a, c}, {b, c}, {b, a}, {c, a}, {c, b}}};
}

Puzzle hanoiPuzzle() {
    using namespace hanoi;
    using Type = Parameter::Type;
    return {
        .name = "hanoi",
        .help = "Tower of Hanoi: move n disks to another peg, never onto a smaller one",
        .largestN = mostDisks,
        .parameters =
            {{.name = "labels", .type = Type::labels, .help = "the pegs' names", .example = "[A, B, C]"},
             Parameter::number("pegs", "more than three are solved by Frame–Stewart", 3, mostPegs, 3),
             Parameter::choice("rule", "which way a disk may go", {"classic", "adjacent", "cyclic"}),
             {.name = "from",
              .type = Type::label,
              .help = "the peg that the tower starts on",
              .example = "A"},
             {.name = "to", .type = Type::label, .help = "the peg that it goes to", .example = "C"},
             {"start",
              Type::numberLists,
              "each peg's disks from the bottom",
              1,
              mostDisks,
              {},
              "[[3], [2, 1], []]"},
             {"goal", Type::numberLists, "the position to reach", 1, mostDisks, {}, "[[], [], [3, 2, 1]]"}},
        .makeRules = makeRules<Towers>,
        .solvers = {{"recursive",
                     "set the smaller disks aside, move the largest, bring them back; all variants",
                     solveRecursively, false, true},
                    {"stack", "no recursion: make the first of six candidate moves that is allowed",
                     solveWithStacks},
                    {"binary", "count in binary: move k moves disk 1 + (the trailing zeros of k)",
                     solveByCounting}},
        .fields = {"disk", "from", "to"},
        .keyFields = {"from", "to"},
        .panels = {{"tree", "the recursion tree", makeTreePanel, "recursive"},
                   {"candidates", "the six tries, one by one, with their reasons", makeCandidatesPanel,
                    "stack"},
                   {"stacks", "the pegs as buffers, with their tops", makeStacksPanel},
                   {"binary", "the move's number in binary, a digit for each disk", makeBinaryPanel},
                   {"ternary", "likewise in ternary, under `rule: adjacent`", makeTernaryPanel},
                   {"graph", "the path through the Sierpinski graph of states; three pegs", makeGraphPanel}},
        .judge = Judge::countThenPairs,
        .targets = {"disk 3", "disks 1..2", "peg B", "base"},
    };
}

}  // namespace reel
