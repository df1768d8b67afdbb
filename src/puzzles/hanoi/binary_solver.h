#pragma once

#include "puzzles/hanoi/setup.h"
#include "puzzles/hanoi/solver.h"

namespace reel::hanoi {

/// Counts in binary: move k moves disk 1 + (the trailing zeros of k). Standard setups only.
class BinarySolver : public Solver {
public:
    explicit BinarySolver(const Setup& setup);

    Count moveCount() const override { return disksBetween(1, n_); }
    Proposal propose(Count move) const override;

private:
    int pegAfter(int disk, Count moves) const;

    int n_;
    int from_;
    int to_;
};

}  // namespace reel::hanoi
