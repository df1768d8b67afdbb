#include "puzzles/hanoi/stack_solver.h"

namespace reel::hanoi {

StackSolver::Machine::Machine(const Setup& setup)
    : stacks(setup.start), all(disksBetween(1, setup.n)), target(setup.goal.pegOf(1)) {
    const int source = setup.start.pegOf(1);
    const int spare = thirdPeg(source, target);
    const auto a = static_cast<std::int8_t>(source);
    // An odd tower's smallest disk goes to the target first; an even one's goes to the spare peg.
    const auto b = static_cast<std::int8_t>(setup.n % 2 == 1 ? target : spare);
    const auto c = static_cast<std::int8_t>(thirdPeg(a, b));
    order = {{{a, b}, {a, c}, {b, c}, {b, a}, {c, a}, {c, b}}};
}

Verdict StackSolver::Machine::judge(Move move) const {
    if (move.from == received) {
        return Verdict::justReceived;
    }
    if (stacks.top(move.from) == 0) {
        return Verdict::emptySource;
    }
    const bool fits = stacks.top(move.to) == 0 || stacks.top(move.from) < stacks.top(move.to);
    return fits ? Verdict::allowed : Verdict::tooLarge;
}

int StackSolver::Machine::firstAllowed() const {
    int index = 0;
    while (judge(candidate(index)) != Verdict::allowed) {
        ++index;
    }
    return index;
}

bool StackSolver::Machine::advance() {
    if (stacks.pegs[target] == all) {
        return false;
    }
    const Move move = candidate(firstAllowed());
    stacks = Rules{}.apply(stacks, move);
    received = move.to;
    return true;
}

StackSolver::StackSolver(const Setup& setup) : replay_(Machine(setup)) {}

Proposal StackSolver::propose(Count move) const {
    const Machine machine = replay_.after(move - 1);
    return {machine.stacks, machine.candidate(machine.firstAllowed())};
}

std::array<Move, 6> StackSolver::candidates() const {
    const Machine machine = replay_.after(0);
    std::array<Move, 6> moves;
    for (int index = 0; index < 6; ++index) {
        moves[index] = machine.candidate(index);
    }
    return moves;
}

std::vector<Try> StackSolver::triesAt(Count move) const {
    const Machine machine = replay_.after(move - 1);
    std::vector<Try> tries;
    for (int index = 0; index <= machine.firstAllowed(); ++index) {
        tries.push_back({machine.candidate(index), machine.judge(machine.candidate(index))});
    }
    return tries;
}

}  // namespace reel::hanoi
