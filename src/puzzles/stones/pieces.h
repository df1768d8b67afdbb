#pragma once

#include "picture/canvas.h"
#include "puzzles/stones/setup.h"

namespace reel::stones {

/// How and where one piece is drawn.
struct Piece {
    Side side = Side::white;
    Look look = Look::stones;
    Point centre;          ///< Of the square that it stands on.
    Point facing;          ///< A unit vector: the way that it may move.
    double cell = 0;       ///< The side of that square.
    bool compact = false;  ///< A person must stay inside the square.
};

Colour fillOf(const Theme& theme, Side side);
/// The outline, which also sets black off from a dark page.
Colour edgeOf(const Theme& theme, Side side);

void drawPiece(Canvas& canvas, const Piece& piece, bool moving);
/// Its outline alone, where it is going to land.
void drawGhost(Canvas& canvas, const Piece& piece, Colour colour);

}  // namespace reel::stones
