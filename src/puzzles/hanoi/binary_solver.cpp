#include "puzzles/hanoi/binary_solver.h"

namespace reel::hanoi {

BinarySolver::BinarySolver(const Setup& setup)
    : n_(setup.n), from_(setup.start.pegOf(1)), to_(setup.goal.pegOf(1)) {}

int BinarySolver::pegAfter(int disk, Count moves) const {
    // A disk moves whenever its digit turns to 1, always the same way round the pegs. The largest goes
    // towards the target, and each smaller one the opposite way to the one below it.
    const Count digitChanges = moves >> (disk - 1);
    const Count turns = digitChanges / 2 + digitChanges % 2;
    const int spare = thirdPeg(from_, to_);
    const auto round = (n_ - disk) % 2 == 0 ? std::array{from_, to_, spare} : std::array{from_, spare, to_};
    return round[turns % 3];
}

Proposal BinarySolver::propose(Count move) const {
    Proposal proposal;
    for (int disk = 1; disk <= n_; ++disk) {
        proposal.before.pegs[pegAfter(disk, move - 1)] |= disksBetween(disk, disk);
    }
    const int disk = 1 + std::countr_zero(move);
    proposal.move = {pegAfter(disk, move - 1), pegAfter(disk, move)};
    return proposal;
}

}  // namespace reel::hanoi
