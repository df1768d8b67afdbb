#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "picture/contour.h"
#include "picture/geometry.h"
#include "picture/photo.h"
#include "support/digest.h"
#include "support/pixels.h"

namespace reel {

/// Caps and joins are always round.
struct Stroke {
    /// Dashes and dots are spaced by the width.
    enum class Dash { solid, dashed, dotted };

    Colour colour;
    double width = 1;
    Dash dash = Dash::solid;
};

/// A rectangle with round corners; at the largest radius, a pill or a circle.
struct Box {
    Rect rect;
    double radius = 0;
    std::optional<Colour> fill;
    std::optional<Stroke> stroke;
    double opacity = 1;
    std::optional<Rect> clip;
};

/// Straight lines through the points. A filled path is closed.
struct Path {
    std::vector<Point> points;
    std::optional<Colour> fill;
    std::optional<Stroke> stroke;
    double opacity = 1;
    std::optional<Rect> clip;
};

/// Contours that are painted as one. Inside another, one that runs the opposite way round is a hole.
struct Curve {
    std::vector<Contour> contours;
    std::optional<Colour> fill;
    std::optional<Stroke> stroke;
    double opacity = 1;
    std::optional<Rect> clip;
};

/// The weights of the text font and of the fixed-width one, and the text font's italic.
enum class Face { regular, semibold, bold, mono, monoBold, italic };

/// A face, and its size in pixels.
struct TextStyle {
    double size = 0;
    Face face = Face::regular;
};

/// One line of text.
struct Text {
    std::string text;
    Point origin;  ///< The left end of the baseline.
    TextStyle style;
    Colour colour;
    Rect ink;
    double opacity = 1;
    std::optional<Rect> clip;
};

/// A photo, stretched over a rectangle.
struct Image {
    std::shared_ptr<const Photo> photo;
    Rect rect;
    double opacity = 1;
    std::optional<Rect> clip;
};

/// A shape's `opacity`, 0 to 1, fades it as a whole: its fill never shows through its stroke. Nothing of it
/// is drawn outside its `clip`.
using Shape = std::variant<Box, Path, Curve, Text, Image>;

double opacityOf(const Shape& shape);
const std::optional<Rect>& clipOf(const Shape& shape);
void clipShape(Shape& shape, Rect clip);
/// Scales it about the origin, with its lines, and then moves it.
void placeShape(Shape& shape, Point offset, double scale = 1);
/// Multiplies its opacity.
void fadeShape(Shape& shape, double opacity);
/// Mixes its colours with `ground`, so that it pales and still hides what is behind it. An image fades.
void paleShape(Shape& shape, Colour ground, double amount);
/// Everything that the shape may touch, its stroke included.
Rect boundsOf(const Shape& shape);
/// Round them all; empty if there are none.
Rect boundsOf(std::span<const Shape> shapes);
Digest digestOf(const Shape& shape);
/// Of all but its opacity.
Digest formDigestOf(const Shape& shape);

/// A family installed on the machine, or a font file.
struct Font {
    std::string family = "Inter";
    std::filesystem::path file;
    bool operator==(const Font&) const = default;
};

/// Shapes that can be pointed at together.
struct Group {
    /// A piece can change its place on a board. An alias is a passing name for another group.
    enum class Role { part, piece, alias };

    std::string name;
    std::size_t first = 0;
    std::size_t end = 0;
    std::optional<Rect> area;  ///< The room that it stands for, if that is not just round its shapes.
    Role role = Role::part;

    bool holds(const Group& other) const { return first <= other.first && other.end <= end; }
};

/// A frame as a list of shapes from back to front, in pixels.
struct Picture {
    Size size;
    Colour background;
    Font font;
    std::vector<Shape> shapes;
    double opacity = 1;  ///< Of all the shapes together, for fades.
    bool transparent = false;
    std::vector<Group> groups;  ///< In the order in which they begin. They change no pixel, and no digest.
    /// What glides, beside the board, if the next page has something of the same name.
    std::vector<Group> identities;
    /// Each is the room in which a zoom shows the rest of its part: from its first shape on, with no end.
    std::vector<Group> windows;

    std::span<const Shape> shapesOf(const Group& group) const {
        return std::span(shapes).subspan(group.first, group.end - group.first);
    }
    Rect areaOf(const Group& group) const { return group.area ? *group.area : boundsOf(shapesOf(group)); }
    /// Round each group of that name that drew something.
    std::vector<Rect> find(std::string_view name) const;
    /// Of all but the shapes: where this differs, no pixel can be kept.
    Digest groundDigest() const;
    /// Pictures with one digest have the same pixels.
    Digest digest() const;
    /// The background and every fill, stroke and text colour of the opaque shapes, each once.
    std::vector<Colour> colours() const;
    /// The colours of the faded shapes as they look over the background, each once.
    std::vector<Colour> tints() const;
};

}  // namespace reel
