#pragma once

#include "picture/canvas.h"
#include "puzzles/stones/rules.h"

namespace reel::stones {

/// How and where one piece is drawn.
struct Piece {
    int side = white;
    Point centre;          ///< Of the square that it stands on.
    Point facing;          ///< A unit vector: the way that it may move.
    double cell = 0;       ///< The side of that square.
    bool compact = false;  ///< A person must stay inside the square.
    double crouch = 0;     ///< Of a person, from 0 to 1.
};

/// A stone, a person or a frog.
void drawStanding(Canvas& canvas, Look look, const Piece& piece, bool moving);
/// Its outline alone.
void drawGhost(Canvas& canvas, Look look, const Piece& piece, Stroke dashes);

Colour fillOf(const Theme& theme, int side);
/// The outline, which also sets black off from a dark page.
Colour edgeOf(const Theme& theme, int side);

}  // namespace reel::stones
