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
};

Colour fillOf(const Theme& theme, int side);
/// The outline, which also sets black off from a dark page.
Colour edgeOf(const Theme& theme, int side);

}  // namespace reel::stones
