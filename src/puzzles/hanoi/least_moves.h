#pragma once

#include "puzzles/hanoi/setup.h"

namespace reel::hanoi {

/// Empty where it is not known for sure: with over four pegs, past 64 bits, or where there is no solver
/// and the positions are too many to search.
std::optional<Count> leastMoves(const Setup& setup);

}  // namespace reel::hanoi
