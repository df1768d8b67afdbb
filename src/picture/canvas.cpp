#include "picture/canvas.h"

#include <fmt/format.h>

#include <cmath>

#include "picture/markup.h"
#include "support/problems.h"

namespace reel {
namespace {

double unitFor(Size size) {
    const double share = std::min(size.width, size.height) / 1080.0;
    // Keeps a 56 px caption above 18 px down to 270 lines.
    return std::max(share, std::min(0.33, share * 1.32));
}

Rect insideMargins(Size size) {
    const auto [width, height] = size;
    const double side = std::min(width, height);
    const double across = std::round(std::min(width * 0.05, side * 0.09));
    return Rect{0, 0, 1.0 * width, 1.0 * height}.inset(across, std::round(side * 0.05));
}

TextStyle shrunk(TextStyle style, double natural, double width) {
    if (natural > width) {
        style.size *= std::max(width, 0.0) / natural;
    }
    return style;
}

/// Joins neighbours that are styled alike, so that they are kerned as one.
StyledLine joined(const StyledLine& line) {
    StyledLine runs;
    for (const TextRun& run : line) {
        if (!runs.empty() && runs.back().face == run.face && runs.back().colour == run.colour) {
            runs.back().text += run.text;
        } else if (!run.text.empty()) {
            runs.push_back(run);
        }
    }
    return runs;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): std::visit throws only for a shape without a value.
Fading::~Fading() {
    for (Shape& shape : std::span(shapes_).subspan(std::min(first_, shapes_.size()))) {
        fadeShape(shape, opacity_);
    }
}

Canvas::Canvas(Size size, const Theme& theme, Font font, TextMeasurer& measurer)
    : picture_{size, theme.background, std::move(font)},
      theme_(theme),
      measurer_(measurer),
      unit_(unitFor(size)),
      page_(insideMargins(size)) {
    picture_.shapes.reserve(64);
}

void Canvas::confine(Rect page, double enlargement) {
    page_ = page;
    unit_ *= enlargement;
}

void Canvas::alias(const std::string& name, std::string second) {
    std::vector<Group>& groups = picture_.groups;
    const auto latest = std::ranges::find(groups.rbegin(), groups.rend(), name, &Group::name);
    if (latest != groups.rend()) {
        groups.push_back({std::move(second), latest->first, latest->end, latest->area, Group::Role::alias});
    }
}

bool Canvas::isDrawing(const std::string& name) const {
    return name.empty() || std::ranges::any_of(picture_.groups, [&](const Group& group) {
               return group.end == Naming::open && group.name == name;
           });
}

std::vector<Sought> Canvas::sought(const std::string& noun) const {
    std::vector<Sought> all = gaze_.sought;
    std::erase_if(all, [&](const Sought& each) {
        return (each.noun != noun && each.noun != noun + 's') || !isDrawing(each.within);
    });
    return all;
}

std::uint64_t Canvas::scrolled(const std::string& noun, std::uint64_t top, std::uint64_t rows,
                               std::uint64_t first, std::uint64_t last) const {
    for (const Sought& each : sought(noun)) {
        top = each.first >= first && each.last <= last ? each.topFor(top, rows) : top;
    }
    return top;
}

Rect Canvas::openWindow(Rect room) {
    picture_.windows.push_back({.first = picture_.shapes.size(), .area = room});
    const auto lens = std::ranges::find_if(
        gaze_.lenses, [&](const Lens& each) { return isDrawing(each.within) && isDrawing(each.part); });
    return lens == gaze_.lenses.end()
               ? room
               : Rect::around(room.centre(), room.width * lens->detail, room.height * lens->detail);
}

double Canvas::lineWidth(double width) const {
    return std::max(1.0, std::round(scaled(width) * theme_.lineWeight * 2) / 2);
}

double Canvas::snap(double coordinate) const {
    // Video stores colour for every second pixel.
    const double grid = std::min(picture_.size.width, picture_.size.height) >= 720 ? 2 : 1;
    return std::round(coordinate / grid) * grid;
}

void Canvas::paste(const Picture& picture, Point offset) {
    for (Group group : picture.groups) {
        group.first += picture_.shapes.size();
        group.end += picture_.shapes.size();
        group.area = group.area ? std::optional(group.area->moved(offset)) : std::nullopt;
        picture_.groups.push_back(std::move(group));
    }
    for (const Shape& shape : picture.shapes) {
        placeShape(picture_.shapes.emplace_back(shape), offset);
    }
}

void Canvas::circle(Point centre, double radius, std::optional<Colour> fill, std::optional<Stroke> stroke) {
    add(Box{Rect::around(centre, 2 * radius, 2 * radius), radius, fill, stroke});
}

void Canvas::line(std::vector<Point> points, Stroke stroke) {
    add(Path{std::move(points), std::nullopt, stroke});
}

void Canvas::requireGlyphs(const Words& words, Face face) const {
    const char32_t missing = measurer_.measure(picture_.font, face, words.text).missing;
    if (missing != 0) {
        throw InputError(
            words.place,
            fmt::format("no installed font has the character U+{:04X} in \"{}\"", std::uint32_t{missing},
                        words.text),
            "install a font that has it (Korean: fonts-noto-cjk; emoji: fonts-noto-color-emoji; most "
            "other scripts: fonts-noto-core), or name one with `font`");
    }
}

double Canvas::widthOf(const std::string& line, TextStyle style) const {
    return measurer_.measure(picture_.font, style.face, line).advance * style.size;
}

TextStyle Canvas::shrunkToFit(const std::string& line, TextStyle style, double width) const {
    return shrunk(style, widthOf(line, style), width);
}

double Canvas::text(const std::string& line, Point anchor, TextStyle style, Colour colour, Align align) {
    if (line.empty() || style.size <= 0) {
        return 0;
    }
    const TextMetrics metrics = measurer_.measure(picture_.font, style.face, line);
    if (metrics.missing != 0) {
        requireGlyphs({line}, style.face);
    }
    const double width = metrics.advance * style.size;
    const double left = anchor.x - width * static_cast<int>(align) / 2;
    // A whole-pixel baseline keeps small text crisp.
    const Point origin{left, std::round(anchor.y + halfCapHeight * style.size)};
    const Rect ink{origin.x + metrics.ink.x * style.size, origin.y + metrics.ink.y * style.size,
                   metrics.ink.width * style.size, metrics.ink.height * style.size};
    add(Text{line, origin, style, colour, ink});
    return width;
}

double Canvas::widthOf(const StyledLine& line, TextStyle style) const {
    double width = 0;
    for (const TextRun& run : joined(line)) {
        width += widthOf(run.text, {style.size, run.face.value_or(style.face)});
    }
    return width;
}

TextStyle Canvas::shrunkToFit(const StyledLine& line, TextStyle style, double width) const {
    return shrunk(style, widthOf(line, style), width);
}

double Canvas::text(const StyledLine& line, Point anchor, TextStyle style, Colour colour, Align align) {
    const double width = widthOf(line, style);
    anchor.x -= width * static_cast<int>(align) / 2;
    for (const TextRun& run : joined(line)) {
        anchor.x +=
            text(run.text, anchor, {style.size, run.face.value_or(style.face)}, run.colour.value_or(colour));
    }
    return width;
}

}  // namespace reel
