#pragma once

#include "boards/stacks_geometry.h"
#include "puzzles/hanoi/game.h"

namespace reel::hanoi {

/// Returns the layout, for those who mark things on the board.
BoardLayout drawBoard(Canvas& canvas, Rect area, const Game& game, const Instant& instant);

}  // namespace reel::hanoi
