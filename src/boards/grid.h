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

/// Squares in rows, counted from the top left, each with one piece or none. Marks can name a row or a column,
/// whose numbers stand along the edges if it is `numbered`.
class GridBoard : public GlidingBoard {
public:
    GridBoard(Places squares, std::string pieceNoun, int columns, bool chequered = false,
              bool numbered = false)
        : GlidingBoard(std::move(squares), std::move(pieceNoun)),
          columns_(columns),
          chequered_(chequered),
          numbered_(numbered) {}

    double aspect(const Canvas& /*canvas*/, Rect /*stage*/) const override { return 1.0 * columns_ / rows(); }

protected:
    void drawPlaces(Canvas& canvas, Rect area, const Snapshot& snapshot) const override;
    Rect boxOf(const Canvas& canvas, Rect area, int place, int piece) const override;
    Rect squareOf(const Canvas& canvas, Rect area, int place) const;
    /// Round the squares from `first` at the top left to `last`.
    Rect squaresOf(const Canvas& canvas, Rect area, int first, int last) const {
        return squareOf(canvas, area, first).joined(squareOf(canvas, area, last));
    }
    Colour colourOf(const Theme& theme, int place) const;

private:
    /// 0 where there are none, or they would be too small to read.
    double numberSize(const Canvas& canvas, Rect area) const;
    void drawSquare(Canvas& canvas, Rect square, int place, bool used) const;
    void drawNumbers(Canvas& canvas, Rect area, const Snapshot& snapshot) const;
    int rows() const { return (places.count + columns_ - 1) / columns_; }

    int columns_;
    bool chequered_;
    bool numbered_;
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
