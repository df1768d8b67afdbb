#pragma once

#include "picture/paragraph.h"
#include "scene/script.h"
#include "timeline/moment.h"

namespace reel {

/// The lines of a card or a board, revealed in turn. A list too long for its room scrolls.
class LineList {
public:
    LineList(const Canvas& canvas, const std::vector<Line>& lines, double width, double height, double size);

    /// Of all the lines, or of the room if they scroll.
    double height() const { return height_; }
    double width() const;
    /// As Page::pageStarts.
    std::vector<std::size_t> pageStarts() const;
    void draw(Canvas& canvas, Point topLeft, const Moment& moment) const;

private:
    double gap() const { return size_ * 0.55; }

    std::vector<Paragraph> lines_;
    double size_ = 0;
    double indent_ = 0;
    double height_ = 0;
};

}  // namespace reel
