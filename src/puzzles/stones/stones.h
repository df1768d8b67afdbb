#pragma once

#include "puzzles/puzzle.h"

namespace reel::stones {

Puzzle puzzle();

}  // namespace reel::stones
