#pragma once

#include <vector>

#include "engine/rules.h"
#include "picture/canvas.h"

namespace reel {

/// Where everything on a board of stacks goes. It depends on the setup alone, so nothing shifts during a
/// clip.
class StacksGeometry {
public:
    /// `headroom` is the most disks that cross at once, and `footer` extra height under the labels.
    StacksGeometry(const Canvas& canvas, Rect area, int pegs, int disks, int headroom, double footer);

    double pegX(int peg) const;
    /// The centre of a disk with `level` disks under it.
    Point seat(int peg, int level) const;
    Rect diskAt(int disk, Point centre) const;
    /// Up the peg, across above all the pegs, and down: a point `progress` of the way along.
    Point flight(Point from, Point to, double progress) const;
    /// The part of the flight that is shown as a line.
    std::vector<Point> route(Move move) const;

    /// From the middle of the lane down to the tops of the pegs.
    double laneDepth() const { return pegTop - laneY; }

    Rect base;
    double column = 0;
    double pegWidth = 0;
    double pegTop = 0;
    double laneY = 0;  ///< Of the lane along which a disk crosses, or the lowest of a block.
    double diskPitch = 0;
    double labelY = 0;
    double labelSize = 0;
    Rect footerArea;

private:
    const Canvas& canvas_;
    int n_;
    double turnRadius_ = 0;
};

}  // namespace reel
