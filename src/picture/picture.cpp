#include "picture/picture.h"

#include "picture/theme.h"

namespace reel {
namespace {

Rect withStroke(Rect rect, const std::optional<Stroke>& stroke) {
    return stroke ? rect.inset(-stroke->width / 2) : rect;
}

/// The bounds of each kind of shape.
struct Bounds {
    Rect operator()(const Box& box) const { return withStroke(box.rect, box.stroke); }
    Rect operator()(const Curve& curve) const { return withStroke(boundsOf(curve.contours), curve.stroke); }
    Rect operator()(const Text& text) const { return text.ink; }
    Rect operator()(const Image& image) const { return image.rect; }
    Rect operator()(const Path& path) const {
        if (path.points.empty()) {
            return {};
        }
        const auto [left, right] = std::ranges::minmax(path.points, {}, &Point::x);
        const auto [top, bottom] = std::ranges::minmax(path.points, {}, &Point::y);
        return withStroke({left.x, top.y, right.x - left.x, bottom.y - top.y}, path.stroke);
    }
};

/// Hashes all that shows of each kind of shape.
struct Fingerprint {
    Hasher& hasher;

    void add(Rect rect) const { hasher.add(rect.x, rect.y, rect.width, rect.height); }
    void add(const std::optional<Colour>& fill, const std::optional<Stroke>& stroke) const {
        const Stroke line = stroke.value_or(Stroke{});
        hasher.add(fill.has_value(), fill.value_or(Colour{}), stroke.has_value(), line.colour, line.width,
                   line.dash);
    }
    void operator()(const Box& box) const {
        add(box.rect);
        add(box.fill, box.stroke);
        hasher.add(box.radius);
    }
    void operator()(const Path& path) const {
        add(path.fill, path.stroke);
        hasher.add(path.points.size());
        for (const Point point : path.points) {
            hasher.add(point.x, point.y);
        }
    }
    void operator()(const Curve& curve) const {
        add(curve.fill, curve.stroke);
        hasher.add(curve.contours.size());
        for (const Contour& contour : curve.contours) {
            hasher.add(contour.start.x, contour.start.y, contour.closed, contour.stretches.size());
            for (const Contour::Stretch& stretch : contour.stretches) {
                hasher.add(stretch.end.x, stretch.end.y, stretch.controls.has_value());
                if (stretch.controls) {
                    const auto [first, second] = *stretch.controls;
                    hasher.add(first.x, first.y, second.x, second.y);
                }
            }
        }
    }
    void operator()(const Text& text) const {
        hasher.add(text.text, text.origin.x, text.origin.y, text.style.size, text.style.face, text.colour);
    }
    void operator()(const Image& image) const {
        add(image.rect);
        hasher.add(image.photo->digest());
    }
};

/// Scales and moves each kind of shape.
struct Placer {
    Point offset;
    double scale;

    Rect placed(Rect rect) const { return rect.scaled(scale).moved(offset); }
    void operator()(Box& box) const {
        box.rect = placed(box.rect);
        box.radius *= scale;
    }
    void operator()(Path& path) const {
        for (Point& point : path.points) {
            point = point * scale + offset;
        }
    }
    void operator()(Curve& curve) const {
        for (Contour& contour : curve.contours) {
            contour = contour.placed(offset, scale);
        }
    }
    void operator()(Text& text) const {
        text.origin = text.origin * scale + offset;
        text.style.size *= scale;
        text.ink = placed(text.ink);
    }
    void operator()(Image& image) const { image.rect = placed(image.rect); }
};

void addForm(Hasher& hasher, const Shape& shape) {
    hasher.add(shape.index());
    if (const std::optional<Rect>& clip = clipOf(shape)) {
        Fingerprint{hasher}.add(*clip);
    }
    std::visit(Fingerprint{hasher}, shape);
}

void addShape(Hasher& hasher, const Shape& shape) {
    addForm(hasher, shape);
    hasher.add(opacityOf(shape));
}

/// Adds a shape's colours, as they look over `ground`, unless they are there already.
struct ColourList {
    std::vector<Colour>& found;
    Colour ground;

    void note(Colour colour, double opacity) const {
        const Colour seen = opacity < 1 ? mix(ground, colour, opacity) : colour;
        if (std::ranges::find(found, seen) == found.end()) {
            found.push_back(seen);
        }
    }
    void operator()(const Text& text) const { note(text.colour, text.opacity); }
    void operator()(const Image& /*image*/) const {}
    void operator()(const auto& painted) const {
        if (painted.fill) {
            note(*painted.fill, painted.opacity);
        }
        if (painted.stroke) {
            note(painted.stroke->colour, painted.opacity);
        }
    }
};

}  // namespace

double opacityOf(const Shape& shape) {
    return std::visit([](const auto& each) { return each.opacity; }, shape);
}

const std::optional<Rect>& clipOf(const Shape& shape) {
    return std::visit([](const auto& each) -> const std::optional<Rect>& { return each.clip; }, shape);
}

void clipShape(Shape& shape, Rect clip) {
    std::visit([&](auto& each) { each.clip = clip; }, shape);
}

void placeShape(Shape& shape, Point offset, double scale) {
    const Placer placer{offset, scale};
    std::visit(
        [&](auto& each) {
            placer(each);
            if constexpr (requires { each.stroke; }) {
                if (each.stroke) {
                    each.stroke->width *= scale;
                }
            }
            if (each.clip) {
                each.clip = placer.placed(*each.clip);
            }
        },
        shape);
}

void fadeShape(Shape& shape, double opacity) {
    std::visit([&](auto& each) { each.opacity *= opacity; }, shape);
}

void paleShape(Shape& shape, Colour ground, double amount) {
    std::visit(
        [&](auto& each) {
            if constexpr (requires { each.colour; }) {
                each.colour = mix(each.colour, ground, amount);
            } else if constexpr (requires { each.fill; }) {
                if (each.fill) {
                    each.fill = mix(*each.fill, ground, amount);
                }
                if (each.stroke) {
                    each.stroke->colour = mix(each.stroke->colour, ground, amount);
                }
            } else {
                each.opacity *= 1 - amount;
            }
        },
        shape);
}

Rect boundsOf(const Shape& shape) {
    const Rect whole = std::visit(Bounds{}, shape);
    const std::optional<Rect>& clip = clipOf(shape);
    return clip ? whole.shared(*clip) : whole;
}

Digest digestOf(const Shape& shape) {
    Hasher hasher;
    addShape(hasher, shape);
    return hasher.digest();
}

Digest formDigestOf(const Shape& shape) {
    Hasher hasher;
    addForm(hasher, shape);
    return hasher.digest();
}

Rect boundsOf(std::span<const Shape> shapes) {
    Rect all = shapes.empty() ? Rect{} : boundsOf(shapes.front());
    for (const Shape& shape : shapes) {
        all = all.joined(boundsOf(shape));
    }
    return all;
}

std::vector<Rect> Picture::find(std::string_view name) const {
    std::vector<Rect> found;
    for (const Group& group : groups) {
        if (group.name == name && group.end > group.first) {
            found.push_back(boundsOf(shapesOf(group)));
        }
    }
    return found;
}

Digest Picture::groundDigest() const {
    // A run draws with a copy of a font file, which is named by its digest in a folder that differs each
    // time.
    return Hasher()
        .add(size, background, font.family, font.file.filename().native(), opacity, transparent)
        .digest();
}

Digest Picture::digest() const {
    Hasher hasher;
    hasher.add(groundDigest());
    for (const Shape& shape : shapes) {
        addShape(hasher, shape);
    }
    return hasher.digest();
}

std::vector<Colour> Picture::colours() const {
    std::vector<Colour> found{background};
    for (const Shape& shape : shapes) {
        if (opacityOf(shape) >= 1) {
            std::visit(ColourList{found, background}, shape);
        }
    }
    return found;
}

std::vector<Colour> Picture::tints() const {
    std::vector<Colour> found;
    for (const Shape& shape : shapes) {
        if (opacityOf(shape) < 1) {
            std::visit(ColourList{found, background}, shape);
        }
    }
    return found;
}

}  // namespace reel
