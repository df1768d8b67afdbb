#pragma once

#include <vector>

#include "picture/canvas.h"
#include "puzzles/hanoi/setup.h"

namespace reel::hanoi {

/// Where everything on the board goes. It depends on the setup alone, so nothing shifts during a clip.
class BoardLayout {
public:
    /// `footer` is extra height kept free under the labels.
    BoardLayout(const Canvas& canvas, Rect area, const Setup& setup, double footer = 0);

    double pegX(int peg) const;
    /// The centre of a disk with `level` disks under it.
    Point seat(int peg, int level) const;
    Rect diskAt(int disk, Point centre) const;
    /// Up the peg, across above all the pegs, and down: a point `progress` of the way along.
    Point flight(Point from, Point to, double progress) const;
    /// The part of the flight that is shown as a line.
    std::vector<Point> route(Move move) const;

    Rect base;
    double column = 0;
    double pegWidth = 0;
    double pegTop = 0;
    double laneY = 0;
    double diskPitch = 0;
    double labelY = 0;
    double labelSize = 0;
    Rect footerArea;

private:
    const Canvas& canvas_;
    int n_;
    double turnRadius_ = 0;
};

}  // namespace reel::hanoi
