#pragma once

#include "picture/canvas.h"
#include "puzzles/stones/setup.h"

namespace reel::stones {

/// The line that the squares lie on: straight, or winding like a board game's where one straight row
/// would be a thin strip. Places on it are in squares from the first, and may fall between two.
class Track {
public:
    Track(const Canvas& canvas, Rect area, const Setup& setup);

    /// The height that a straight row of this width needs.
    static double naturalHeight(const Canvas& canvas, double width, const Setup& setup);

    bool isWinding() const { return rows_ > 1; }
    /// The side of a square, in pixels.
    double cell() const { return cell_; }
    double labelSize() const { return labelSize_; }
    /// The unit vector towards higher squares.
    Point heading(double square) const { return poseAt(square).heading; }
    /// `lift` is in cells, on the side where pieces jump; the numbers are on the other.
    Point at(double square, double lift = 0) const;
    Point labelAt(int square) const;
    /// A point `progress` of the way through a move.
    Point flight(Move move, double progress) const;

private:
    struct Pose {
        Point place;
        Point heading;
    };

    void wind(Rect area, int squares);
    Pose poseAt(double square) const;

    int rows_ = 1;
    double cell_ = 0;
    double pitch_ = 0;
    double jumpHeight_ = 0;
    double labelSize_ = 0;
    /// Of a winding track, in cells: the straight between two bends, and the first row's extra length.
    double straight_ = 0;
    double runUp_ = 0;
    Point origin_;
};

}  // namespace reel::stones
