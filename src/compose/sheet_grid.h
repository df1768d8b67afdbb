#pragma once

#include <cmath>

#include "picture/paragraph.h"
#include "scene/clip.h"

namespace reel {

/// The states of one clip in rows of cells, each a board over its number and its move.
class SheetGrid {
public:
    /// The canvas is only measured on, and the clip must outlive the grid. Throws InputError if a text does
    /// not fit.
    SheetGrid(const Canvas& canvas, const Clip& clip, double width, int columns);

    double height() const;
    /// Whether its boards keep all the lettering that those of a roomier grid have, at a size to be read.
    bool readsAsWellAs(const SheetGrid& roomier) const;
    void draw(Canvas& canvas, Point corner) const;

    /// The size of a cell's caption.
    static double textSize(const Canvas& canvas);

private:
    /// What comes of drawing all the boards in an area at the origin.
    struct Trial {
        Rect area;
        Rect ink;
        std::size_t texts = 0;
        double smallestText = HUGE_VAL;
    };

    Trial tryBoard(const Canvas& canvas, double aspect) const;
    Instant instantOf(Count step) const;
    double rowHeight() const { return board_.ink.height + captionHeight_ + 2.2 * padding_; }
    void drawCell(Canvas& canvas, Rect cell, Count step) const;

    const Clip* clip_;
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
