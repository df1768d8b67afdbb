#include "preview/pointing.h"

#include <cmath>
#include <ranges>

#include "compose/marks/targets.h"

namespace reel {
namespace {

double distanceToLine(Point point, Point from, Point to) {
    const Point along = to - from;
    const Point offset = point - from;
    const double squared = along.x * along.x + along.y * along.y;
    const double share =
        squared == 0 ? 0 : std::clamp((offset.x * along.x + offset.y * along.y) / squared, 0.0, 1.0);
    return std::hypot(offset.x - along.x * share, offset.y - along.y * share);
}

/// A line, such as a move's arc, does not cover all that lies within its bounds.
bool touches(const Shape& shape, Point point, double slack) {
    if (opacityOf(shape) <= 0 || !boundsOf(shape).inset(-slack).contains({point.x, point.y, 0, 0})) {
        return false;
    }
    const auto* path = std::get_if<Path>(&shape);
    if (path == nullptr || path->fill || !path->stroke) {
        return true;
    }
    return std::ranges::adjacent_find(path->points, [&](Point from, Point to) {
               return distanceToLine(point, from, to) <= path->stroke->width / 2 + slack;
           }) != path->points.end();
}

/// The gaps between words belong to their text.
bool covers(std::span<const Shape> shapes, Point point, double slack) {
    const bool onlyText = std::ranges::all_of(shapes, [](const Shape& shape) {
        return std::holds_alternative<Text>(shape) && opacityOf(shape) > 0;
    });
    return onlyText ? !shapes.empty() && boundsOf(shapes).inset(-slack).contains({point.x, point.y, 0, 0})
                    : std::ranges::any_of(shapes,
                                          [&](const Shape& shape) { return touches(shape, point, slack); });
}

}  // namespace

std::vector<std::string> namesAt(const Picture& picture, Point point) {
    // Thin things are hard to hit exactly.
    const double slack = std::min(picture.size.width, picture.size.height) / 200.0;
    std::vector<std::string> names;
    const Group* inner = nullptr;
    for (const Group& group : picture.groups | std::views::reverse) {
        // An alias, such as `current`, passes from thing to thing, so it never comes first.
        if (isForAuthors(group.name) && (inner == nullptr ? group.role != Group::Role::alias &&
                                                                covers(picture.shapesOf(group), point, slack)
                                                          : group.holds(*inner))) {
            names.push_back(group.name);
            inner = &group;
        }
    }
    return names;
}

}  // namespace reel
