#pragma once

#include "boards/board.h"

// The boards on which a piece glides straight from one seat to another.
namespace reel {

/// Gives each piece a box, and glides, fades or refuses it. Pieces are numbered tiles, unless a puzzle draws
/// its own.
class GlidingBoard : public Board {
public:
    using Board::Board;

    void draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const override;

protected:
    /// All but the pieces.
    virtual void drawPlaces(Canvas& canvas, Rect area, const Snapshot& snapshot) const = 0;
    virtual Rect boxOf(const Canvas& canvas, Rect area, int place, int piece) const = 0;
    virtual void drawPiece(Canvas& canvas, int piece, Rect box, bool moving) const;
};

/// Squares in rows, counted from the top left, each with one piece or none.
class GridBoard : public GlidingBoard {
public:
    GridBoard(Places squares, std::string pieceNoun, int columns, bool chequered = false)
        : GlidingBoard(std::move(squares), std::move(pieceNoun)), columns_(columns), chequered_(chequered) {}

    double aspect(const Canvas& /*canvas*/, Rect /*stage*/) const override { return 1.0 * columns_ / rows(); }

protected:
    void drawPlaces(Canvas& canvas, Rect area, const Snapshot& snapshot) const override;
    Rect boxOf(const Canvas& canvas, Rect area, int place, int piece) const override;
    Rect squareOf(const Canvas& canvas, Rect area, int place) const;

private:
    int rows() const { return (places.count + columns_ - 1) / columns_; }

    int columns_;
    bool chequered_;
};

/// Banks side by side, with water between. Each of the pieces 1..n has its own spot on every bank, so the
/// others stand still when one leaves.
class BanksBoard : public GlidingBoard {
public:
    BanksBoard(Places banks, std::string pieceNoun, int pieces)
        : GlidingBoard(std::move(banks), std::move(pieceNoun)), pieces_(pieces) {}

    double aspect(const Canvas& /*canvas*/, Rect /*stage*/) const override { return 0.9 * places.count; }

protected:
    void drawPlaces(Canvas& canvas, Rect area, const Snapshot& snapshot) const override;
    Rect boxOf(const Canvas& canvas, Rect area, int place, int piece) const override;
    /// Without its label.
    Rect bankOf(const Canvas& canvas, Rect area, int place) const;

private:
    int pieces_;
};

}  // namespace reel
