#include "compose/film.h"

#include <fmt/format.h>

#include "support/failure.h"

namespace reel {

Film::Film(const Timeline& timeline, Size size, bool transparent, const Photos& photos,
           TextMeasurer& measurer)
    : timeline_(timeline), size_(size), transparent_(transparent), pages_(timeline.shots().size()) {
    Problems problems;
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        throwIfStopped();
        const Timeline::TimedShot& timed = timeline.shots()[index];
        problems.attempt([&] {
            pages_[index] = timed.shot->layOut(canvasFor(index, measurer), {photos, timed.clock->pacing()});
            // Boards and panels find out whether their text fits by drawing it.
            for (const double share : {0.0, 0.5, 1.0}) {
                Moment moment = timed.clock->at(timed.clock->duration() * share);
                moment.shot = index;
                picture(moment, measurer);
            }
        });
    }
    std::vector<Problem> found = problems.all();
    for (Problem& problem : found) {
        // The program's own texts have no place, and differ by n.
        if (const Script& script = timeline.script(); !problem.place.source) {
            problem.place = script.place;
            problem.cause.insert(0, script.n ? fmt::format("with n = {}, ", *script.n) : "");
        }
    }
    if (!found.empty()) {
        throw InputError(found);
    }
}

Canvas Film::canvasFor(std::size_t shot, TextMeasurer& measurer) const {
    const Style& style = timeline_.segments()[timeline_.shots()[shot].segment].segment->style;
    return {size_, style.theme, style.font, measurer};
}

std::vector<Moment> Film::inPrint(std::size_t shot) const {
    Moment rest = timeline_.shots()[shot].clock->stops().back().moment;
    rest.shot = shot;
    std::vector<Moment> moments;
    const std::vector<std::size_t> starts = pages_[shot]->pageStarts();
    for (std::size_t page = 1; page < starts.size(); ++page) {
        moments.push_back(rest);
        moments.back().revealed = static_cast<double>(starts[page]);
        rest.onEarlierPages = starts[page];
    }
    moments.push_back(rest);
    return moments;
}

Picture Film::picture(const Moment& moment, TextMeasurer& measurer) const {
    Canvas canvas = canvasFor(moment.shot, measurer);
    pages_[moment.shot]->draw(canvas, moment);
    Picture picture = std::move(canvas).finish();
    picture.opacity = moment.opacity;
    picture.transparent = transparent_;
    return picture;
}

}  // namespace reel
