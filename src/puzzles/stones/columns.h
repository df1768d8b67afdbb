#pragma once

#include "puzzles/stones/game.h"

namespace reel::stones {

/// The game's row of a lecture's table, counted move by move.
std::vector<Column> countColumns(const Game& game, Language language);

}  // namespace reel::stones
