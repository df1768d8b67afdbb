#include "puzzles/stones/pattern_solver.h"

namespace reel::stones {
namespace {

std::vector<Run> planRuns(const Setup& setup) {
    std::vector<Run> runs;
    Side jumper = other(setup.first);
    const auto addRun = [&](Run::Part part, Side slider, int jumps) {
        runs.push_back({part, slider, jumper, jumps, runs.empty() ? 1 : runs.back().last() + 1});
        jumper = other(jumper);
    };
    const int fewer = std::min(setup.white, setup.black);
    for (int k = 1; k <= fewer; ++k) {
        addRun(Run::Part::firstHalf, other(jumper), k);
    }
    for (int spare = std::abs(setup.white - setup.black); spare > 0; --spare) {
        addRun(Run::Part::middle, setup.white > setup.black ? Side::white : Side::black, fewer);
    }
    for (int k = fewer - 1; k >= 0; --k) {
        addRun(Run::Part::secondHalf, jumper, k);
    }
    return runs;
}

}  // namespace

Move PatternSolver::Machine::next() const {
    const Run& current = runs->at(run);
    return doneInRun == 0 ? row.moveOf(current.slider, false) : row.moveOf(current.jumper, true);
}

bool PatternSolver::Machine::advance() {
    if (run == runs->size()) {
        return false;
    }
    row.apply(next());
    if (++doneInRun > (*runs)[run].jumps) {
        ++run;
        doneInRun = 0;
    }
    return true;
}

PatternSolver::PatternSolver(const Setup& setup)
    : runs_(planRuns(setup)), replay_(Machine{&runs_, setup.start()}) {}

Proposal PatternSolver::propose(Count move) const {
    const Machine machine = replay_.after(move - 1);
    return {machine.row, machine.next()};
}

const Run& PatternSolver::runOf(Count move) const {
    return *std::prev(std::ranges::upper_bound(runs_, move, {}, &Run::first));
}

}  // namespace reel::stones
