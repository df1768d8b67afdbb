#include "puzzles/hanoi/recursion.h"

#include <algorithm>

namespace reel::hanoi {
namespace {

unsigned bit(int peg) {
    return 1U << static_cast<unsigned>(peg);
}

Task singleMove(int disk, int from, int to) {
    return {disk, disk, {from, to}, 0, true};
}

/// Disks 1..largest, on three pegs.
Task tower(int largest, int from, int to) {
    return {1, largest, {from, to}, bit(thirdPeg(from, to))};
}

/// The shortest way to stack disks 1..largest of a position on one peg.
std::vector<Task> gather(const Position& position, int largest, int peg) {
    if (largest == 0) {
        return {};
    }
    const int from = position.pegOf(largest);
    if (from == peg) {
        return gather(position, largest - 1, peg);
    }
    const int spare = thirdPeg(from, peg);
    std::vector<Task> tasks = gather(position, largest - 1, spare);
    tasks.push_back(singleMove(largest, from, peg));
    tasks.push_back(tower(largest - 1, spare, peg));
    return tasks;
}

/// Gathering, backwards.
void appendScatter(std::vector<Task>& tasks, const Position& position, int largest, int peg) {
    std::vector<Task> backwards = gather(position, largest, peg);
    std::ranges::reverse(backwards);
    for (Task& task : backwards) {
        std::swap(task.move.from, task.move.to);
        tasks.push_back(task);
    }
}

}  // namespace

bool RecursiveSolver::canSolve(const Setup& setup) {
    const bool threePegs = setup.rules.pegs == 3;
    const bool classic = setup.rules.rule == Rule::classic;
    return setup.journey() ? threePegs || classic : threePegs && classic;
}

RecursiveSolver::RecursiveSolver(const Setup& setup) : rules_(setup.rules), start_(setup.start) {
    if (rules_.pegs == 3) {
        countThreePegTowers(setup.n);
    } else {
        chooseSplits(setup.n);
    }
    if (const std::optional<Move> journey = setup.journey()) {
        plan_ = {{1, setup.n, *journey, (bit(rules_.pegs) - 1) ^ bit(journey->from) ^ bit(journey->to)}};
    } else {
        planBetween(setup);
    }
    moveCount_ = total(plan_).value_or(tooMany);
}

void RecursiveSolver::countThreePegTowers(int n) {
    for (int disks = 0; disks <= n; ++disks) {
        for (int from = 0; from < 3; ++from) {
            for (const int to : {(from + 1) % 3, (from + 2) % 3}) {
                towerMoves_[disks][from][to] = total(partsOf(tower(disks, from, to)));
            }
        }
    }
}

void RecursiveSolver::chooseSplits(int n) {
    for (int disks = 1; disks <= n; ++disks) {
        splits_[1][disks] = {disksBetween(1, disks), disks - 1};
        for (int spares = 2; spares <= rules_.pegs - 2; ++spares) {
            Split best{splits_[spares - 1][disks].moves, 0};
            for (int setAside = 1; setAside < disks; ++setAside) {
                const Count moves =
                    2 * splits_[spares][setAside].moves + splits_[spares - 1][disks - setAside].moves;
                if (moves <= best.moves) {
                    best = {moves, setAside};
                }
            }
            splits_[spares][disks] = best;
        }
    }
}

void RecursiveSolver::planBetween(const Setup& setup) {
    int disk = setup.n;
    while (setup.start.pegOf(disk) == setup.goal.pegOf(disk)) {
        --disk;
    }
    const int from = setup.start.pegOf(disk);
    const int to = setup.goal.pegOf(disk);
    const int spare = thirdPeg(from, to);

    std::vector<Task> once = gather(setup.start, disk - 1, spare);
    once.push_back(singleMove(disk, from, to));
    appendScatter(once, setup.goal, disk - 1, spare);

    // Moving the largest disk twice is sometimes shorter: the others may already lie well for it.
    std::vector<Task> twice = gather(setup.start, disk - 1, to);
    twice.insert(twice.end(),
                 {singleMove(disk, from, spare), tower(disk - 1, to, from), singleMove(disk, spare, to)});
    appendScatter(twice, setup.goal, disk - 1, from);

    const std::optional<Count> longWay = total(twice);
    plan_ = longWay && longWay < total(once) ? twice : once;
}

std::vector<Task> RecursiveSolver::partsOf(const Task& task) const {
    if (task.single || task.disks() == 0) {
        return {};
    }
    const auto [from, to] = task.move;
    const int spare = std::countr_zero(task.spares);
    const int spareCount = std::popcount(task.spares);
    const int setAside = spareCount == 1 ? task.disks() - 1 : splits_[spareCount][task.disks()].setAside;
    const unsigned pegs = task.spares | bit(from) | bit(to);
    const auto upper = [&](int source, int target) {
        return Task{
            task.smallest, task.smallest + setAside - 1, {source, target}, pegs ^ bit(source) ^ bit(target)};
    };
    if (!rules_.allowsDirection(task.move)) {
        return {upper(from, to), singleMove(task.largest, from, spare), upper(to, from),
                singleMove(task.largest, spare, to), upper(from, to)};
    }
    const Task lower = setAside == task.disks() - 1 ? singleMove(task.largest, from, to)
                                                    : Task{task.smallest + setAside, task.largest, task.move,
                                                           task.spares ^ bit(spare)};
    return {upper(from, spare), lower, upper(spare, to)};
}

std::optional<Count> RecursiveSolver::total(const std::vector<Task>& tasks) const {
    Count sum = 0;
    for (const Task& task : tasks) {
        const Count moves = countOf(task);
        if ((moves == tooMany && task.disks() > 0) || __builtin_add_overflow(sum, moves, &sum)) {
            return std::nullopt;
        }
    }
    return sum;
}

Count RecursiveSolver::countOf(const Task& task) const {
    if (task.single) {
        return 1;
    }
    if (rules_.pegs == 3) {
        return towerMoves_[task.disks()][task.move.from][task.move.to].value_or(tooMany);
    }
    return splits_[std::popcount(task.spares)][task.disks()].moves;
}

std::vector<Call> RecursiveSolver::descend(Count move, Position& position) const {
    std::vector<Call> calls;
    Count done = 0;
    for (std::vector<Task> parts = plan_; !parts.empty(); parts = partsOf(calls.back().task)) {
        int part = 0;
        for (; move - done > countOf(parts.at(part)); ++part) {
            const Task& finished = parts[part];
            done += countOf(finished);
            position.pegs[finished.move.from] ^= disksBetween(finished.smallest, finished.largest);
            position.pegs[finished.move.to] |= disksBetween(finished.smallest, finished.largest);
        }
        calls.push_back({parts[part], done + 1, done + countOf(parts[part]), part});
    }
    return calls;
}

Proposal RecursiveSolver::propose(Count move) const {
    Proposal proposal{start_};
    proposal.move = descend(move, proposal.before).back().task.move;
    return proposal;
}

std::vector<Call> RecursiveSolver::callsAt(Count move) const {
    Position position = start_;
    return descend(move, position);
}

}  // namespace reel::hanoi
