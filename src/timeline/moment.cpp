#include "timeline/moment.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reel {

PlayMoment PlayMoment::restingAfter(Count step, Count steps) {
    if (step == steps) {
        return {Phase::closing, step};
    }
    return {step == 0 ? Phase::opening : Phase::playing, step};
}

Instant PlayMoment::instantOf(const Clip& side) const {
    if (phase == Phase::opening) {
        return {.move = side.skipped, .opening = true};
    }
    if (phase == Phase::closing || step > side.shown) {
        return {.move = side.skipped + side.shown, .ended = side.showsEnd()};
    }
    // Sides may differ in how long they take to choose; one that has chosen waits for the rest.
    const bool choosing = leadIn != Instant::allSteps;
    const int ownSteps = choosing ? side.view->leadInSteps(side.skipped + step) : 0;
    return {side.skipped + step, progress, ownSteps == 0 ? Instant::allSteps : std::min(leadIn, ownSteps),
            hurried};
}

Words PlayMoment::captionOf(const Clip& side) const {
    const Instant instant = instantOf(side);
    if (instant.opening) {
        return {side.opening()};
    }
    if (instant.ended) {
        return {side.closing()};
    }
    if (instant.hurried) {
        return {side.language.say(side.game->goal(side.skipped + std::min(goalFirst, side.shown),
                                                  side.skipped + std::min(goalLast, side.shown)))};
    }
    if (instant.leadIn != Instant::allSteps) {
        return {side.language.say("play.choosing")};
    }
    return side.caption(instant.move);
}

std::string PlayMoment::textOf(const Play& play) const {
    std::vector<std::string> lines;
    const auto addOnce = [&](const std::string& line) {
        if (std::ranges::find(lines, line) == lines.end()) {
            lines.push_back(line);
        }
    };
    for (const Clip& side : play.sides) {
        addOnce(captionOf(side).text);
        const auto note = side.notes.find(side.skipped + step);
        if (phase == Phase::playing && note != side.notes.end()) {
            if (const std::optional<Words>& text = note->second.text) {
                addOnce(text->text);
            }
        }
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace reel
