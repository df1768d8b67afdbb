#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "picture/geometry.h"
#include "support/digest.h"
#include "support/pixels.h"

namespace reel {

/// Caps and joins are always round.
struct Stroke {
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
};

/// Straight lines through the points; a curve is many short ones. A filled path is closed.
struct Path {
    std::vector<Point> points;
    std::optional<Colour> fill;
    std::optional<Stroke> stroke;
};

enum class Face { regular, semibold, bold, mono, monoBold };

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
};

struct Photo {
    Bitmap bitmap;
    Digest digest;

    Size size() const { return bitmap.size; }
};

struct Image {
    std::shared_ptr<const Photo> photo;
    Rect rect;
};

using Shape = std::variant<Box, Path, Text, Image>;

/// Everything that the shape may touch, its stroke included.
Rect boundsOf(const Shape& shape);
Digest digestOf(const Shape& shape);

/// A family installed on the machine, or a font file.
struct Font {
    std::string family = "Inter";
    std::filesystem::path file;
    bool operator==(const Font&) const = default;
};

/// A frame as a list of shapes from back to front, in pixels.
struct Picture {
    Size size;
    Colour background;
    Font font;
    std::vector<Shape> shapes;
    double opacity = 1;  ///< Of all the shapes together, for fades.
    bool transparent = false;

    /// Of all but the shapes: where this differs, no pixel can be kept.
    Digest groundDigest() const;
    /// Pictures with one digest have the same pixels.
    Digest digest() const;
    /// The background and every fill, stroke and text colour, each once.
    std::vector<Colour> colours() const;
};

}  // namespace reel
