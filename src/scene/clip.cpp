#include "scene/clip.h"

#include "engine/trace/traced_run.h"

namespace reel {
namespace {

/// What a trace itself says of a move, or of the first position.
std::optional<Message> tracedCaption(const Game& game, Count move) {
    const TracedRun* run = game.solution().traced.get();
    return run != nullptr ? run->captionOf(run->stopOfMove(move)) : std::nullopt;
}

}  // namespace

bool Clip::hasVerdict() const {
    return !game->solved() || game->solution().least.value_or(total()) != total();
}

Count Clip::moveAfter(Count step) const {
    return step > 0 && eventAt(step) != nullptr ? eventAt(step)->last() : skipped + step;
}

Count Clip::stepOf(Count move) const {
    const std::vector<Event>* events = game->events();
    return events != nullptr ? std::ranges::lower_bound(*events, move, {}, &Event::last) - events->begin() + 1
                             : move - skipped;
}

const Note* Clip::noteAt(Count step) const {
    const auto found = notes.find(step);
    return found == notes.end() ? nullptr : &found->second;
}

const SharedMarks& Clip::tracedMarksAt(Count step) const {
    static const SharedMarks none;
    if (!tracedMarks || step > steps() || (step == 0 && skipped > 0)) {
        return none;
    }
    const TracedRun& run = *game->solution().traced;
    const Event* event = step > 0 ? eventAt(step) : nullptr;
    const int own = (event != nullptr ? run.stopOf(*event) : run.stopOfMove(skipped + step)).marks;
    return own < 0 ? none : tracedMarks->at(own);
}

Fields Clip::fields() const {
    Fields values{{"total", std::to_string(total())}};
    if (n() > 0) {
        values["n"] = std::to_string(n());
    }
    return values;
}

Fields Clip::fieldsOf(Count move) const {
    Fields values = fields();
    values["step"] = std::to_string(move);
    if (move <= total()) {
        values.merge(language.textsOf(game->fields(move)));
        for (const std::string& name : game->puzzle().fields) {
            values.try_emplace(name);
        }
    }
    return values;
}

Words Clip::caption(Count move) const {
    if (customCaption) {
        return customCaption->fill(fieldsOf(move), language.locale());
    }
    const std::optional<Message> own = tracedCaption(*game, move);
    if (!own) {
        return {language.say(game->caption(move))};
    }
    const TracedRun& run = *game->solution().traced;
    return {language.say(*own), {run.trace().file, run.stopOfMove(move).offset}};
}

Words Clip::captionAt(Count step) const {
    const Event* event = eventAt(step);
    if (event == nullptr || event->kind == Event::Kind::move) {
        return caption(moveAfter(step));
    }
    const TracedRun* run = game->solution().traced.get();
    return {language.say(run != nullptr ? run->captionOf(*event) : event->caption)};
}

std::string Clip::opening() const {
    return skipped == 0 ? language.say(tracedCaption(*game, 0).value_or(game->summary().task))
                        : language.say("play.after_move", {{"k", skipped}});
}

std::string Clip::closing() const {
    const Solution& solution = game->solution();
    // A trace may have the last word, but never in place of a verdict against it.
    if (solution.traced && !hasVerdict()) {
        std::optional<Message> own = solution.traced->closing();
        if (!own && !game->puzzle().hasRules() && !customCaption && steps() == shown) {
            own = tracedCaption(*game, total());
        }
        if (own) {
            return language.say(*own);
        }
    }
    if (!game->puzzle().hasRules() && !showsCounter) {
        return language.say("custom.uncounted");
    }
    if (showsCounter || solution.refused || solution.obstacle || total() == 0) {
        return language.say(game->verdict());
    }
    if (!game->solved()) {
        return language.say("verdict.uncounted_unsolved");
    }
    return language.say(hasVerdict() ? "verdict.uncounted_detour" : "verdict.uncounted");
}

std::string withN(int n) {
    return n > 0 ? "with n = " + std::to_string(n) + ", " : "";
}

}  // namespace reel
