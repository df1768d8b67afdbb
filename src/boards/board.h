#pragma once

#include <functional>

#include "engine/solution.h"
#include "picture/canvas.h"

// The one board: it lays out a layout's parts, and draws a step from one layout to the next.
namespace reel {

class Ground;
struct Site;

/// A piece in miniature.
struct Chip {
    std::string label;
    Colour fill;
    Colour edge;

    /// In the theme's colour for that number.
    static Chip numbered(const Theme& theme, int number);
};

/// What a piece shows.
struct PieceLook {
    std::string name;  ///< For marks: "disk 3".
    Chip chip;
    double size = 0;  ///< From 0 to 1: a disk's width, or a bar's height, which may be negative.
};

/// What each of a layout's numbers for a look stands for.
using Looks = std::function<PieceLook(const Theme& theme, int look)>;

/// "disk 3", with a 3 on it, in the third colour.
Looks numberedLooks(std::string noun);

/// A step at one point of its progress: all that a board's picture depends on.
struct Snapshot {
    Snapshot(const Rules& rules, Step shown, double reached, bool fast, Language spoken);
    /// A layout at rest, that is no position of a game.
    Snapshot(const Layout& still, Language spoken);

    bool inFlight() const { return step.kind == Step::Kind::move && progress < 1; }
    /// The move that is being made, or has just been.
    std::optional<Move> move() const;

    Step step;
    double progress;
    bool hurried;
    bool hasHeadroom = true;   ///< It keeps room for pieces in flight, which a still page need not.
    bool isAlone = true;       ///< No panel lines up with it.
    bool isMiniature = false;  ///< Its places' labels will be left out, so they need not fit.
    Language language;
    Layout before;
    Layout after;
    Changes changes;
};

/// How one part of the layouts is drawn. `partKind` in boards/ground.h makes one.
struct PartKind {
    /// The width over the height that suits it, when it shares `stage` with panels.
    std::function<double(const Canvas& canvas, Rect stage)> aspect;
    std::function<std::unique_ptr<Ground>(const Site& site)> layOut;
    Point size{6, 4};          ///< In cells, for sharing the board with other parts.
    bool hasPointers = false;  ///< Room is kept for them under it.
};

/// How parts that draw their own names share a board.
struct Sharing {
    std::function<double(const Canvas& canvas, Rect stage)> aspect;
    std::function<std::vector<Rect>(const Canvas& canvas, Rect area)> slots;
};

/// Draws one setup's places and pieces, each under its name. Nothing but the pieces shifts during a clip.
class Board {
public:
    /// A kind for each part of the layouts.
    Board(std::vector<PartKind> kinds, Looks looks, Sharing sharing = {})
        : kinds_(std::move(kinds)), looks_(std::move(looks)), sharing_(std::move(sharing)) {}

    /// The width over the height that suits it, when it shares `stage` with panels.
    double aspect(const Canvas& canvas, Rect stage) const;
    void draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const;

    PieceLook lookOf(const Theme& theme, int look) const { return looks_(theme, look); }
    Chip chipOf(const Theme& theme, int look) const { return looks_(theme, look).chip; }

private:
    std::vector<PartKind> kinds_;
    Looks looks_;
    Sharing sharing_;
};

/// A cross on a disc.
void drawNoEntry(Canvas& canvas, Point centre, double radius);
/// A tick or a cross.
void drawVerdict(Canvas& canvas, Point centre, double size, bool allowed);
/// Whether text of this size can be read.
bool isLegible(const Canvas& canvas, double size);

}  // namespace reel
