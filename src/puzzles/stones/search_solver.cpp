#include "puzzles/stones/search_solver.h"

namespace reel::stones {

int SearchSolver::Machine::choiceAt(int level) const {
    const std::size_t bit = std::size_t{2} * level;
    return (path[bit] ? 1 : 0) + (path[bit + 1] ? 2 : 0);
}

int SearchSolver::Machine::firstAllowed() const {
    int choice = nextChoice;
    while (choice < choices && row.faultOf(moveOf(choice))) {
        ++choice;
    }
    return choice;
}

Move SearchSolver::Machine::undoing() const {
    const int choice = choiceAt(depth - 1);
    return {row.gap() + directionOf(sideOf(choice)) * (choice >= 2 ? 2 : 1), row.gap(), true};
}

bool SearchSolver::Machine::advance() {
    if (const int choice = firstAllowed(); choice < choices) {
        row.apply(moveOf(choice));
        const std::size_t bit = std::size_t{2} * depth++;
        path.set(bit, choice % 2 == 1).set(bit + 1, choice >= 2);
        nextChoice = 0;
        ++effort.tried;
        return true;
    }
    if (depth == 0 || row.isSwapped()) {
        return false;
    }
    effort.deadEnds += nextChoice == 0 ? 1 : 0;
    effort.lastUndoing = effort.tried + ++effort.undone;
    row.apply(undoing());
    nextChoice = choiceAt(--depth) + 1;
    return true;
}

SearchSolver::SearchSolver(const Setup& setup)
    : replay_(Machine{setup.start(), setup.first}), end_(replay_.after(replay_.moveCount())) {}

Proposal SearchSolver::propose(Count move) const {
    const Machine machine = replay_.after(move - 1);
    const int choice = machine.firstAllowed();
    if (choice == choices) {
        return {machine.row, machine.undoing()};
    }
    int shared = 0;
    while (shared < machine.depth && machine.choiceAt(shared) == end_.choiceAt(shared)) {
        ++shared;
    }
    return {machine.row, machine.moveOf(choice), shared == machine.depth && choice != end_.choiceAt(shared)};
}

std::vector<Move> SearchSolver::standingMoves() const {
    Machine machine = replay_.after(0);
    std::vector<Move> moves;
    for (int level = 0; level < end_.depth; ++level) {
        moves.push_back(machine.moveOf(end_.choiceAt(level)));
        machine.row.apply(moves.back());
    }
    return moves;
}

}  // namespace reel::stones
