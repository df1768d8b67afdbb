#pragma once

#include <vector>

#include "puzzles/instance.h"
#include "support/failure.h"

namespace reel {

/// Lets a solver that can only step be asked about any move: it is run once, leaving checkpoints.
/// A Machine is copyable, and its `bool advance()` makes one move or says that there is none left.
template <class Machine>
class Replay {
public:
    explicit Replay(Machine machine) {
        for (;; ++moveCount_) {
            if (moveCount_ % stride == 0) {
                throwIfStopped();
                checkpoints_.push_back(machine);
            }
            if (!machine.advance()) {
                break;
            }
        }
    }

    Count moveCount() const { return moveCount_; }

    Machine after(Count moves) const {
        Machine machine = checkpoints_.at(moves / stride);
        for (Count step = 0; step < moves % stride; ++step) {
            machine.advance();
        }
        return machine;
    }

private:
    static constexpr Count stride = 128;

    std::vector<Machine> checkpoints_;
    Count moveCount_ = 0;
};

}  // namespace reel
