#include "publish/flipbook.h"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "codecs/still/still_image.h"
#include "paint/vector.h"
#include "publish/markup.h"
#include "publish/player_words.h"
#include "support/pixel_tools.h"

namespace reel {
namespace {

using Json = nlohmann::json;

/// The grid of the letters' curves, in steps to the text's size.
constexpr int unitsPerEm = 1024;
/// The grid of other curves.
constexpr int unitsPerPixel = 64;
/// A picture is stored by what it shares with the one before, except for one in so many.
constexpr int keyInterval = 64;

/// To a hundredth, and without a fraction if it is whole.
Json rounded(double value) {
    const long long hundredths = std::llround(value * 100);
    return hundredths % 100 == 0 ? Json(hundredths / 100) : Json(static_cast<double>(hundredths) / 100);
}

void append(Json& list, std::initializer_list<double> values) {
    for (const double value : values) {
        list.push_back(rounded(value));
    }
}

Json numbers(std::initializer_list<double> values) {
    Json list = Json::array();
    list.get_ref<Json::array_t&>().reserve(values.size());
    append(list, values);
    return list;
}

Json painted(const char* kind, Json form, const std::optional<Colour>& fill,
             const std::optional<Stroke>& stroke) {
    Json shape;
    shape[kind] = std::move(form);
    if (fill) {
        shape["fill"] = cssColour(*fill);
    }
    if (stroke) {
        shape["stroke"] = {cssColour(stroke->colour), rounded(stroke->width), static_cast<int>(stroke->dash)};
    }
    return shape;
}

/// A point in whole steps of a grid with `steps` to its unit.
std::pair<long, long> onGrid(Point point, int steps) {
    // Off the half, where noise would round two copies of one letter differently.
    return {std::lround(point.x * steps + 0.01), std::lround(point.y * steps + 0.01)};
}

/// An SVG path that starts at the origin, so that it is the same wherever its contour stands.
std::string pathOf(const Contour& contour, int steps) {
    std::string path = "M0 0";
    std::pair<long, long> pen;
    const auto add = [&](char before, Point point) {
        const auto [x, y] = onGrid(point - contour.start, steps);
        fmt::format_to(std::back_inserter(path), "{}{} {}", before, x - pen.first, y - pen.second);
    };
    for (const Contour::Stretch& stretch : contour.stretches) {
        if (stretch.controls) {
            add('c', stretch.controls->front());
            add(' ', stretch.controls->back());
        }
        add(stretch.controls ? ' ' : 'l', stretch.end);
        pen = onGrid(stretch.end - contour.start, steps);
    }
    return contour.closed ? path + 'z' : path;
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

Flipbook::File fileOf(const Bitmap& bitmap) {
    return {"image/png", encodePng(bitmap, !isOpaque(bitmap))};
}

Flipbook::File fileOf(const std::shared_ptr<const Photo>& photo, Typesetter& typesetter) {
    const Photo::Content& content = photo->content();
    if (content.svg) {
        // Drawn anew, it looks as in the video, needs no font, and has no script or link left in it.
        const Size size = photo->size();
        const Image whole{photo, {0, 0, 1.0 * size.width, 1.0 * size.height}};
        return {"image/svg+xml",
                paintSvg({.size = size, .shapes = {whole}, .transparent = true}, typesetter)};
    }
    return content.jpeg ? Flipbook::File{"image/jpeg", content.jpeg()} : fileOf(*content.pixels());
}

std::string inlined(const Digest& /*key*/, const std::function<Flipbook::File()>& encode) {
    const Flipbook::File file = encode();
    return dataUrl(file.type, file.bytes);
}

}  // namespace

int Flipbook::Table::numberOf(const Digest& key, const std::function<Json()>& write) {
    if (const auto known = numbers_.find(key); known != numbers_.end()) {
        return known->second;
    }
    items_.push_back(write());
    return numbers_.emplace(key, size() - 1).first->second;
}

Flipbook::Flipbook(Typesetter& typesetter) : Flipbook(typesetter, inlined) {}

int Flipbook::add(const Picture& picture, bool described) {
    const Digest font = Hasher().add(picture.font.family, picture.font.file.native()).digest();
    Hasher whole;
    whole.add(picture.groundDigest());
    std::vector<int> shapes;
    shapes.reserve(picture.shapes.size());
    for (const Shape& shape : picture.shapes) {
        const Digest own = digestOf(shape);
        shapes.push_back(shapes_.numberOf({own.high ^ font.high, own.low ^ font.low}, [&] {
            Json written = write(shape, picture.font);
            if (opacityOf(shape) < 1) {
                written["opacity"] = rounded(opacityOf(shape));
            }
            if (const std::optional<Rect>& clip = clipOf(shape)) {
                written["clip"] = numbers({clip->x, clip->y, clip->width, clip->height});
            }
            return written;
        }));
        whole.add(shapes.back());
    }
    const int number = pictures_.numberOf(whole.digest(), [&] {
        if (pictures_.size() % keyInterval == 0) {
            previous_.clear();
        }
        const std::vector<int> code = abridged(shapes, previous_);
        previous_ = shapes;
        return Json::array({cssColour(picture.background), rounded(picture.opacity), code});
    });
    if (const std::string key = std::to_string(number); described && !panels_.contains(key)) {
        for (const PanelText& panel : panelTextsOf(picture)) {
            panels_[key].push_back({{"rows", panel.rows}, {"lit", panel.lit}});
        }
    }
    return number;
}

Json Flipbook::write(const Shape& shape, const Font& font) {
    if (const auto* box = std::get_if<Box>(&shape)) {
        const Rect rect = box->rect;
        return painted("box", numbers({rect.x, rect.y, rect.width, rect.height, box->radius}), box->fill,
                       box->stroke);
    }
    if (const auto* path = std::get_if<Path>(&shape)) {
        Json points = Json::array();
        for (const Point point : path->points) {
            append(points, {point.x, point.y});
        }
        return painted("points", std::move(points), path->fill, path->stroke);
    }
    if (const auto* curve = std::get_if<Curve>(&shape)) {
        return painted("curve", writeContours(curve->contours, unitsPerPixel), curve->fill, curve->stroke);
    }
    if (const auto* text = std::get_if<Text>(&shape)) {
        return writeText(*text, font);
    }
    const auto& image = std::get<Image>(shape);
    return writeImage(image.photo->digest(), [&] { return fileOf(image.photo, typesetter_); }, image.rect);
}

Json Flipbook::writeImage(const Digest& key, const std::function<File()>& encode, Rect rect) {
    return {{"image", images_.numberOf(key, [&] { return link_(key, encode); })},
            {"at", numbers({rect.x, rect.y, rect.width, rect.height})}};
}

Json Flipbook::writeText(const Text& text, const Font& font) {
    const Digest key = Hasher().add(font.family, font.file.native(), text.style.face, text.text).digest();
    if (lines_.has(key) || !typesetter_.isColoured(font, text.style.face, text.text)) {
        const int line = lines_.numberOf(key, [&] {
            return writeContours(typesetter_.contoursOf(font, text.style.face, text.text), unitsPerEm);
        });
        Json shape = painted("line", line, text.colour, {});
        shape["at"] = numbers({text.origin.x, text.origin.y, text.style.size});
        return shape;
    }
    const Rect area{std::floor(text.ink.x) - 2, std::floor(text.ink.y) - 2, std::ceil(text.ink.width) + 5,
                    std::ceil(text.ink.height) + 5};
    const Picture alone{
        .size = {static_cast<int>(area.width), static_cast<int>(area.height)},
        .font = font,
        .shapes = {Text{text.text, text.origin - Point{area.x, area.y}, text.style, text.colour}},
        .transparent = true};
    return writeImage(alone.digest(), [&] { return fileOf(paintScaled(alone, 2, typesetter_)); }, area);
}

Json Flipbook::writeContours(const std::vector<Contour>& contours, int steps) {
    std::vector<long> placed;
    long lastX = 0;
    for (const Contour& contour : contours) {
        if (!contour.stretches.empty()) {
            const std::string path = pathOf(contour, steps);
            const auto [x, y] = onGrid(contour.start, steps);
            placed.insert(placed.end(), {contours_.numberOf(Digest::of(path), [&] { return Json(path); }),
                                         x - std::exchange(lastX, x), y});
        }
    }
    return placed;
}

Json Flipbook::json() {
    return {{"unitsPerEm", unitsPerEm},     {"unitsPerPixel", unitsPerPixel}, {"keyInterval", keyInterval},
            {"contours", contours_.take()}, {"lines", lines_.take()},         {"images", images_.take()},
            {"shapes", shapes_.take()},     {"pictures", pictures_.take()},   {"panels", std::move(panels_)}};
}

}  // namespace reel
