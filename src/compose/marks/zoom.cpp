#include "compose/marks/zoom.h"

#include <cmath>
#include <ranges>

namespace reel {
namespace {

/// The part of a page that holds a zoom's targets, in one drawing of it.
struct Sighting {
    std::string part;
    Rect window;
    Rect target;
    std::size_t shapes = 0;  ///< Within the target.
    bool isPieces = false;
};

/// A part that has opened none is its own window.
Group windowOf(const Picture& picture, const Group& part) {
    const auto last = std::find_if(
        picture.windows.rbegin(), picture.windows.rend(),
        [&](const Group& window) { return window.first >= part.first && window.first < part.end; });
    const bool hasOwn = last != picture.windows.rend();
    return {.first = hasOwn ? last->first : part.first,
            .end = part.end,
            .area = hasOwn ? last->area : picture.areaOf(part)};
}

std::optional<Sighting> sight(const Picture& picture, const ShownMark& shown) {
    const Group* part = nullptr;
    Rect target;
    bool isPieces = true;
    for (const MarkTarget& each : shown.mark->targets) {
        for (const Group* group : groupsOf(picture, each, shown.within)) {
            const Group* own = partHolding(picture, *group, shown.within);
            target = part == nullptr ? picture.areaOf(*group) : target;
            part = part == nullptr ? own : part;
            isPieces = isPieces && group->role == Group::Role::piece;
            target = own == part ? target.joined(picture.areaOf(*group)) : target;
        }
    }
    if (part == nullptr) {
        return std::nullopt;
    }
    const auto isWithin = [&](const Shape& shape) { return target.inset(-1).contains(boundsOf(shape)); };
    return Sighting{part->name, picture.areaOf(windowOf(picture, *part)), target,
                    static_cast<std::size_t>(std::ranges::count_if(picture.shapesOf(*part), isWithin)),
                    isPieces};
}

/// A little of what is round the target stays in view, and more where a label needs the room.
double scaleToFill(const Sighting& seen, const Mark& mark) {
    constexpr double most = 40;
    const double share = mark.label ? 0.6 : 0.86;
    return std::min({most, share * seen.window.width / seen.target.width,
                     share * seen.window.height / seen.target.height});
}

/// Moved the least way into `room`, which is no smaller.
Rect keptIn(Rect rect, Rect room) {
    rect.x = std::max(room.x, std::min(rect.x, room.right() - rect.width));
    rect.y = std::max(room.y, std::min(rect.y, room.bottom() - rect.height));
    return rect;
}

Rect enlarged(Rect rect, double factor) {
    return Rect::around(rect.centre(), rect.width * factor, rect.height * factor);
}

std::optional<Camera> cameraFor(const ShownMark& shown,
                                const std::function<Canvas(std::vector<Lens>)>& draw) {
    std::optional<Sighting> best;
    std::optional<Point> plainCentre;
    double detail = 1;
    for (int factor = 1; factor <= mostDetail; factor *= 2) {
        const Lens lens{shown.within, best ? best->part : "", 1.0 * factor};
        const std::optional<Sighting> seen = sight(draw({lens}).picture(), shown);
        if (!seen) {
            continue;
        }
        const double scale = scaleToFill(*seen, *shown.mark);
        plainCentre = factor == 1 ? seen->target.centre() : plainCentre;
        // A diagram keeps its proportions under a lens, and its lines stay fine. A board does not.
        const bool gains =
            best && (seen->shapes > best->shapes || (seen->part != "board" && seen->shapes == best->shapes &&
                                                     seen->target.width > best->target.width * 1.1));
        if (!best || (gains && scale >= 0.75)) {
            best = seen;
            detail = factor;
        }
        if (scale < 1.5) {
            break;
        }
    }
    if (!best) {
        return std::nullopt;
    }
    const Rect window = best->window;
    const Point target = best->target.centre();
    const double scale = std::max(scaleToFill(*best, *shown.mark), 1 / detail);
    const Rect view =
        keptIn(enlarged(window, 1 / scale).moved(target - window.centre()), enlarged(window, detail));
    const Point centre = plainCentre.value_or(between(window.centre(), target, 1 / detail));
    const Rect plain = Rect::around(centre + (view.centre() - target) * (1 / detail), view.width / detail,
                                    view.height / detail);
    return Camera{{shown.within, best->part, detail},
                  window,
                  view,
                  keptIn(plain, window),
                  best->isPieces ? std::optional(shown) : std::nullopt};
}

Cameras::const_iterator findLike(const Cameras& cameras, const Camera& like) {
    return std::ranges::find_if(cameras, [&](const Camera& each) {
        return each.lens.within == like.lens.within && each.lens.part == like.lens.part;
    });
}

/// It closes in at an even rate. The drawing changes half way, where the eye follows it least.
Camera between(const Camera& from, const Camera& to, double way) {
    const double ratio = to.plain.width / from.plain.width;
    const double growth = std::pow(ratio, way);
    const double share = std::abs(ratio - 1) > 1e-3 ? (growth - 1) / (ratio - 1) : way;
    const Point centre = between(from.plain.centre(), to.plain.centre(), share);
    Camera camera = way < 0.5 ? from : to;
    if (!from.follows || !to.follows || from.follows->mark != to.follows->mark) {
        camera.follows.reset();
    }
    const double detail = camera.lens.detail;
    camera.view = Rect::around(camera.view.centre() + (centre - camera.plain.centre()) * detail,
                               from.plain.width * growth * detail, from.plain.height * growth * detail);
    return camera;
}

}  // namespace

Cameras camerasFor(const std::vector<ShownMark>& marks,
                   const std::function<Canvas(std::vector<Lens>)>& draw) {
    Cameras cameras;
    // Of two on one part, the newer counts.
    for (const ShownMark& shown : marks | std::views::reverse) {
        const std::optional<Camera> camera = shown.mark->zooms() ? cameraFor(shown, draw) : std::nullopt;
        if (camera && findLike(cameras, *camera) == cameras.end()) {
            cameras.push_back(*camera);
        }
    }
    return cameras;
}

Cameras between(const Cameras& from, const Cameras& to, double way) {
    const auto ownIn = [](const Cameras& cameras, const Camera& like) {
        const auto found = findLike(cameras, like);
        return found != cameras.end()
                   ? *found
                   : Camera{{like.lens.within, like.lens.part}, like.window, like.window, like.window};
    };
    Cameras cameras;
    for (const Cameras* ends : {&from, &to}) {
        for (const Camera& each : *ends) {
            if (findLike(cameras, each) == cameras.end()) {
                cameras.push_back(between(ownIn(from, each), ownIn(to, each), way));
            }
        }
    }
    return cameras;
}

void lookThrough(const Camera& camera, Canvas& canvas) {
    Picture& picture = canvas.picture();
    const std::vector<const Group*> parts =
        groupsOf(picture, MarkTarget({camera.lens.part}), camera.lens.within);
    const Rect window = camera.window;
    const double scale = window.width / camera.view.width;
    if (parts.empty() || std::abs(scale * camera.lens.detail - 1) < 1e-6) {
        return;
    }
    Group zoomed = windowOf(picture, *parts.front());
    Rect view = camera.view;
    if (const std::optional<Sighting> seen =
            camera.follows ? sight(picture, *camera.follows) : std::nullopt) {
        view =
            keptIn(view.moved(seen->target.centre() - view.centre()), enlarged(window, camera.lens.detail));
    }
    const Point offset = window.centre() - view.centre() * scale;
    const auto inner = picture.groups.begin() + (parts.front() - picture.groups.data()) + 1;
    for (auto group = inner; group != picture.groups.end() && parts.front()->holds(*group); ++group) {
        if (group->area && zoomed.holds(*group)) {
            const Rect area = group->area->scaled(scale).moved(offset);
            group->area = area.meets(window) ? std::optional(area.shared(window)) : std::nullopt;
        }
    }
    // What a panel notes under a place of the board would now stand under another.
    const std::vector<const Group*> footnotes =
        groupsOf(picture, MarkTarget({camera.lens.part == "board" ? "footnote" : ""}), camera.lens.within);
    // What is out of view leaves the picture, and every group closes up.
    std::vector<std::size_t> before{0};
    std::vector<Shape> kept;
    for (Shape& shape : picture.shapes) {
        const Group own{.first = before.size() - 1, .end = before.size()};
        const bool moves = zoomed.holds(own);
        const bool strays =
            std::ranges::any_of(footnotes, [&](const Group* note) { return note->holds(own); });
        if (moves) {
            placeShape(shape, offset, scale);
        }
        if (const Rect bounds = boundsOf(shape); moves ? bounds.meets(window) : !strays) {
            if (moves && !window.contains(bounds)) {
                clipShape(shape, window);
            }
            kept.push_back(std::move(shape));
        }
        before.push_back(kept.size());
    }
    picture.shapes = std::move(kept);
    const bool isFramed = camera.lens.part.starts_with("panel ") || camera.lens.part == "code";
    picture.groups.push_back({"zoomed", zoomed.first, zoomed.end, std::nullopt, Group::Role::alias});
    for (std::vector<Group>* groups : {&picture.groups, &picture.identities, &picture.windows}) {
        for (Group& group : *groups) {
            group.first = before[group.first];
            group.end = before[group.end];
        }
    }
    if (!isFramed) {
        const Fading fading = canvas.faded((scale * camera.lens.detail - 1) * 4);
        const Rect edge = window.inset(canvas.lineWidth(3) / 2);
        const Point corner{edge.x, edge.y};
        canvas.line(
            {corner, {edge.right(), edge.y}, {edge.right(), edge.bottom()}, {edge.x, edge.bottom()}, corner},
            {canvas.theme().hairline(), canvas.lineWidth(3)});
    }
}

}  // namespace reel
