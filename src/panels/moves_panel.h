#pragma once

#include "panels/pen.h"

namespace reel {

/// Which of the items first..last stand in a scrolling list's rows, with `current` the newest. While hurried
/// the list stands still on its first items, an empty row stands for those left out, and only the last row
/// changes.
std::vector<std::optional<Count>> scrolledItems(int rows, Count first, Count current, bool hurried);

/// A list's `Needs::wholeList`, from the room of one row and that of its panel without any.
std::vector<Extent> wholeListExtents(Count items, Extent row, double emptyHeight);
/// The rows of a list, down each column in turn.
std::vector<Rect> listRows(const Pen& pen, Count items, int columns, double leastPitch);

/// The moves so far, numbered, with the current one lit.
class MoveList : public Panel {
public:
    struct Entry {
        Chip piece;
        Wordings text;
    };
    using Describe = std::function<Entry(Count move, const Theme& theme)>;

    /// `widest` is as wide as any entry's text.
    MoveList(Count total, Language language, std::string widest, Describe describe);

    Needs needs(const Canvas& canvas) const override;
    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override;

private:
    Count total_;
    Language language_;
    std::string widest_;
    Describe describe_;
};

/// The width of a column of counts up to `largest`, in ems.
double countColumnEms(const Canvas& canvas, Count largest);

}  // namespace reel
