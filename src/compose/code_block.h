#pragma once

#include "panels/code_rows.h"
#include "scene/code.h"

namespace reel {

/// A listing in its frame. It shrinks to a floor; then long lines wrap, and it scrolls from part to part.
class CodeBlock {
public:
    /// The code must outlive it. Throws InputError if one of its parts does not fit.
    CodeBlock(const Canvas& canvas, const Code& code, Rect room);

    /// Returns the width that this frees at its left.
    double moveToRight(Rect room);
    double left() const { return box_.x; }
    double height() const { return box_.height; }
    double textSize() const { return size_; }
    void moveTopTo(double y) { box_.y = y; }
    /// As Page::pageStarts, where each part but the first is one thing that appears.
    std::vector<std::size_t> pageStarts() const;
    /// The row at the top while `part` is being read; its fraction is the way to the next.
    double topFor(double part) const;
    /// The row at the top that shows the lines first..last, counted from 0: `top`, if it does already.
    double topShowing(std::size_t first, std::size_t last, double top) const;
    /// The numbers of the part that is being read are lit.
    void draw(Canvas& canvas, double top, std::optional<std::size_t> part) const;

private:
    using Row = CodeRow;

    /// These two are for text of size 1.
    double width(const Canvas& canvas) const;
    double heightOf(std::size_t rows) const;
    std::size_t rowOf(std::size_t line) const;
    std::size_t topRowFor(std::size_t part) const;
    void drawScrollbar(Canvas& canvas, Rect window, double top) const;

    const Code& code_;
    std::vector<Row> rows_;
    double gutter_ = 0;
    double size_ = 0;
    std::size_t visibleRows_ = 0;
    Rect box_;
};

}  // namespace reel
