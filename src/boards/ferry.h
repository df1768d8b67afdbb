#pragma once

#include "boards/board.h"

namespace reel {

/// Two banks of a river, and a boat. The pieces are numbered through their parties, and the boat is the piece
/// after the last. Of each party the first stay longest on the first bank, so none has to pass another.
class FerryBoard : public Board {
public:
    /// There are `parties` of `members` each.
    FerryBoard(Places banks, int parties, int members, int seats)
        : Board(std::move(banks), "passenger"), parties_(parties), members_(members), seats_(seats) {}

    double aspect(const Canvas& /*canvas*/, Rect stage) const override {
        return stage.height > stage.width ? 1.1 : 1.7;
    }
    /// Those on whom the layouts differ board the boat, cross and land, whatever the kind of step.
    void draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const override;

protected:
    virtual void drawPiece(Canvas& canvas, int piece, Rect box) const = 0;
    /// Whether it is what a move is refused for.
    virtual bool isInDanger(const Snapshot& /*snapshot*/, int /*piece*/) const { return false; }

private:
    struct Geometry;

    Geometry geometryIn(const Canvas& canvas, Rect area) const;
    void drawLandscape(Canvas& canvas, const Geometry& geometry, const Snapshot& snapshot) const;

    int parties_;
    int members_;
    int seats_;
};

}  // namespace reel
