#include "boards/artwork.h"

#include <sstream>

namespace reel {
namespace {

constexpr double artworkSide = 100;
constexpr double outlineWidth = 2.4;
constexpr Colour outlineColour = Colour::fromHex(0x2B2F3A);

Contour ellipse(Point centre, Point radii) {
    constexpr double handle = 0.5523;
    const auto at = [&](Point unit) { return centre + Point{unit.x * radii.x, unit.y * radii.y}; };
    Point from{1, 0};
    Contour contour{at(from)};
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Point to{-from.y, from.x};
        contour.curveTo(at(from + to * handle), at(to + from * handle), at(to));
        from = to;
    }
    return contour.close();
}

std::vector<Contour> contoursOf(std::string_view path, bool mirrored = false) {
    std::istringstream words{std::string(path)};
    words.imbue(std::locale::classic());
    const auto pair = [&] {
        Point read;
        words >> read.x >> read.y;
        return read;
    };
    const auto point = [&] {
        const Point read = pair();
        return mirrored ? Point{artworkSide - read.x, read.y} : read;
    };
    std::vector<Contour> contours;
    for (char command = 0; words >> command;) {
        if (command == '|') {
            std::ranges::move(contoursOf(path.substr(0, path.find('|')), true), std::back_inserter(contours));
        } else if (command == 'M') {
            contours.push_back({point()});
        } else if (command == 'O') {
            const Point centre = point();
            contours.push_back(ellipse(centre, pair()));
        } else if (contours.empty() || std::string_view("LQCZ").find(command) == std::string_view::npos) {
            throw std::logic_error("an artwork has a wrong path: " + std::string(path));
        } else if (Contour& last = contours.back(); command == 'Z') {
            last.close();
        } else if (command == 'L') {
            last.lineTo(point());
        } else if (command == 'C') {
            const std::array points{point(), point(), point()};
            last.curveTo(points[0], points[1], points[2]);
        } else {
            const Point from = last.stretches.empty() ? last.start : last.stretches.back().end;
            const auto [pull, end] = std::array{point(), point()};
            last.curveTo(between(from, pull, 2.0 / 3), between(end, pull, 2.0 / 3), end);
        }
    }
    return contours;
}

}  // namespace

Artwork::Artwork(std::initializer_list<Patch> patches) {
    for (const Patch& patch : patches) {
        patches_.emplace_back(patch, contoursOf(patch.path));
    }
}

void Artwork::draw(Canvas& canvas, Rect square, Colour own, std::optional<Colour> outline) const {
    const double scale = square.width / artworkSide;
    // A hairline would leave a small figure pale.
    const double width = std::max(outlineWidth * scale, std::min(1.0, outlineWidth * scale * 2));
    for (const auto& [patch, contours] : patches_) {
        const Colour colour = patch.colour ? Colour::fromHex(*patch.colour) : own;
        Curve curve;
        for (const Contour& contour : contours) {
            curve.contours.push_back(contour.placed({square.x, square.y}, scale));
        }
        if (patch.style != line) {
            curve.fill = colour;
        }
        if (patch.style != plain) {
            curve.stroke = Stroke{patch.style == line ? colour : outline.value_or(outlineColour), width};
        }
        canvas.add(std::move(curve));
    }
}

}  // namespace reel
