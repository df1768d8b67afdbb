#pragma once

#include "boards/board.h"
#include "boards/track.h"

namespace reel {

/// Where and how one piece stands in a row.
struct Stance {
    Point centre;          ///< Of its square.
    Point heading;         ///< A unit vector, towards the higher squares.
    double cell = 0;       ///< The side of a square.
    bool compact = false;  ///< The track winds, so a tall piece must stay inside its square.
};

/// Why no move is left: the squares whose pieces are in the way, and the move that they bar.
struct Blockage {
    std::vector<int> squares;
    Move barred;
};

/// Numbered squares along a track, each with one piece or none. A piece slides to the next square, and jumps
/// to any other. Pieces are numbered tiles, unless a puzzle draws its own.
class RowBoard : public Board {
public:
    /// `tall` pieces stand on their squares rather than in them.
    RowBoard(Places squares, std::string pieceNoun, bool tall = false)
        : Board(std::move(squares), std::move(pieceNoun)), tall_(tall) {}

    double aspect(const Canvas& canvas, Rect stage) const override;
    void draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const override;

protected:
    virtual void drawSquare(Canvas& canvas, const Stance& stance) const;
    virtual void drawPiece(Canvas& canvas, int piece, const Stance& stance, bool moving) const;
    /// Its outline alone, where it is going to land.
    virtual void drawGhost(Canvas& canvas, int piece, const Stance& stance, Stroke dashes) const;
    virtual std::vector<Blockage> blockagesIn(const State& /*state*/) const { return {}; }

private:
    class Painter;

    bool tall_;
};

}  // namespace reel
