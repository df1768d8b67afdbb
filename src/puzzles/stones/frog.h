#pragma once

#include "puzzles/stones/pieces.h"

namespace reel::stones {

/// A sitting frog that stays inside its square.
void drawFrog(Canvas& canvas, const Piece& piece, Stroke edge);
void drawFrogOutline(Canvas& canvas, const Piece& piece, Stroke stroke);
/// Seen from the side under a straight row, and from above on a winding track.
void drawLilyPad(Canvas& canvas, Point centre, double cell, bool fromAbove);

}  // namespace reel::stones
