#pragma once

#include <functional>

#include "engine/solution.h"
#include "picture/canvas.h"

namespace reel {

/// A piece in miniature.
struct Chip {
    std::string label;
    Colour fill;
    Colour edge;

    /// In the theme's colour for that number.
    static Chip numbered(const Theme& theme, int piece);
};

/// Where a piece is: on which place, and above how many others.
struct Seat {
    int place = 0;
    int level = 0;
    bool operator==(const Seat&) const = default;
};

/// What one piece does between two layouts. Without `from` it appears, and without `to` it leaves.
struct Travel {
    int piece = 0;
    std::optional<Seat> from;
    std::optional<Seat> to;
};

/// Pieces that share a number are matched so that the fewest move.
std::vector<Travel> travelsBetween(const Layout& before, const Layout& after);

/// A step at one point of its progress: all that a board's picture depends on.
struct Snapshot {
    Snapshot(const Rules& rules, Step shown, double reached, bool fast, Language spoken);

    bool inFlight() const { return step.kind == Step::Kind::move && progress < 1; }
    /// The move that is being made, or has just been.
    std::optional<Move> move() const;
    bool usesPlace(int place) const;
    /// Visits the pieces that are not on their way, place by place and from the bottom up.
    void forEachResting(const std::function<void(int piece, Seat seat)>& visit) const;

    Step step;
    double progress;
    bool hurried;
    /// The most pieces that go as one in this clip, for which the board keeps room; 0 if none ever moves.
    int headroom = 1;
    bool isAlone = true;  ///< No panel shares its page, and may line up with it.
    Language language;
    Layout before;
    Layout after;
    std::vector<Travel> travels;  ///< Empty unless it is in flight.
};

/// Draws one setup's places and pieces, each under its name. Nothing but the pieces shifts during a clip.
class Board {
public:
    Board(Places named, std::string pieceNoun) : places(std::move(named)), pieceNoun_(std::move(pieceNoun)) {}
    virtual ~Board() = default;

    /// The width over the height that suits it, when it shares `stage` with panels.
    virtual double aspect(const Canvas& canvas, Rect stage) const = 0;
    virtual void draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const = 0;

    /// "disk 3"
    virtual std::string nameOf(int piece) const { return pieceNoun_ + " " + std::to_string(piece); }
    virtual Chip chipOf(const Theme& theme, int piece) const { return Chip::numbered(theme, piece); }

    const Places places;

protected:
    /// The style in which every place's label fits `width`. Throws InputError if that would be too small.
    TextStyle fitLabels(const Canvas& canvas, double size, double width) const;
    /// Lit while a move uses the place.
    void drawLabel(Canvas& canvas, int place, Point centre, double size, bool used) const;

private:
    std::string pieceNoun_;
};

/// A piece as a rounded box with its label, which is left out where it would be too small to read.
void drawTile(Canvas& canvas, Rect box, double radius, const Chip& chip, bool moving);
/// A cross on a disc.
void drawNoEntry(Canvas& canvas, Point centre, double radius);
/// A tick or a cross.
void drawVerdict(Canvas& canvas, Point centre, double size, bool allowed);
/// In a shade on which the page's text can be read.
Colour waterColour(const Theme& theme);
/// Whether text of this size can be read.
bool isLegible(const Canvas& canvas, double size);

}  // namespace reel
