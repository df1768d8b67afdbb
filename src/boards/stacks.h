#pragma once

#include "boards/board.h"
#include "boards/stacks_geometry.h"

namespace reel {

/// Pegs in a row, with pieces 1..n on them as disks of growing width. A disk goes up, across and down.
class StacksBoard : public Board {
public:
    StacksBoard(Places pegs, std::string pieceNoun, int pieces)
        : Board(std::move(pegs), std::move(pieceNoun)), pieces_(pieces) {}

    double aspect(const Canvas& canvas, Rect stage) const override;
    void draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const override;
    /// For those who mark things on the board.
    StacksGeometry geometryIn(const Canvas& canvas, Rect area, int headroom) const;

protected:
    /// The height to keep free under the labels. `plain` is the board without any.
    virtual double legendHeight(const Canvas& /*canvas*/, Rect /*area*/,
                                const StacksGeometry& /*plain*/) const {
        return 0;
    }
    virtual void drawLegend(Canvas& /*canvas*/, const StacksGeometry& /*geometry*/,
                            const Snapshot& /*snapshot*/) const {}
    /// The share of its column that a peg's label may take.
    virtual double labelShare() const { return 0.92; }
    void drawStand(Canvas& canvas, const StacksGeometry& geometry, const Snapshot& snapshot) const;

private:
    void drawDisk(Canvas& canvas, const StacksGeometry& geometry, int disk, Point centre, bool moving) const;
    void drawTravel(Canvas& canvas, const StacksGeometry& geometry, const Travel& travel,
                    double progress) const;
    /// For travels that all go from one peg to another, from the bottom up.
    void drawBlock(Canvas& canvas, const StacksGeometry& geometry, const std::vector<Travel>& travels,
                   double progress) const;

    int pieces_;
};

}  // namespace reel
