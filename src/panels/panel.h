#pragma once

#include "boards/board.h"
#include "engine/game.h"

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
    /// The room that shows every row of a list in one column, in two, and so on.
    std::vector<Extent> wholeList;
    double headingHeight = 0;  ///< What such a list can go without, to be seen whole.
    bool wraps = false;        ///< Less width costs it height.
    double leastWidth = 0;     ///< With less, even its shortest wordings are cut.
    Extent flat;               ///< A wider and lower shape, if it has one, which it takes where it can.
    double belowBoard = 0;  ///< In pixels: kept free under the board, for marks that the panel draws there.
};

/// How a search's positions are drawn.
enum class Nodes { richest, boards, names, dots };

/// What a scene asks of one panel.
struct PanelOptions {
    Nodes nodes = Nodes::richest;
    bool judgesAll = false;  ///< The candidates after the one that wins are tried too.
    bool isForAnyN = false;  ///< The runs are shown in general, with an ellipsis.

    bool operator==(const PanelOptions&) const = default;
};

/// The room that a panel was given.
struct Slot {
    Rect room;
    Rect frame;  ///< What it takes of that.
    double em = 0;
    Rect board;
    int columns = 1;          ///< Of a list.
    bool hasHeadroom = true;  ///< As the board has.
    bool isMain = false;
    PanelOptions options;

    bool operator==(const Slot&) const = default;
};

/// Shows something of a game beside its board.
class Panel {
public:
    virtual ~Panel() = default;

    /// It may not depend on the instant, or the board would shift.
    virtual Needs needs(const Canvas& canvas) const = 0;
    virtual void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const = 0;
    /// Whether the solution's tries are played, one by one, before each move.
    virtual bool showsTries() const { return false; }
    /// The tries that the solver did not come to, since the one before them made the move.
    virtual std::vector<Beat> triesAfter(Count /*move*/) const { return {}; }
};

}  // namespace reel
