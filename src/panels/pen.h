#pragma once

#include "panels/panel.h"

namespace reel {

/// As many of a list's rows as there is room for.
struct Rows {
    Rect area;
    int count = 0;
    double pitch = 0;

    Rect operator[](int row) const { return {area.x, area.y + row * pitch, area.width, pitch}; }
    /// The first of `total` items to show, so that `focus` is near the middle.
    int firstAround(int focus, int total) const {
        return std::clamp(focus - count / 2, 0, std::max(0, total - count));
    }
};

/// A panel's frame, and the pen that all panels write with. Text never shrinks: it is reworded or cut.
class Pen {
public:
    // In ems.
    static constexpr double margins = 1.5;  ///< Left and right together.
    static constexpr double headingHeight = 1.5;
    static constexpr double rowHeight = 1.4;
    static constexpr double chipWidth = 1.6;

    /// The height of a panel with a heading and this many rows.
    static constexpr double heightFor(double rows) { return 1 + headingHeight + rows * rowHeight; }
    static double emsOf(const Canvas& canvas, const std::string& text, Face face) {
        return canvas.widthOf(text, {1, face});
    }

    Pen(Canvas& target, const Slot& slot);

    /// Takes its room from the body, unless that would leave under `bodyEms`. The note stands on the right.
    void heading(const std::string& title, const Wordings& note, double bodyEms);
    /// For a diagram, which shows more in more room: if it is about to be zoomed, enlarges the body, and
    /// takes the least size of text.
    bool magnify();
    Rows rows(Count wanted, double leastPitch = 1.3, double mostPitch = 2.1) const;

    double widthOf(const std::string& text, Face face) const { return canvas.widthOf(text, {em, face}); }
    /// The first wording that fits the cell, or else the last, cut short. Returns its width.
    double write(const Wordings& wordings, Rect cell, Face face, Colour colour, Align align = Align::left);
    /// Marks the row that is current. It comes before the row's text.
    void light(Rect row, bool failed = false);
    /// Likewise for a row on whose behalf the current one works.
    void lightFaintly(Rect row);
    void chip(Rect box, const Chip& chip);
    /// A chip at the left of a row, which loses that room.
    void leadingChip(Rect& row, const Chip& chip);
    /// A row that is still to be filled in.
    void blank(Rect row);
    /// Shows in the margin that `rows` hold only part of a list, from item `first` on.
    void scrollbar(const Rows& rows, int first, int total);
    /// Three dots, for what is left out.
    void dots(Point centre, Point direction);

    Canvas& canvas;
    const Theme& theme;
    double em;
    Rect body;
};

/// A count short enough for a column: past six digits, only its end.
std::string shortCount(Count count);

}  // namespace reel
