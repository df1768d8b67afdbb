#include "publish/flipbook.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <utility>

#include "encode/still_image.h"
#include "paint/vector.h"
#include "publish/markup.h"

namespace reel {
namespace {

/// The grid of the letters' curves, in steps to the text's size.
constexpr int unitsPerEm = 1024;
/// A picture is stored by what it shares with the one before, except for one in so many.
constexpr int keyInterval = 64;

std::string numbers(std::initializer_list<double> values) {
    std::string text;
    for (const double value : values) {
        text += fmt::format("{}{}", text.empty() ? "" : ",", std::round(value * 100) / 100);
    }
    return text;
}

std::string numbers(Rect rect) {
    return numbers({rect.x, rect.y, rect.width, rect.height});
}

std::string paintOf(const std::optional<Colour>& fill, const std::optional<Stroke>& stroke) {
    std::string text = fill ? fmt::format(R"(,"fill":"{}")", cssColour(*fill)) : "";
    if (stroke) {
        text += fmt::format(R"(,"stroke":["{}",{},{}])", cssColour(stroke->colour), numbers({stroke->width}),
                            static_cast<int>(stroke->dash));
    }
    return text;
}

std::pair<long, long> onGrid(Point point) {
    // Off the half, where noise would round two copies of one letter differently.
    return {std::lround(point.x * unitsPerEm + 0.01), std::lround(point.y * unitsPerEm + 0.01)};
}

/// An SVG path that starts at the origin, so that it is the same wherever its letter stands.
std::string pathOf(const Contour& contour) {
    std::string path = "\"M0 0";
    std::pair<long, long> pen;
    for (const std::vector<Point>& stretch : contour.stretches) {
        char before = stretch.size() == 1 ? 'l' : 'c';
        for (const Point point : stretch) {
            const auto [x, y] = onGrid(point - contour.start);
            path += fmt::format("{}{} {}", std::exchange(before, ' '), x - pen.first, y - pen.second);
        }
        pen = onGrid(stretch.back() - contour.start);
    }
    return path + "z\"";
}

/// The shapes' numbers, with each run that `before` also has as minus its length and its start there.
std::vector<int> abridged(const std::vector<int>& shapes, const std::vector<int>& before) {
    std::vector<int> code;
    for (auto next = shapes.begin(); next != shapes.end();) {
        const auto there = std::ranges::find(before, *next);
        const auto length = std::mismatch(next, shapes.end(), there, before.end()).first - next;
        if (length < 2) {
            code.push_back(*next++);
            continue;
        }
        code.insert(code.end(), {static_cast<int>(-length), static_cast<int>(there - before.begin())});
        next += length;
    }
    return code;
}

std::string imageOf(const Bitmap& bitmap) {
    const bool clear =
        std::ranges::any_of(bitmap.pixels, [](std::uint32_t pixel) { return pixel >> 24U != 255; });
    return fmt::format("\"{}\"", dataUrl("image/png", encodePng(bitmap, clear)));
}

}  // namespace

int Flipbook::Table::numberOf(const Digest& key, const std::function<std::string()>& write) {
    if (const auto known = numbers_.find(key); known != numbers_.end()) {
        return known->second;
    }
    items_ += (numbers_.empty() ? "" : ",") + write();
    return numbers_.emplace(key, size()).first->second;
}

int Flipbook::add(const Picture& picture) {
    const Digest font = Hasher().add(picture.font.family, picture.font.file.native()).digest();
    Hasher whole;
    whole.add(picture.groundDigest());
    std::vector<int> shapes;
    shapes.reserve(picture.shapes.size());
    for (const Shape& shape : picture.shapes) {
        const Digest own = digestOf(shape);
        shapes.push_back(shapes_.numberOf({own.high ^ font.high, own.low ^ font.low},
                                          [&] { return write(shape, picture.font); }));
        whole.add(shapes.back());
    }
    return pictures_.numberOf(whole.digest(), [&] {
        if (pictures_.size() % keyInterval == 0) {
            previous_.clear();
        }
        const std::vector<int> code = abridged(shapes, previous_);
        previous_ = shapes;
        return fmt::format(R"(["{}",{},[{}]])", cssColour(picture.background), numbers({picture.opacity}),
                           fmt::join(code, ","));
    });
}

std::string Flipbook::write(const Shape& shape, const Font& font) {
    if (const auto* box = std::get_if<Box>(&shape)) {
        return fmt::format(R"({{"box":[{},{}]{}}})", numbers(box->rect), numbers({box->radius}),
                           paintOf(box->fill, box->stroke));
    }
    if (const auto* path = std::get_if<Path>(&shape)) {
        std::vector<std::string> points;
        points.reserve(path->points.size());
        for (const Point point : path->points) {
            points.push_back(numbers({point.x, point.y}));
        }
        return fmt::format(R"({{"points":[{}]{}}})", fmt::join(points, ","),
                           paintOf(path->fill, path->stroke));
    }
    if (const auto* text = std::get_if<Text>(&shape)) {
        return writeText(*text, font);
    }
    const auto& image = std::get<Image>(shape);
    return fmt::format(R"({{"image":{},"at":[{}]}})",
                       images_.numberOf(image.photo->digest, [&] { return imageOf(image.photo->bitmap); }),
                       numbers(image.rect));
}

std::string Flipbook::writeText(const Text& text, const Font& font) {
    if (const std::optional<int> line = lineOf(text, font)) {
        return fmt::format(R"({{"line":{},"at":[{}]{}}})", *line,
                           numbers({text.origin.x, text.origin.y, text.style.size}),
                           paintOf(text.colour, {}));
    }
    const Rect area{std::floor(text.ink.x) - 2, std::floor(text.ink.y) - 2, std::ceil(text.ink.width) + 5,
                    std::ceil(text.ink.height) + 5};
    Text moved = text;
    moved.origin = text.origin - Point{area.x, area.y};
    moved.ink = {};
    const Picture alone{.size = {static_cast<int>(area.width), static_cast<int>(area.height)},
                        .font = font,
                        .shapes = {moved},
                        .transparent = true};
    return fmt::format(
        R"({{"image":{},"at":[{}]}})",
        images_.numberOf(alone.digest(), [&] { return imageOf(paintScaled(alone, 2, typesetter_)); }),
        numbers(area));
}

std::optional<int> Flipbook::lineOf(const Text& text, const Font& font) {
    const Digest key = Hasher().add(font.family, font.file.native(), text.style.face, text.text).digest();
    const auto [entry, isNew] = lineNumbers_.try_emplace(key);
    if (!isNew) {
        return entry->second;
    }
    if (const std::optional<std::vector<Contour>> curves =
            contoursOf(font, text.style.face, text.text, typesetter_)) {
        std::vector<long> placed;
        long lastX = 0;
        for (const Contour& contour : *curves) {
            const std::string path = pathOf(contour);
            const auto [x, y] = onGrid(contour.start);
            placed.insert(placed.end(),
                          {contours_.numberOf(Digest::of(path), [&] { return std::string(path); }),
                           x - std::exchange(lastX, x), y});
        }
        entry->second = lines_.numberOf(key, [&] { return fmt::format("[{}]", fmt::join(placed, ",")); });
    }
    return entry->second;
}

std::string Flipbook::json() const {
    return fmt::format(
        R"({{"unitsPerEm":{},"keyInterval":{},"contours":[{}],"lines":[{}],"images":[{}],"shapes":[{}],)"
        R"("pictures":[{}]}})",
        unitsPerEm, keyInterval, contours_.items(), lines_.items(), images_.items(), shapes_.items(),
        pictures_.items());
}

}  // namespace reel
