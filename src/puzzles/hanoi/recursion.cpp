#include "puzzles/hanoi/recursion.h"

#include <algorithm>
#include <bit>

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
std::vector<Task> gather(const State& position, int largest, int peg) {
    if (largest == 0) {
        return {};
    }
    const int from = position[largest - 1];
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
void appendScatter(std::vector<Task>& tasks, const State& position, int largest, int peg) {
    std::vector<Task> backwards = gather(position, largest, peg);
    std::ranges::reverse(backwards);
    for (Task& task : backwards) {
        std::swap(task.move.from, task.move.to);
        tasks.push_back(task);
    }
}

}  // namespace

bool Recursion::canSolve(const Towers& towers) {
    const bool threePegs = towers.pegs == 3;
    const bool classic = towers.rule == Rule::classic;
    return towers.journey() ? threePegs || classic : threePegs && classic;
}

Recursion::Recursion(Towers towers) : towers_(std::move(towers)) {
    if (towers_.pegs == 3) {
        countThreePegTowers(towers_.n);
    } else {
        chooseSplits(towers_.n);
    }
    if (const std::optional<Move> journey = towers_.journey()) {
        tasks_ = {{1, towers_.n, *journey, (bit(towers_.pegs) - 1) ^ bit(journey->from) ^ bit(journey->to)}};
    } else {
        planBetween();
    }
    moveCount_ = total(tasks_).value_or(tooMany);
}

void Recursion::countThreePegTowers(int n) {
    for (int disks = 0; disks <= n; ++disks) {
        for (int from = 0; from < 3; ++from) {
            for (const int to : {(from + 1) % 3, (from + 2) % 3}) {
                towerMoves_[disks][from][to] = total(partsOf(tower(disks, from, to)));
            }
        }
    }
}

void Recursion::chooseSplits(int n) {
    for (int disks = 1; disks <= n; ++disks) {
        splits_[1][disks] = {~Count{0} >> (mostDisks - disks), disks - 1};
        for (int spares = 2; spares <= towers_.pegs - 2; ++spares) {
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

void Recursion::planBetween() {
    int disk = towers_.n;
    while (towers_.first[disk - 1] == towers_.goal[disk - 1]) {
        --disk;
    }
    const int from = towers_.first[disk - 1];
    const int to = towers_.goal[disk - 1];
    const int spare = thirdPeg(from, to);

    std::vector<Task> once = gather(towers_.first, disk - 1, spare);
    once.push_back(singleMove(disk, from, to));
    appendScatter(once, towers_.goal, disk - 1, spare);

    // Moving the largest disk twice is sometimes shorter: the others may already lie well for it.
    std::vector<Task> twice = gather(towers_.first, disk - 1, to);
    twice.insert(twice.end(),
                 {singleMove(disk, from, spare), tower(disk - 1, to, from), singleMove(disk, spare, to)});
    appendScatter(twice, towers_.goal, disk - 1, from);

    const std::optional<Count> longWay = total(twice);
    tasks_ = longWay && longWay < total(once) ? twice : once;
}

std::vector<Task> Recursion::partsOf(const Task& task) const {
    if (task.single || task.disks() == 0) {
        return {};
    }
    const int from = task.move.from;
    const int to = task.move.to;
    const int spare = std::countr_zero(task.spares);
    const int spareCount = std::popcount(task.spares);
    const int setAside = spareCount == 1 ? task.disks() - 1 : splits_[spareCount][task.disks()].setAside;
    const unsigned pegs = task.spares | bit(from) | bit(to);
    const auto upper = [&](int source, int target) {
        return Task{
            task.smallest, task.smallest + setAside - 1, {source, target}, pegs ^ bit(source) ^ bit(target)};
    };
    if (!towers_.allowsDirection(task.move)) {
        return {upper(from, to), singleMove(task.largest, from, spare), upper(to, from),
                singleMove(task.largest, spare, to), upper(from, to)};
    }
    const Task lower = setAside == task.disks() - 1 ? singleMove(task.largest, from, to)
                                                    : Task{task.smallest + setAside, task.largest, task.move,
                                                           task.spares ^ bit(spare)};
    return {upper(from, spare), lower, upper(spare, to)};
}

std::optional<Count> Recursion::total(const std::vector<Task>& tasks) const {
    Count sum = 0;
    for (const Task& task : tasks) {
        const Count moves = countOf(task);
        if ((moves == tooMany && task.disks() > 0) || __builtin_add_overflow(sum, moves, &sum)) {
            return std::nullopt;
        }
    }
    return sum;
}

Count Recursion::countOf(const Task& task) const {
    if (task.single) {
        return 1;
    }
    if (towers_.pegs == 3) {
        return towerMoves_[task.disks()][task.move.from][task.move.to].value_or(tooMany);
    }
    return splits_[std::popcount(task.spares)][task.disks()].moves;
}

std::vector<Call> Recursion::descend(Count move, State& state) const {
    std::vector<Call> calls;
    Count done = 0;
    for (std::vector<Task> parts = tasks_; !parts.empty(); parts = partsOf(calls.back().task)) {
        int part = 0;
        for (; move - done > countOf(parts.at(part)); ++part) {
            const Task& finished = parts[part];
            done += countOf(finished);
            std::fill_n(state.begin() + finished.smallest - 1, finished.disks(), finished.move.to);
        }
        calls.push_back({parts[part], done + 1, done + countOf(parts[part]), part});
    }
    return calls;
}

Step Recursion::at(Count number) const {
    Step step{.before = towers_.first};
    step.move = descend(number, step.before).back().task.move;
    return step;
}

std::vector<Call> Recursion::callsAt(Count move) const {
    State state = towers_.first;
    return descend(move, state);
}

Message Recursion::goal(Count first, Count last) const {
    const std::vector<Call> calls = callsAt(first);
    const auto smallest =
        std::find_if(calls.rbegin(), calls.rend(), [&](const Call& call) { return call.last >= last; });
    if (smallest == calls.rend()) {
        return {"hanoi.working"};
    }
    const Task& task = smallest->task;
    return {"hanoi.moving",
            {{"n", task.disks()},
             {"disk",
              (task.disks() > 1 ? std::to_string(task.smallest) + "–" : "") + std::to_string(task.largest)},
             {"from", towers_.label(task.move.from)},
             {"to", towers_.label(task.move.to)}}};
}

Count Recursion::landmark(Count after, Count upTo) const {
    // Where the largest task begins or ends, the small disks stand together.
    for (const Call& call : callsAt(upTo)) {
        if (call.last == upTo) {
            break;
        }
        if (call.first - 1 > after) {
            return call.first - 1;
        }
    }
    return upTo;
}

std::optional<Count> Recursion::turningPoint() const {
    // The first move of the largest disk that moves at all.
    Count done = 0;
    for (std::vector<Task> parts = tasks_;;) {
        const auto largest = std::ranges::max_element(parts, {}, &Task::largest);
        for (auto earlier = parts.begin(); earlier != largest; ++earlier) {
            done += countOf(*earlier);
        }
        if (largest->single) {
            return done + 1;
        }
        parts = partsOf(*largest);
    }
}

}  // namespace reel::hanoi
