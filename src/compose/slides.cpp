#include "compose/slides.h"

#include <fmt/format.h>

#include "words/display.h"

namespace reel {
namespace {

void addStates(std::vector<Slide>& slides, const Play& play, std::size_t shot, std::size_t depth) {
    const Clip& lead = play.lead();
    const auto add = [&](const PlayMoment& moment, const std::string& title) {
        slides.push_back({{shot, moment}, {{onOneLine(title), depth}}});
    };
    if (lead.steps() > 0) {
        add({}, lead.language.say("play.start"));
    }
    const PlayMoment closing{PlayMoment::Phase::closing, lead.steps()};
    const bool closesApart = lead.steps() == 0 || play.lastMoveNeedsItsOwnPicture();
    for (Count step = 1; step <= lead.steps(); ++step) {
        add(step == lead.steps() && !closesApart ? closing : PlayMoment{PlayMoment::Phase::playing, step},
            fmt::format("{}. {}", lead.eventAt(step) != nullptr ? step : lead.moveAfter(step),
                        lead.captionAt(step).text));
    }
    if (closesApart) {
        add(closing, closing.textOf(play));
    }
}

}  // namespace

Count countSlides(const Timeline& timeline, const Place& place) {
    Count count = 0;
    int n = 0;
    for (const Timeline::TimedShot& shot : timeline.shots()) {
        ++count;
        if (const Play* play = shot.shot->play()) {
            // Capped, because 2^64 − 1 moves and their start would wrap round to none.
            count +=
                std::min(play->lead().steps(), mostSlides) + (play->lastMoveNeedsItsOwnPicture() ? 1 : 0);
            n = play->lead().n();
        }
        if (count > mostSlides) {
            throw InputError(place,
                             fmt::format("{}this PDF would have over 10,000 pages, which is the limit",
                                         withN(timeline.script().n.value_or(n))),
                             "show fewer moves with `range`, as in `range: 1..100`, or use a smaller n");
        }
    }
    return count;
}

std::vector<Slide> listSlides(const Film& film) {
    const Timeline& timeline = film.timeline();
    std::vector<Slide> slides;
    std::size_t depth = 0;
    for (std::size_t index = 0; index < timeline.shots().size(); ++index) {
        const Timeline::TimedShot& shot = timeline.shots()[index];
        const Timeline::TimedSegment& segment = timeline.segments()[shot.segment];
        std::vector<Slide::Bookmark> above;
        const std::optional<Words>& chapter = segment.segment->chapter;
        if (chapter && segment.firstShot == index) {
            above.push_back({onOneLine(chapter->text), 0});
            depth = 1;
        }
        const Play* play = shot.shot->play();
        const std::string name = nameOf(shot.shot->heading);
        const bool named = !name.empty() && (play == nullptr || timeline.shots().size() > 1);
        if (named) {
            above.push_back({name, depth});
        }
        const std::size_t first = slides.size();
        if (play != nullptr) {
            addStates(slides, *play, index, depth + (named ? 1 : 0));
        } else {
            for (const Moment& moment : film.inPrint(index)) {
                slides.push_back({moment});
            }
        }
        slides[first].bookmarks.insert(slides[first].bookmarks.begin(), above.begin(), above.end());
    }
    return slides;
}

}  // namespace reel
