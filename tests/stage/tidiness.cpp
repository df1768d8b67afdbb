#include "stage/tidiness.h"

#include <fmt/format.h>

#include <cmath>

namespace reel::testing {
namespace {

bool contains(Rect outer, Rect inner) {
    return inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() &&
           inner.bottom() <= outer.bottom();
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
        if (fill && other < index && contains(box->rect, Rect::around(text.ink.centre(), 0, 0))) {
            ground = *fill;
        }
        const auto* curve = other < index ? std::get_if<Curve>(&picture.shapes[other]) : nullptr;
        if (curve != nullptr && contains(boundsOf(picture.shapes[other]), text.ink)) {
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
    if (contrast(text.colour, ground) < 4.5) {
        flaws.push_back(
            fmt::format("\"{}\" has {:.1f}:1 contrast", text.text, contrast(text.colour, ground)));
    }
}

}  // namespace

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
        const bool blank = text != nullptr && bounds.width == 0;
        if (!blank && (!contains(page, bounds) || bounds.width < 0 || bounds.height < 0)) {
            flaws.push_back(fmt::format("{} at {:.0f},{:.0f} {:.0f}x{:.0f} leaves the margins",
                                        text != nullptr ? text->text : "a shape", bounds.x, bounds.y,
                                        bounds.width, bounds.height));
        }
        if (text != nullptr) {
            checkText(picture, index, flaws);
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
