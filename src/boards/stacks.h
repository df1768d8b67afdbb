#pragma once

#include "boards/ground.h"

// Pegs in a row, with disks on them.
namespace reel {

/// Where the pegs and their labels go. It depends on the setup alone, so nothing shifts during a clip.
struct StacksGeometry {
    /// `tallest` is the most disks on one peg, `headroom` the lanes kept above it, and `footer` extra
    /// height under the labels.
    StacksGeometry(const Canvas& canvas, Rect area, int pegs, int tallest, int headroom, double footer);

    double pegX(int peg) const { return pegXs[peg]; }

    Rect base;
    double column = 0;
    std::vector<double> pegXs;
    double pegWidth = 0;
    double pegTop = 0;
    double laneY = 0;  ///< Of the lowest lane.
    double ceiling = 0;
    double turnRadius = 0;
    double diskPitch = 0;
    double labelY = 0;
    double labelSize = 0;
    Rect footerArea;
};

/// A disk is as wide as its look's size. Its way is up, across and down, also for several that go as one.
/// The pegs sink to let those pass, so that a block needs no more room than a disk.
class StacksGround : public Ground {
public:
    struct Plan {
        Places pegs;
        int tallest = 1;
        int lanes = 1;
        // Shares of a peg's column.
        double narrowest = 0.34;
        double widestLabel = 0.92;

        double aspect(const Canvas& /*canvas*/, Rect /*stage*/) const {
            return pegs.count * (tallest <= 5 ? 0.6 : 0.5);
        }
    };

    /// `footer` is height to keep free under the labels.
    StacksGround(const Site& site, const Plan& plan, double footer = 0);

    Rect roomOf(int peg) const override;
    Rect boxOf(int look, Seat seat) const override;
    std::optional<Way> wayOf(const Travel& travel) const override;
    void draw() const override;
    void drawOver() const override;

protected:
    double cornerOf(Rect disk) const override { return std::min(disk.height / 2, disk.width * 0.3); }
    void drawOutline(int look, Rect box, Stroke stroke) const override;

    const StacksGeometry geometry;

private:
    /// The centre of a disk.
    Point centreOf(Seat seat) const;
    /// From the middle of the lane down to the tops of the pegs.
    double laneDepth() const { return geometry.pegTop - geometry.laneY; }
    /// Where the pegs end now.
    double pegTop() const;
    double arrowhead() const { return std::min(canvas.scaled(15), laneDepth() * 0.35); }
    /// The part of a way that is shown as a line.
    std::vector<Point> routeOf(Move move) const;
    void drawRefusal(Move move, Point middle) const;

    const Plan& plan_;
    std::vector<Travel> block_;  ///< All the travels, from the bottom up, if they go as one.
    double sinking_ = 0;         ///< Of the pegs and the lane, while they do.
};

}  // namespace reel
