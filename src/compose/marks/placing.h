#pragma once

#include "compose/marks/figures.h"
#include "picture/paragraph.h"

// Chooses where braces, arrows and labels go: beside their targets, on the side that is free.
namespace reel {

/// Where a mark stands on a picture at rest.
struct Placing {
    /// From the middle of the figure's anchor to the label's.
    struct Label {
        Paragraph text;
        Point offset;
    };

    Bearing bearing;
    std::optional<Label> label;  ///< Empty too if there is no room for it.
    /// Under `fairCost`, it is beside its target and crosses little.
    double cost = 0;

    static constexpr double fairCost = 4;
};

/// One for each mark.
using Placings = std::vector<std::optional<Placing>>;

/// What is on a page, for a mark to keep clear of.
class Obstacles {
public:
    explicit Obstacles(Canvas& canvas);

    /// The part of the page that labels and lines must stay in.
    void confine(Rect room) { page_ = room; }
    /// All but the groups with those names.
    void add(const Picture& picture, std::initializer_list<std::string_view> leftOut = {});
    void add(const MarkFigure& figure);
    void addLabel(Rect box) { things_.push_back({box, true}); }

    /// Whether a label covers nothing there. It may lie within the frame that `target` is in.
    bool isFree(Rect box, Point target) const;
    /// The share of the box that covers something.
    double coveredShare(Rect box) const;
    /// Of drawing a line there.
    double costOf(const std::vector<Point>& line) const;
    /// What is behind the box.
    Colour groundOf(Rect box) const;
    bool meetsFaintLine(Rect box) const;

private:
    struct Thing {
        Rect rect;
        bool isText = false;
    };
    /// A pale box behind other things.
    struct Ground {
        Rect rect;
        Colour fill;
    };

    void addLine(const std::vector<Point>& line, double width, bool isFaint);

    Rect page_;
    Colour background_;
    double pitch_;
    std::vector<Thing> things_;
    std::vector<Ground> grounds_;
    std::vector<Rect> faintLines_;
};

/// A label's box, with a little room round its text.
Rect boxOf(const Paragraph& label, Point centre);
/// The line that leads to a label that stands far from its anchor; empty if it is near.
std::vector<Point> leaderOf(const Canvas& canvas, Rect anchor, Rect box);

/// Places the marks in order, each clear of those before, and adds them to the obstacles. A mark whose
/// target is not there has no placing.
Placings placeMarks(Canvas& canvas, const std::vector<ShownMark>& marks, Obstacles& obstacles);

}  // namespace reel
