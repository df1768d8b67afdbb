#pragma once

#include "puzzles/puzzle.h"

namespace reel {

/// The smallest text in a panel, at 1080p. Panels measure themselves in ems of their text.
constexpr double panelTextSize = 30;

/// A width and a height, in ems.
struct Extent {
    double width = 0;
    double height = 0;
};

/// The room in which a panel shows all that it would like to, in ems.
struct Needs {
    double width = 0;
    double height = 0;
    bool scrolls = false;  ///< Less height costs it little.
    bool underBoard = false;
    double boardInset = 0;  ///< Kept free on both sides of the board, when the panel is under it.
    std::vector<Extent>
        wholeList;  ///< The room that shows every row of a list in one column, in two, and so on.
};

/// The room that a panel was given.
struct Slot {
    Rect frame;
    double em = 0;
    Rect board;
    int columns = 1;  ///< Of a list.
};

class Panel {
public:
    virtual ~Panel() = default;

    /// It may not depend on the instant, or the board would shift.
    virtual Needs needs(const Canvas& canvas) const = 0;
    virtual void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const = 0;
};

/// Whether a panel is still showing how the move is chosen.
inline bool isChoosing(const Instant& instant) {
    return instant.showsMove() && instant.leadIn != Instant::allSteps;
}

/// How many moves are complete.
inline Count movesMade(const Instant& instant) {
    return instant.showsMove() && instant.progress < 1 ? instant.move - 1 : instant.move;
}

}  // namespace reel
