#pragma once

#include <string>
#include <vector>

#include "picture/gaze.h"
#include "picture/picture.h"
#include "picture/text_measurer.h"
#include "picture/theme.h"
#include "words/display.h"

namespace reel {

/// Which part of a text stands at its anchor.
enum class Align { left, centre, right };

/// A stretch of a styled line. Without a face or a colour of its own, it has the line's.
struct TextRun {
    std::string text;
    std::optional<Face> face;
    std::optional<Colour> colour;
};

/// One line of text in runs, from left to right, at one size and on one baseline.
using StyledLine = std::vector<TextRun>;

/// When it ends, it fades the shapes that were added to a list while it lived.
class [[nodiscard]] Fading {
public:
    Fading(std::vector<Shape>& shapes, double opacity)
        : shapes_(shapes), first_(shapes.size()), opacity_(std::clamp(opacity, 0.0, 1.0)) {}
    ~Fading();
    Fading(const Fading&) = delete;
    Fading& operator=(const Fading&) = delete;

private:
    std::vector<Shape>& shapes_;
    std::size_t first_;
    double opacity_;
};

/// When it ends, it names the shapes that were added to a picture while it lived.
class [[nodiscard]] Naming {
public:
    /// The end of its group until then.
    static constexpr std::size_t open = ~std::size_t{0};

    Naming(std::vector<Group>& groups, const std::vector<Shape>& shapes, Group group)
        : groups_(groups), shapes_(shapes), index_(groups.size()) {
        group.first = shapes.size();
        group.end = open;
        groups.push_back(std::move(group));
    }
    ~Naming() { groups_[index_].end = shapes_.size(); }
    Naming(const Naming&) = delete;
    Naming& operator=(const Naming&) = delete;

private:
    std::vector<Group>& groups_;
    const std::vector<Shape>& shapes_;
    std::size_t index_;
};

/// What a view draws on: it adds shapes to a picture, and knows the theme and the page's scale.
class Canvas {
public:
    Canvas(Size size, const Theme& theme, Font font, TextMeasurer& measurer);

    const Theme& theme() const { return theme_; }
    Size size() const { return picture_.size; }
    /// The page inside its margins.
    Rect page() const { return page_; }
    /// For a page that must leave more free than its margins. `enlargement` multiplies all scaled lengths.
    void confine(Rect page, double enlargement = 1);
    /// Has `cleared` keep this share of an area's width free at each side, for marks and their labels.
    void clear(double share) { clearance_ = share; }
    Rect cleared(Rect area) const {
        return area.inset(area.width * clearance_, area.height * clearance_ * 0.7);
    }
    void direct(Gaze gaze) { gaze_ = std::move(gaze); }
    /// What the marks seek of the things with that noun, for the part that is being drawn.
    std::vector<Sought> sought(const std::string& noun) const;
    /// For a list of the things first..last, with room for `rows`: `top`, or the top that shows those sought.
    std::uint64_t scrolled(const std::string& noun, std::uint64_t top, std::uint64_t rows,
                           std::uint64_t first, std::uint64_t last) const;
    /// Lets a zoom show the rest of the present part within `room`. Returns the room to draw in, which a lens
    /// enlarges; what has no more detail to show may ignore that.
    Rect openWindow(Rect room);

    /// A length given for 1080p, on this page. Small pages get more than their share, to stay legible.
    double scaled(double length) const { return length * unit_; }
    /// A line's width given for 1080p: scaled, weighted by the theme, and never under a pixel.
    double lineWidth(double width) const;
    /// Onto the grid on which a piece keeps its exact pixels as it moves, which encoders reward.
    double snap(double coordinate) const;
    Point snap(Point point) const { return {snap(point.x), snap(point.y)}; }

    void add(Shape shape) { picture_.shapes.push_back(std::move(shape)); }
    /// Adds another picture's shapes and groups, moved.
    void paste(const Picture& picture, Point offset);
    void circle(Point centre, double radius, std::optional<Colour> fill, std::optional<Stroke> stroke = {});
    void line(std::vector<Point> points, Stroke stroke);
    /// Fades what is drawn while the result lives. Fadings nest, and each shape fades by itself, so one shows
    /// through another that covers it.
    Fading faded(double opacity) { return {picture_.shapes, opacity}; }
    /// Names what is drawn while the result lives: "disk 3". Names nest, and several groups may share one.
    Naming named(std::string name, std::optional<Rect> area = {}) {
        return {picture_.groups, picture_.shapes, {.name = std::move(name), .area = area}};
    }
    Naming namedPiece(std::string name) {
        return {picture_.groups, picture_.shapes, {.name = std::move(name), .role = Group::Role::piece}};
    }
    /// Gives a second name to the latest group that is called `name`.
    void alias(const std::string& name, std::string second);
    /// Lets what is drawn while the result lives glide to what has that identity on the next page.
    Naming identified(std::string identity) {
        return {picture_.identities, picture_.shapes, {std::move(identity)}};
    }

    /// Throws InputError if no font has one of its characters.
    void requireGlyphs(const Words& words, Face face) const;
    double widthOf(const std::string& line, TextStyle style) const;
    /// The style, made smaller if that is needed to keep the line within `width`.
    TextStyle shrunkToFit(const std::string& line, TextStyle style, double width) const;
    /// Draws one line with its capitals centred on `anchor.y`, and returns its width.
    double text(const std::string& line, Point anchor, TextStyle style, Colour colour,
                Align align = Align::left);

    /// The same three for a styled line, each of whose runs becomes a `Text`.
    double widthOf(const StyledLine& line, TextStyle style) const;
    TextStyle shrunkToFit(const StyledLine& line, TextStyle style, double width) const;
    double text(const StyledLine& line, Point anchor, TextStyle style, Colour colour,
                Align align = Align::left);

    /// What has been drawn so far.
    Picture& picture() { return picture_; }
    Picture finish() && { return std::move(picture_); }

private:
    /// Whether a group of that name is open. All are within the page, whose name is empty.
    bool isDrawing(const std::string& name) const;

    Picture picture_;
    const Theme& theme_;
    TextMeasurer& measurer_;
    double unit_;
    Rect page_;
    double clearance_ = 0;
    Gaze gaze_;
};

}  // namespace reel
