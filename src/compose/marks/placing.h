#pragma once

#include <cmath>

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

/// Rectangles, filed under the squares of a page that they touch, so that a question reads only those near.
class RectGrid {
public:
    RectGrid(Size page, double side);

    void add(Rect rect);
    bool meets(Rect rect) const;
    const std::vector<Rect>& all() const { return all_; }

private:
    /// The columns and rows that a rectangle touches. The outermost take in all that is off the page.
    struct Squares {
        int left = 0;
        int top = 0;
        int right = 0;
        int bottom = 0;
    };

    Squares squaresOf(Rect rect) const;

    double side_;
    int columns_;
    int rows_;
    std::vector<Rect> all_;
    std::vector<std::vector<Rect>> squares_;
};

/// What is on a page, for a mark to keep clear of.
class Obstacles {
public:
    explicit Obstacles(Canvas& canvas);

    /// The part of the page that labels and lines must stay in.
    void confine(Rect room) { page_ = room; }
    /// All but the groups with those names.
    void add(const Picture& picture, std::initializer_list<std::string_view> leftOut = {});
    void add(const MarkFigure& figure);
    void addLabel(Rect box) { texts_.add(box); }
    /// Lines may still pass there.
    void keepLabelsOff(Rect box) { reserved_.push_back(box); }

    /// Whether a label covers nothing there. It may lie within the frame that `target` is in.
    bool isFree(Rect box, Point target) const;
    /// The share of the box that covers something.
    double coveredShare(Rect box) const;
    /// Of drawing a line there. It stops counting at `most`.
    double costOf(const std::vector<Point>& line, double most = HUGE_VAL) const;
    /// What is behind the box.
    Colour groundOf(Rect box) const;
    bool meetsText(Rect box) const { return texts_.meets(box); }
    bool meetsFaintLine(Rect box) const;

private:
    /// A pale box behind other things.
    struct Ground {
        Rect rect;
        Colour fill;
    };

    void addLine(const std::vector<Point>& line, double width, bool isFaint);
    double costAt(Point point) const;

    Rect page_;
    Colour background_;
    double pitch_;
    RectGrid texts_;
    RectGrid shapes_;
    std::vector<Ground> grounds_;
    std::vector<Rect> faintLines_;
    std::vector<Rect> reserved_;
};

/// A label's box, with a little room round its text.
Rect boxOf(const Paragraph& label, Point centre);
/// The line that leads to a label that stands far from its anchor; empty if it is near.
std::vector<Point> leaderOf(const Canvas& canvas, Rect anchor, Rect box);

/// Places the marks in order, each clear of those before, and adds them to the obstacles. A mark whose
/// target is not there has no placing.
Placings placeMarks(Canvas& canvas, const std::vector<ShownMark>& marks, Obstacles& obstacles);

}  // namespace reel
