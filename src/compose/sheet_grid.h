#pragma once

#include <cmath>

#include "compose/marks/marking.h"

namespace reel {

/// A clip, and those of its moments that a sheet shows.
struct SheetClip {
    const Clip* clip = nullptr;
    std::vector<PlayMoment> cells;
    /// The share of a cell's width that its board takes, so that boards of several sizes have one scale.
    double scale = 1;
};

/// The moments of one clip in rows of cells, each a board over its number and its move.
class SheetGrid {
public:
    /// The canvas is only measured on, and the clip must outlive the grid. Throws InputError if a text does
    /// not fit.
    SheetGrid(const Canvas& canvas, const SheetClip& clip, double width, int columns);

    int columns() const { return columns_; }
    double height() const;
    /// Whether its boards keep all the lettering that those of a roomier grid have, at a size to be read.
    bool readsAsWellAs(const SheetGrid& roomier) const;
    void draw(Canvas& canvas, Point corner) const;

    /// The size of a cell's caption.
    static double textSize(const Canvas& canvas);

private:
    /// All the boards, drawn in an area at the origin.
    struct Trial {
        std::vector<Picture> boards;
        Rect ink;
        std::size_t texts = 0;
        double smallestText = HUGE_VAL;
    };

    Trial tryBoard(const Canvas& canvas, double aspect) const;
    Picture drawBoard(const Canvas& blank, const Marking& marking, Rect area, const PlayMoment& moment) const;
    double rowHeight() const { return board_.ink.height + captionHeight_ + 2.2 * padding_; }
    void drawCell(Canvas& canvas, Rect cell, std::size_t index) const;

    const SheetClip* clip_;
    int columns_;
    double textSize_;
    double smallestLettering_;
    double padding_;
    double gap_;
    double cellWidth_;
    Trial board_;
    std::vector<Paragraph> captions_;
    double captionHeight_ = 0;
};

}  // namespace reel
