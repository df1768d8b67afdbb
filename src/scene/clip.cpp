#include "scene/clip.h"

namespace reel {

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
    return customCaption ? customCaption->fill(fieldsOf(move), language.locale())
                         : Words{language.say(game->caption(move))};
}

Words Clip::captionAt(Count step) const {
    const Event* event = eventAt(step);
    return event != nullptr && event->kind != Event::Kind::move ? Words{language.say(event->caption)}
                                                                : caption(moveAfter(step));
}

std::string Clip::opening() const {
    return skipped == 0 ? language.say(game->summary().task)
                        : language.say("play.after_move", {{"k", skipped}});
}

std::string Clip::closing() const {
    const Solution& solution = game->solution();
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
