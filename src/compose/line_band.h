#pragma once

#include "compose/line_list.h"

namespace reel {

/// The moment as a list sees it whose first line appears after `before` other things.
Moment skipping(Moment moment, std::size_t before);
/// The page starts of those other things, and then of the list, which begins on the last of their pages.
std::vector<std::size_t> startsOfBoth(std::vector<std::size_t> starts, std::size_t before,
                                      const LineList& list);

/// The lines at the foot of a table or a plot, which appear after its `before` rows or curves.
class LineBand {
public:
    /// Cuts what it needs off `area`.
    LineBand(const Canvas& canvas, const std::vector<Line>& lines, std::size_t before, Rect& area);

    /// Follows what stands above it, if that leaves room.
    void raise(double distance) { topLeft_.y -= distance; }
    std::vector<std::size_t> pageStarts(std::vector<std::size_t> above) const {
        return startsOfBoth(std::move(above), before_, list_);
    }
    void draw(Canvas& canvas, const Moment& moment) const {
        list_.draw(canvas, topLeft_, skipping(moment, before_));
    }

private:
    LineList list_;
    std::size_t before_;
    Point topLeft_;
};

}  // namespace reel
