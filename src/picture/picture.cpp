#include "picture/picture.h"

namespace reel {
namespace {

Rect withStroke(Rect rect, const std::optional<Stroke>& stroke) {
    return stroke ? rect.inset(-stroke->width / 2) : rect;
}

struct Bounds {
    Rect operator()(const Box& box) const { return withStroke(box.rect, box.stroke); }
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
    void operator()(const Text& text) const {
        hasher.add(text.text, text.origin.x, text.origin.y, text.style.size, text.style.face, text.colour);
    }
    void operator()(const Image& image) const {
        add(image.rect);
        hasher.add(image.photo->digest);
    }
};

void addShape(Hasher& hasher, const Shape& shape) {
    hasher.add(shape.index());
    std::visit(Fingerprint{hasher}, shape);
}

}  // namespace

Rect boundsOf(const Shape& shape) {
    return std::visit(Bounds{}, shape);
}

Digest digestOf(const Shape& shape) {
    Hasher hasher;
    addShape(hasher, shape);
    return hasher.digest();
}

Digest Picture::groundDigest() const {
    return Hasher().add(size, background, font.family, font.file.native(), opacity, transparent).digest();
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
    const auto note = [&](Colour colour) {
        if (std::ranges::find(found, colour) == found.end()) {
            found.push_back(colour);
        }
    };
    const auto notePaint = [&](const auto& painted) {
        if (painted.fill) {
            note(*painted.fill);
        }
        if (painted.stroke) {
            note(painted.stroke->colour);
        }
    };
    for (const Shape& shape : shapes) {
        if (const auto* box = std::get_if<Box>(&shape)) {
            notePaint(*box);
        } else if (const auto* path = std::get_if<Path>(&shape)) {
            notePaint(*path);
        } else if (const auto* text = std::get_if<Text>(&shape)) {
            note(text->colour);
        }
    }
    return found;
}

}  // namespace reel
