#pragma once

#include "puzzles/puzzle.h"

namespace reel::hanoi {

Puzzle puzzle();

}  // namespace reel::hanoi
