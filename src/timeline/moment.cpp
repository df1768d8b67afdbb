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
    if (phase == Phase::closing || step > side.steps()) {
        return {.move = side.skipped + side.shown, .ended = side.showsEnd()};
    }
    if (const Event* event = side.eventAt(step); event != nullptr && !hurried) {
        return Instant::during(*event, progress);
    }
    if (const Event* event = side.eventAt(step); event != nullptr && event->probe) {
        return {.hurried = true, .probing = event};
    }
    // Sides may differ in how long they take to choose; one that has chosen waits for the rest.
    const bool choosing = leadIn != Instant::allSteps;
    const int ownSteps = choosing ? side.view->leadInSteps(side.skipped + step) : 0;
    return {side.moveAfter(step), progress, ownSteps == 0 ? Instant::allSteps : std::min(leadIn, ownSteps),
            hurried};
}

const Note* PlayMoment::noteOf(const Clip& side) const {
    const Instant instant = instantOf(side);
    if (instant.ended) {
        // The closing picture keeps the last step's note, unless a refused move has its own.
        const Note* onRefusal = side.noteAt(side.steps() + 1);
        return onRefusal != nullptr ? onRefusal : side.noteAt(side.steps());
    }
    if (phase != Phase::playing || step > side.steps()) {
        return phase == Phase::opening ? nullptr : side.noteAt(side.steps());
    }
    return hurried || (instant.isChoosing() && instant.event == nullptr) ? nullptr : side.noteAt(step);
}

Words PlayMoment::captionOf(const Clip& side) const {
    const Instant instant = instantOf(side);
    if (instant.opening) {
        return {side.opening()};
    }
    if (instant.ended) {
        return {side.closing()};
    }
    if (instant.hurried && instant.probing != nullptr) {
        return {side.language.say("search.working")};
    }
    if (instant.hurried) {
        const auto moveAt = [&](Count each) {
            return std::max(side.skipped + 1, side.moveAfter(std::min(each, side.steps())));
        };
        return {side.language.say(side.game->goal(moveAt(goalFirst), moveAt(goalLast)))};
    }
    if (instant.isChoosing() && instant.event == nullptr) {
        const Step tried = side.game->stepAt(instant);
        return {side.language.say(side.game->verdictOn(tried.before, {tried.move, tried.objection}))};
    }
    return side.captionAt(std::min(step, side.steps()));
}

std::string PlayMoment::textOf(const Play& play) const {
    std::vector<std::string> lines;
    const auto addOnce = [&](const std::string& line) {
        if (std::ranges::find(lines, line) == lines.end()) {
            lines.push_back(line);
        }
    };
    for (const Clip& side : play.sides) {
        // The picture has a block's moves on its label.
        const Event* event = instantOf(side).event;
        addOnce(captionOf(side).text +
                (event != nullptr && event->load
                     ? " (" + side.language.say("pages.moves", {{"k", event->moves}}) + ")"
                     : ""));
        const Note* note = side.noteAt(step);
        if (phase == Phase::playing && leadIn == Instant::allSteps && note != nullptr) {
            if (const std::optional<Words>& text = note->text) {
                addOnce(text->text);
            }
        }
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace reel
