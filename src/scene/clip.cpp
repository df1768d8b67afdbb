#include "scene/clip.h"

namespace reel {

const Note* Clip::noteAt(Count step) const {
    const auto found = notes.find(step);
    return found == notes.end() ? nullptr : &found->second;
}

bool Clip::zoomsAt(Count step) const {
    const auto isZoomedBy = [&](const std::pair<const Count, Note>& note) {
        return std::ranges::any_of(note.second.marks, [&](const Mark& mark) {
            return mark.zooms() && (note.first == step || (mark.keeps && note.first < step));
        });
    };
    return std::ranges::any_of(marks, &Mark::zooms) || std::ranges::any_of(notes, isZoomedBy) ||
           std::ranges::any_of(tracedMarksAt(step), &Mark::zooms);
}

const SharedMarks& Clip::tracedMarksAt(Count step) const {
    static const SharedMarks none;
    if (!tracedMarks || step > steps() || (step == 0 && skipped > 0)) {
        return none;
    }
    const int own = (step > 0 ? beatAt(step) : game->program().wordsOf(0)).marks;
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
    const Beat own = game->program().wordsOf(move);
    return {language.say(own.hasCaption() ? own.caption : game->caption(move)), own.place};
}

Words Clip::captionAt(Count step) const {
    const Beat beat = beatAt(step);
    return beat.kind == Beat::Kind::move ? caption(beat.last()) : Words{language.say(beat.caption)};
}

std::string Clip::opening() const {
    if (skipped > 0) {
        return language.say("play.after_move", {{"k", skipped}});
    }
    const Beat own = game->program().wordsOf(0);
    return language.say(own.hasCaption() ? own.caption : game->summary().task);
}

std::string Clip::closing() const {
    // A program may have the last word, but never in place of a verdict against it.
    Beat own = game->program().end(*game);
    if (!own.hasCaption() && !game->rules().hasGoal() && !customCaption && steps() == shown) {
        own = game->program().wordsOf(total());
    }
    return language.say(own.hasCaption() && !game->fallsShort() ? own.caption : game->verdict(showsCounter));
}

std::string withN(int n) {
    return n > 0 ? "with n = " + std::to_string(n) + ", " : "";
}

}  // namespace reel
