#pragma once

#include "boards/ground.h"

// Numbered cells in one line, with tiles in them or bars on them.
namespace reel {

/// What both rows share: where the cells are across the page, and their numbers.
class RowGround : public Ground {
public:
    struct Plan {
        Places cells;
        int span = 1;        ///< It is as wide as this many cells, so that rows of any lengths line up.
        int lanes = 1;       ///< For the pieces that pass others.
        std::string widest;  ///< Of the pieces' labels.
        bool leaps = false;  ///< Its pieces go over the others at their full size.
        bool hasBars = false;
        double belowZero = 0;  ///< The size of the longest bar that hangs down.
        int colours = 0;  ///< That the bars would have. More than the theme has would be a confusion, so they
                          ///< share one.

        double aspect(const Canvas& /*canvas*/, Rect /*stage*/) const {
            return hasBars ? std::clamp(span / 5.0, 1.0, 2.2) : span / 3.0;
        }
    };

    RowGround(const Site& site, const Plan& own);

    Point footOf(int cell) const override { return {middleOf(cell), numbersTop + numberSize * 1.55}; }

protected:
    /// Alone on the board, a few tiles take half of their lanes' room, and draw themselves up to pass.
    bool hasLowLanes() const { return !plan.hasBars && !plan.leaps && snapshot.after.parts.size() == 1; }
    double middleOf(int cell) const { return left + pitch * (cell + 0.5); }
    void drawNumber(int cell) const;

    const Plan& plan;
    double pitch = 0;
    double side = 0;  ///< The height of a tile's cell.
    double left = 0;
    double numberSize = 0;
    double numbersTop = 0;
    Rect field;  ///< The area without the numbers.
};

/// Each piece is a tile in its cell.
class TilesGround : public RowGround {
public:
    TilesGround(const Site& site, const Plan& own);

    Rect roomOf(int cell) const override { return {left + pitch * cell, numbersTop - side, pitch, side}; }
    Rect boxOf(int /*look*/, Seat seat) const override { return roomOf(seat.place).inset(side * 0.11); }
    void draw() const override;
};

/// Each piece is a bar as tall as its look's size. Its box has its label at the top.
class BarsGround : public RowGround {
public:
    BarsGround(const Site& site, const Plan& own);

    Rect roomOf(int cell) const override;
    Rect boxOf(int look, Seat seat) const override;
    Point leftEnd() const override { return {left, zero_ - numberSize}; }
    Point seedOf(Rect box) const override { return {box.centre().x, zero_}; }
    void draw() const override;
    void drawPiece(const PiecePose& pose) const override;

private:
    double width_ = 0;
    double valueSize_ = 0;
    double band_ = 0;  ///< The height of a bar's label.
    double zero_ = 0;
};

}  // namespace reel
