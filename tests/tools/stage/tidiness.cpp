#include "stage/tidiness.h"

#include <fmt/format.h>

#include <cmath>

namespace reel::testing {
namespace {

bool isIn(const Picture& picture, std::size_t shape, std::string_view name) {
    return std::ranges::any_of(picture.groups, [&](const Group& group) {
        return group.name == name && shape >= group.first && shape < group.end;
    });
}

/// A label may lie on a pale box, a faint line, or a move's guides if it has a backing; a logo, on nothing.
void checkClear(const Picture& picture, std::size_t index, bool allowsPale, std::vector<std::string>& flaws) {
    const Rect own = boundsOf(picture.shapes[index]);
    const bool isBacked = std::ranges::any_of(picture.groups, [&](const Group& group) {
        return group.name == "label" && group.holds({.first = index, .end = index + 1}) &&
               std::holds_alternative<Box>(picture.shapes[group.first]);
    });
    for (std::size_t other = 0; other < picture.shapes.size(); ++other) {
        const Shape& shape = picture.shapes[other];
        if (isBacked && (isIn(picture, other, "route") || isIn(picture, other, "landing"))) {
            continue;
        }
        if (other == index || !overlap(boundsOf(shape), own) ||
            (isIn(picture, other, "label") && std::ranges::any_of(picture.groups, [&](const Group& group) {
                 return group.name == "label" &&
                        group.holds({.first = std::min(index, other), .end = std::max(index, other) + 1});
             }))) {
            continue;
        }
        const auto* box = std::get_if<Box>(&shape);
        const auto* path = std::get_if<Path>(&shape);
        bool covers =
            box == nullptr || !box->fill || !allowsPale || contrast(*box->fill, picture.background) >= 1.5;
        if (path != nullptr && !path->fill && path->stroke) {
            covers = contrast(path->stroke->colour, picture.background) >= 1.5 &&
                     std::ranges::any_of(pointsAlong(path->points, 1), [&](Point point) {
                         return own.contains(Rect::around(point, 0, 0));
                     });
        }
        if (covers) {
            flaws.push_back(fmt::format("{} at {:.0f},{:.0f} covers shape {}",
                                        allowsPale ? "a label" : "the logo", own.x, own.y, other));
        }
    }
}

/// Its corners are round, so only the middle of a box is sure to cover anything.
Rect coreOf(const Box& box) {
    return box.rect.inset(std::min({box.radius, box.rect.width / 2, box.rect.height / 2}) * 0.3);
}

void checkText(const Picture& picture, std::size_t index, std::vector<std::string>& flaws) {
    const Text& text = std::get<Text>(picture.shapes[index]);
    Colour ground = picture.background;
    for (std::size_t other = 0; other < picture.shapes.size(); ++other) {
        const auto* box = std::get_if<Box>(&picture.shapes[other]);
        const std::optional<Colour> fill = box != nullptr ? box->fill : std::nullopt;
        if (fill && other < index && box->rect.contains(Rect::around(text.ink.centre(), 0, 0))) {
            ground = *fill;
        }
        const auto* curve = other < index ? std::get_if<Curve>(&picture.shapes[other]) : nullptr;
        if (curve != nullptr && boundsOf(picture.shapes[other]).contains(text.ink)) {
            ground = curve->fill.value_or(ground);
        }
        if (fill && other > index && overlap(coreOf(*box), text.ink.inset(0.5))) {
            flaws.push_back(fmt::format("\"{}\" is covered", text.text));
        }
        const auto* later = other > index ? std::get_if<Text>(&picture.shapes[other]) : nullptr;
        if (later != nullptr && overlap(later->ink, text.ink)) {
            flaws.push_back(fmt::format("\"{}\" touches \"{}\"", text.text, later->text));
        }
    }
    // What a focus dims is meant to recede.
    if (contrast(text.colour, ground) < 4.5 && !isIn(picture, index, "dimmed")) {
        flaws.push_back(
            fmt::format("\"{}\" has {:.1f}:1 contrast", text.text, contrast(text.colour, ground)));
    }
}

/// A cross is meant to strike out what it is on.
void checkMark(const Picture& picture, const Group& mark, std::vector<std::string>& flaws) {
    for (std::size_t index = mark.first; index < mark.end && !isIn(picture, index, "strike"); ++index) {
        const auto* line = std::get_if<Path>(&picture.shapes[index]);
        if (line == nullptr || !line->stroke) {
            continue;
        }
        for (const Shape& shape : picture.shapes) {
            const auto* text = std::get_if<Text>(&shape);
            const Rect reach = boundsOf(shape).inset(0.6 - line->stroke->width / 2);
            if (text != nullptr && overlap(reach, boundsOf(*line)) &&
                std::ranges::any_of(pointsAlong(line->points, 1),
                                    [&](Point point) { return reach.contains(Rect::around(point, 0, 0)); })) {
                flaws.push_back(fmt::format("a mark crosses \"{}\"", text->text));
            }
        }
    }
}

}  // namespace

std::vector<Point> fillsOf(const Picture& picture) {
    std::vector<Point> fills;
    for (const Group& board : picture.groups) {
        const auto room = std::ranges::find(picture.windows, board.first, &Group::first);
        if (board.name == "board" && room != picture.windows.end() && board.first < board.end) {
            const Rect own = picture.areaOf(board);
            const Rect whole = picture.areaOf(*room);
            fills.push_back({own.width / whole.width, own.height / whole.height});
        }
    }
    return fills;
}

bool overlap(Rect one, Rect other) {
    constexpr double slack = 0.01;
    return std::min(one.right(), other.right()) - std::max(one.x, other.x) > slack &&
           std::min(one.bottom(), other.bottom()) - std::max(one.y, other.y) > slack;
}

std::vector<std::string> flawsOf(const Picture& picture) {
    const Theme theme;
    // Rounding to the pixel grid, and a letter's overhang, may pass the margin by a hair.
    const Rect page = Canvas(picture.size, theme, {}, sharedTypesetter()).page().inset(-2);
    std::vector<std::string> flaws;
    for (std::size_t index = 0; index < picture.shapes.size(); ++index) {
        const Rect bounds = boundsOf(picture.shapes[index]);
        const auto* text = std::get_if<Text>(&picture.shapes[index]);
        const bool isLogo = isIn(picture, index, "logo");
        if (isLogo || isIn(picture, index, "label")) {
            checkClear(picture, index, !isLogo, flaws);
        }
        const bool blank = text != nullptr && bounds.width == 0;
        if (!blank && !isLogo && (!page.contains(bounds) || bounds.width < 0 || bounds.height < 0)) {
            flaws.push_back(fmt::format("{} at {:.0f},{:.0f} {:.0f}x{:.0f} leaves the margins",
                                        text != nullptr ? text->text : "a shape", bounds.x, bounds.y,
                                        bounds.width, bounds.height));
        }
        if (text != nullptr) {
            checkText(picture, index, flaws);
        }
    }
    for (const Group& group : picture.groups) {
        if (group.name == "mark") {
            checkMark(picture, group, flaws);
        }
    }
    // Its shape may not be its room's, and pieces need a lane to pass in, but one way it must come near.
    constexpr double leastFill = 0.6;
    // A program's board keeps room for what its structures will grow to.
    const bool mayGrow = std::ranges::any_of(
        picture.groups, [](const Group& group) { return group.name.starts_with("structure "); });
    for (const Point fill : fillsOf(picture)) {
        if (std::max(fill.x, fill.y) < leastFill && !mayGrow) {
            flaws.push_back(
                fmt::format("the board fills {:.0f}% by {:.0f}% of its room", fill.x * 100, fill.y * 100));
        }
    }
    return flaws;
}

std::vector<std::string> flawsOf(const Stage& stage, int samples) {
    for (int sample = 0; sample < samples; ++sample) {
        // The golden ratio keeps the samples from falling on one phase of every move.
        const double share = sample == 1 ? 1 : std::fmod(sample * 0.6180339887, 1.0);
        Moment moment = stage.timeline.at(share * stage.timeline.duration());
        moment.revealed = std::ceil(moment.revealed);
        moment.glide = moment.marked = 1;
        moment.morph = 0;
        std::vector<std::string> flaws = flawsOf(stage.picture(moment));
        if (!flaws.empty()) {
            flaws.push_back(fmt::format("at {:.2f} s, {}x{}", share * stage.timeline.duration(),
                                        stage.film.size().width, stage.film.size().height));
            return flaws;
        }
    }
    return {};
}

std::vector<Size> pageSizes() {
    return {{1920, 1080}, {1440, 1080}, {1080, 1080}, {1080, 1920}, {480, 270}, {270, 270}, {270, 480}};
}

}  // namespace reel::testing
