#pragma once

#include "boards/track.h"
#include "puzzles/stones/game.h"

namespace reel::stones {

/// Returns the track, for those who line things up with the squares.
Track drawBoard(Canvas& canvas, Rect area, const Game& game, const Instant& instant);

}  // namespace reel::stones
