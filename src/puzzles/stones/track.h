#pragma once

#include "engine/rules.h"
#include "picture/canvas.h"
#include "puzzles/stones/rules.h"

namespace reel::stones {

/// The line that the squares lie on: level or, where that would be a thin strip, sloping down the page or
/// winding like a board game's. Places on it are in squares from the first, and may fall between two.
class Track {
public:
    /// Without `jumps`, no room is kept above the pieces.
    Track(const Canvas& canvas, Rect area, int squares, Look look, bool jumps, bool maySlope);

    /// The height that a straight row of this width needs.
    static double naturalHeight(const Canvas& canvas, double width, int squares, Look look);

    /// Or sloping.
    bool isWinding() const { return rows_ > 1 || slope_.y > 0; }
    /// The side of a square, in pixels.
    double cell() const { return cell_; }
    double labelSize() const { return labelSize_; }
    /// The unit vector towards higher squares.
    Point heading(double square) const { return bearingAt(square).heading; }
    /// `lift` is in cells, on the side where pieces jump; the numbers are on the other.
    Point at(double square, double lift = 0) const;
    Point labelAt(int square) const;
    /// A point `progress` of the way through a move. A piece that passes over a square jumps.
    Point flight(Move move, double progress) const;
    /// Where height is short, a piece draws itself in to jump, so that the row can be larger.
    double sizeAt(Move move, double progress) const;
    /// In cells, above the track.
    double headroom() const { return headroom_; }

private:
    /// A point of the track, in cells, and its direction there.
    struct Bearing {
        Point place;
        Point heading;
    };

    void slope(Rect area, int squares);
    void wind(Rect area, int squares);
    Bearing bearingAt(double square) const;

    int rows_ = 1;
    double cell_ = 0;
    double pitch_ = 0;
    double jumpHeight_ = 0;
    double hop_ = 1;
    double headroom_ = 0;
    double labelSize_ = 0;
    /// Of a winding track, in cells: the straight between two bends, and the first row's extra length.
    double straight_ = 0;
    double runUp_ = 0;
    Point slope_{1, 0};  ///< The direction of a track of one row.
    Point origin_;
};

}  // namespace reel::stones
