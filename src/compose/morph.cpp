#include "compose/morph.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "picture/theme.h"

namespace reel {
namespace {

/// What a shape is, in terms that another picture may share.
struct Casting {
    std::string key;  ///< Empty if only its very twin can stand for it.
    const Group* piece = nullptr;
};

/// A shape goes by the innermost group that it is in, and by its place among that group's own.
std::vector<Casting> rolesIn(const Picture& picture) {
    std::vector<Casting> roles(picture.shapes.size());
    std::map<std::string, int> seen;
    const auto claim = [&](const Group& group, const std::string& name) {
        const std::string prefix = fmt::format("{}#{}", name, seen[name]++);
        for (std::size_t index = group.first; index < group.end; ++index) {
            roles[index] = {prefix, group.role == Group::Role::piece ? &group : nullptr};
        }
    };
    const Group* board = nullptr;
    for (const Group& group : picture.groups) {
        if (group.name == "board") {
            board = &group;
        } else if (board != nullptr && board->holds(group) && group.role != Group::Role::alias) {
            claim(group, group.name);
        }
    }
    for (const Group& group : picture.identities) {
        claim(group, fmt::format("{} of {} shapes", group.name, group.end - group.first));
    }
    for (std::size_t index = 0; index < roles.size(); ++index) {
        if (std::string& key = roles[index].key; clipOf(picture.shapes[index])) {
            key.clear();
        } else if (!key.empty()) {
            const auto* text = std::get_if<Text>(&picture.shapes[index]);
            key += fmt::format(" {} {}", picture.shapes[index].index(), text != nullptr ? text->text : "");
            key += fmt::format("#{}", seen[key]++);
        }
    }
    return roles;
}

Rect between(Rect from, Rect to, double share) {
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share),
            std::lerp(from.width, to.width, share), std::lerp(from.height, to.height, share)};
}

/// Where a point of one rectangle lies in another.
Point carried(Point point, Rect from, Rect to) {
    return {to.x + (from.width > 0 ? (point.x - from.x) * to.width / from.width : 0),
            to.y + (from.height > 0 ? (point.y - from.y) * to.height / from.height : 0)};
}

/// Makes a shape on the way between two of one kind: the nearer one, fitted to bounds between theirs.
struct Blend {
    const Shape& other;
    double share;  ///< Towards `other`.
    Rect own;
    Rect bounds;

    template <class Painted>
    Painted recoloured(Painted shape) const {
        const auto& far = std::get<Painted>(other);
        if (shape.fill && far.fill) {
            shape.fill = mix(*shape.fill, *far.fill, share);
        }
        if (shape.stroke && far.stroke) {
            shape.stroke->colour = mix(shape.stroke->colour, far.stroke->colour, share);
            shape.stroke->width = std::lerp(shape.stroke->width, far.stroke->width, share);
        }
        return shape;
    }
    Shape operator()(Box box) const {
        const auto& far = std::get<Box>(other);
        box.rect = Rect::around(bounds.centre(), std::lerp(box.rect.width, far.rect.width, share),
                                std::lerp(box.rect.height, far.rect.height, share));
        box.radius = std::lerp(box.radius, far.radius, share);
        return recoloured(box);
    }
    Shape operator()(Path path) const {
        for (Point& point : path.points) {
            point = carried(point, own, bounds);
        }
        return recoloured(std::move(path));
    }
    Shape operator()(Curve curve) const {
        for (Contour& contour : curve.contours) {
            contour.start = carried(contour.start, own, bounds);
            for (Contour::Stretch& stretch : contour.stretches) {
                stretch.end = carried(stretch.end, own, bounds);
                if (stretch.controls) {
                    stretch.controls = {carried(stretch.controls->front(), own, bounds),
                                        carried(stretch.controls->back(), own, bounds)};
                }
            }
        }
        return recoloured(std::move(curve));
    }
    Shape operator()(Text text) const {
        const auto& far = std::get<Text>(other);
        const double scale = std::lerp(1, far.style.size / text.style.size, share);
        text.origin = bounds.centre() + (text.origin - own.centre()) * scale;
        text.ink = Rect::around(bounds.centre(), own.width * scale, own.height * scale);
        text.style.size *= scale;
        text.colour = mix(text.colour, far.colour, share);
        return text;
    }
    Shape operator()(Image image) const {
        image.rect = bounds;
        return image;
    }
};

/// The place on a board that a piece stands on, or null.
const Group* placeUnder(const Picture& picture, const Group& piece) {
    const Rect middle = Rect::around(picture.areaOf(piece).centre(), 0, 0);
    const auto found = std::ranges::find_if(picture.groups, [&](const Group& group) {
        return group.area && group.area->contains(middle) && !group.name.starts_with("side ");
    });
    return found == picture.groups.end() ? nullptr : &*found;
}

/// No piece rises into the heading.
double ceilingOf(const Picture& picture) {
    double ceiling = 0;
    for (const Group& group : picture.identities) {
        if (group.name == "title" || group.name == "subtitle") {
            ceiling = std::max(ceiling, picture.areaOf(group).bottom());
        }
    }
    return ceiling;
}

/// Pairs the shapes of two pictures, and moves them.
class Morph {
public:
    Morph(const Picture& from, const Picture& to) : from_(from), to_(to), sources_(to.shapes.size()) {
        const std::vector<Casting> oldRoles = rolesIn(from);
        const std::vector<Casting> newRoles = rolesIn(to);
        std::map<std::string, std::size_t> byKey;
        for (std::size_t index = 0; index < oldRoles.size(); ++index) {
            byKey.emplace(oldRoles[index].key, index);
        }
        byKey.erase("");
        heirs_.resize(from.shapes.size());
        for (std::size_t index = 0; index < newRoles.size(); ++index) {
            if (const auto found = byKey.find(newRoles[index].key); found != byKey.end()) {
                pair(found->second, index);
                planHop(index, oldRoles[found->second].piece, newRoles[index].piece);
            }
        }
        std::multimap<Digest, std::size_t> twins;
        for (std::size_t index = 0; index < from.shapes.size(); ++index) {
            if (!heirs_[index]) {
                twins.emplace(digestOf(from.shapes[index]), index);
            }
        }
        for (std::size_t index = 0; index < to.shapes.size(); ++index) {
            if (const auto twin = twins.find(digestOf(to.shapes[index]));
                twin != twins.end() && !sources_[index]) {
                pair(twin->second, index);
                twins.erase(twin);
            }
        }
    }

    std::vector<Shape> shapesAt(double progress) const {
        // With nothing to follow, the eye wants it over sooner.
        const double leaving = 1 - ease(glides_ ? progress / 0.3 : (progress - 0.4) / 0.3);
        const double coming = ease((progress - 0.7) / 0.3);
        std::vector<Shape> shapes;
        const auto addFaded = [&](const Shape& shape, double opacity) {
            if (opacity > 0) {
                fadeShape(shapes.emplace_back(shape), opacity);
            }
        };
        // What leaves keeps its place in the pile: over whatever stays that it was over.
        std::size_t old = 0;
        const auto addLeaving = [&](std::size_t drawn) {
            for (; old < heirs_.size() && heirs_[old].value_or(0) < drawn + (heirs_[old] ? 0 : 1); ++old) {
                addFaded(from_.shapes[old], heirs_[old] ? 0 : leaving);
            }
        };
        for (std::size_t index = 0; index < to_.shapes.size(); ++index) {
            addLeaving(index);
            if (const std::optional<std::size_t> source = sources_[index]) {
                shapes.push_back(onItsWay(*source, index, (progress - 0.1) / 0.85));
            } else {
                addFaded(to_.shapes[index], coming);
            }
        }
        addLeaving(to_.shapes.size());
        return shapes;
    }

private:
    void pair(std::size_t old, std::size_t now) {
        heirs_[old] = now;
        sources_[now] = old;
        glides_ = glides_ || digestOf(from_.shapes[old]) != digestOf(to_.shapes[now]);
    }

    /// Pieces that change their places rise clear of them, all by one height so that a tower stays whole.
    void planHop(std::size_t shape, const Group* oldPiece, const Group* newPiece) {
        const Group* left = oldPiece != nullptr ? placeUnder(from_, *oldPiece) : nullptr;
        const Group* reached = newPiece != nullptr ? placeUnder(to_, *newPiece) : nullptr;
        if (left == nullptr || reached == nullptr || left->name == reached->name) {
            return;
        }
        const Rect start = from_.areaOf(*oldPiece);
        const Rect end = to_.areaOf(*newPiece);
        hops_[shape] = end.centre().x > start.centre().x;
        anyHopsRight_ = anyHopsRight_ || hops_[shape];
        hopHeight_ = std::max(
            {hopHeight_, start.bottom() - from_.areaOf(*left).y, end.bottom() - to_.areaOf(*reached).y});
        headroom_ = std::min({headroom_, start.y - ceilingOf(from_), end.y - ceilingOf(to_)});
    }

    Shape onItsWay(std::size_t old, std::size_t now, double progress) const {
        const Shape& start = from_.shapes[old];
        const Shape& end = to_.shapes[now];
        const double way = ease(progress);
        if (way <= 0 || way >= 1 || digestOf(start) == digestOf(end)) {
            return way <= 0 ? start : end;
        }
        Rect bounds = between(boundsOf(start), boundsOf(end), way);
        // Of two sides that change places, one passes over the other.
        if (const auto hop = hops_.find(now); hop != hops_.end() && hop->second == anyHopsRight_) {
            const double across =
                std::lerp(boundsOf(start).centre().x, boundsOf(end).centre().x, ease((progress - 0.2) / 0.6));
            bounds =
                bounds.moved({across - bounds.centre().x, -std::clamp(headroom_, 0.0, hopHeight_) *
                                                              ease(std::min(progress, 1 - progress) / 0.35)});
        }
        const Shape& nearer = way < 0.5 ? start : end;
        return std::visit(Blend{way < 0.5 ? end : start, std::min(way, 1 - way), boundsOf(nearer), bounds},
                          nearer);
    }

    const Picture& from_;
    const Picture& to_;
    std::vector<std::optional<std::size_t>> sources_;
    std::vector<std::optional<std::size_t>> heirs_;
    bool glides_ = false;
    std::map<std::size_t, bool> hops_;  ///< Whether each goes to the right.
    bool anyHopsRight_ = false;
    double hopHeight_ = 0;
    double headroom_ = HUGE_VAL;
};

}  // namespace

Picture morphed(const Picture& from, const Picture& to, double progress) {
    Picture picture{to.size, mix(from.background, to.background, ease(progress)), to.font};
    if (from.font == to.font) {
        picture.shapes = Morph(from, to).shapesAt(progress);
        return picture;
    }
    // A picture has one font, so no text can stay.
    const Picture& nearer = progress < 0.5 ? from : to;
    picture.font = nearer.font;
    picture.shapes = nearer.shapes;
    picture.opacity = ease(std::abs(2 * progress - 1));
    return picture;
}

}  // namespace reel
