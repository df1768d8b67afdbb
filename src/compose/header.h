#pragma once

#include "picture/paragraph.h"
#include "scene/clip.h"

namespace reel {

/// The title and subtitle at the top left of a page.
class Header {
public:
    /// The widths leave room for whatever stands at the right of each.
    Header(const Canvas& canvas, const Heading& heading, double titleWidth, double subtitleWidth);

    double height() const;
    /// What is left of the page under it.
    Rect below(const Canvas& canvas) const;
    void draw(Canvas& canvas) const;

    /// The height of a title of one line.
    static double titleRow(const Canvas& canvas);

private:
    std::optional<Paragraph> title_;
    std::optional<Paragraph> subtitle_;
    double titleHeight_ = 0;
};

}  // namespace reel
