#pragma once

#include "engine/puzzle.h"

namespace reel {

/// All that a scene's `puzzle` may name: the registry's, and `custom`, which has no rules and no solver.
const std::vector<Puzzle>& nameablePuzzles();

}  // namespace reel
