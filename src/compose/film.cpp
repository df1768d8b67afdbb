#include "compose/film.h"

#include <fmt/format.h>

#include "compose/morph.h"
#include "compose/staged.h"
#include "support/failure.h"

namespace reel {

Film::Film(const Timeline& timeline, Size size, bool transparent, const Photos& photos,
           TextMeasurer& measurer)
    : timeline_(timeline),
      size_(size),
      transparent_(transparent),
      framing_(blankFor(0, measurer), timeline.script(), photos),
      shots_(timeline.shots().size()) {
    Problems problems;
    for (std::size_t index = 0; index < shots_.size(); ++index) {
        throwIfStopped();
        problems.attempt([&] {
            shots_[index] = layOut(index, photos, measurer);
            tryDrawing(index, measurer);
        });
    }
    std::vector<Problem> found = problems.all();
    for (Problem& problem : found) {
        // The program's own texts have no place, and differ by n.
        if (const Script& script = timeline.script(); !problem.place.source) {
            problem.place = script.place;
            problem.cause.insert(0, withN(script.n.value_or(0)));
        }
    }
    if (!found.empty()) {
        throw InputError(found);
    }
    for (std::size_t first = 0; first < shots_.size();) {
        first = holdSteadyFrom(first, measurer);
    }
}

void Film::tryDrawing(std::size_t shot, TextMeasurer& measurer) const {
    const ShotClock& clock = *timeline_.shots()[shot].clock;
    for (const double share : {0.0, 0.5, 1.0}) {
        Moment moment = clock.at(clock.duration() * share);
        moment.shot = shot;
        pageAt(moment, measurer);
    }
}

bool Film::accepts(std::size_t shot, const Staged& staged, TextMeasurer& measurer) {
    Laid& laid = shots_[shot];
    *laid.page->staged() = staged;
    laid.memory = std::make_unique<Marking::Memory>();
    const Marking::DrawPage drawPage = pageDrawer(shot, *laid.page, laid.clearance, measurer);
    Marking::Crowding crowding;
    const bool fits = Problems().attempt([&] {
        laid.marking->requireTargets(drawPage);
        crowding = laid.marking->crowding(drawPage);
        tryDrawing(shot, measurer);
    });
    constexpr double slack = 3;
    return fits && crowding.cost <= laid.crowding + slack;
}

std::size_t Film::holdSteadyFrom(std::size_t first, TextMeasurer& measurer) {
    const Canvas canvas = canvasFor(first, 0, measurer);
    std::vector<Staged> own;
    for (std::size_t shot = first; shot < shots_.size(); ++shot) {
        const Staged* next = shots_[shot].page->staged();
        if (next == nullptr || !canJoin(own, *next)) {
            break;
        }
        own.push_back(*next);
    }
    std::vector<Staged> steady;
    for (; own.size() > 1; own.resize((own.size() + 1) / 2)) {
        throwIfStopped();
        Problems().attempt([&] { steady = heldSteady(canvas, own); });
        if (!steady.empty()) {
            break;
        }
    }
    for (std::size_t index = 0; index < steady.size(); ++index) {
        if (steady[index].arrangement != own[index].arrangement &&
            !accepts(first + index, steady[index], measurer)) {
            accepts(first + index, own[index], measurer);
        }
    }
    return first + std::max<std::size_t>(steady.size(), 1);
}

Canvas Film::blankFor(std::size_t shot, TextMeasurer& measurer) const {
    const Style& style = timeline_.segments()[timeline_.shots()[shot].segment].segment->style;
    return {size_, style.theme, style.font, measurer};
}

Canvas Film::canvasFor(std::size_t shot, double clearance, TextMeasurer& measurer) const {
    Canvas canvas = blankFor(shot, measurer);
    framing_.confine(canvas);
    canvas.clear(clearance);
    return canvas;
}

Marking::DrawPage Film::pageDrawer(std::size_t shot, const Page& page, double clearance,
                                   TextMeasurer& measurer) const {
    return [this, shot, &page, clearance, &measurer](const Moment& moment, Gaze gaze) {
        Canvas canvas = canvasFor(shot, clearance, measurer);
        canvas.direct(std::move(gaze));
        page.draw(canvas, moment);
        return canvas;
    };
}

Film::Laid Film::layOut(std::size_t shot, const Photos& photos, TextMeasurer& measurer) const {
    const Timeline::TimedShot& timed = timeline_.shots()[shot];
    const Marking marking(*timed.shot, timeline_.segments()[timed.segment].segment->marks);
    Laid best{.marking = std::make_unique<Marking>(marking)};
    double leastCost = HUGE_VAL;
    const Words* unplaced = nullptr;
    std::size_t mostInView = 0;
    for (const double clearance : {0.0, 0.05, 0.1, 0.16, 0.23}) {
        // What the board gives up counts against what the marks gain.
        const double forShrinking = clearance * 14;
        if (forShrinking >= leastCost) {
            break;
        }
        try {
            std::unique_ptr<Page> page =
                timed.shot->layOut(canvasFor(shot, clearance, measurer), {photos, timed.clock->pacing()});
            const Marking::DrawPage drawPage = pageDrawer(shot, *page, clearance, measurer);
            marking.requireTargets(drawPage);
            const Marking::Crowding crowding = marking.crowding(drawPage);
            // Room for a label is not worth the rows that a list would scroll away for it.
            if (crowding.inView < mostInView) {
                break;
            }
            mostInView = crowding.inView;
            if (const double cost = crowding.cost + forShrinking; cost < leastCost) {
                leastCost = cost;
                unplaced = crowding.unplaced;
                best.page = std::move(page);
                best.clearance = clearance;
                best.crowding = crowding.cost;
            }
        } catch (const InputError&) {
            if (!best.page) {
                throw;
            }
            break;
        }
    }
    if (unplaced != nullptr) {
        throwDoesNotFit(blankFor(shot, measurer), *unplaced, "the label");
    }
    return best;
}

bool Film::scrolls(std::size_t shot) const {
    return shots_[shot].page->pageStarts().size() > 1;
}

std::vector<Moment> Film::inPrint(std::size_t shot) const {
    const std::vector<Reveal> reveals = timeline_.shots()[shot].shot->reveals();
    const std::vector<std::size_t> starts = shots_[shot].page->pageStarts();
    std::vector<Moment> moments;
    Moment rest{.shot = shot};
    for (std::size_t step = 0; step < reveals.size(); ++step) {
        rest.revealed = static_cast<double>(step);
        const auto turns = starts.empty() ? 0 : std::count(starts.begin() + 1, starts.end(), step);
        if (turns > 0 || step + 1 == reveals.size() || reveals[step + 1].toGlide > 0 ||
            reveals[step + 1].takesTextAway || reveals[step].toThink > 0 ||
            shots_[shot].marking->losesMarkAfter(step)) {
            moments.push_back(rest);
        }
        rest.onEarlierPages = turns > 0 ? step : rest.onEarlierPages;
    }
    return moments;
}

Picture Film::pageAt(const Moment& moment, TextMeasurer& measurer) const {
    const Laid& laid = shots_[moment.shot];
    const Marking::DrawPage drawPage = pageDrawer(moment.shot, *laid.page, laid.clearance, measurer);
    Canvas canvas = laid.marking->draw(moment, drawPage, *laid.memory);
    framing_.drawLogo(canvas);
    return std::move(canvas).finish();
}

Picture Film::picture(const Moment& moment, TextMeasurer& measurer) const {
    Picture picture = pageAt(moment, measurer);
    if (moment.morph > 0) {
        Moment next = timeline_.shots()[moment.shot + 1].clock->at(0);
        next.shot = moment.shot + 1;
        picture = morphed(picture, pageAt(next, measurer), moment.morph);
    }
    picture.opacity *= moment.opacity;
    picture.transparent = transparent_;
    return picture;
}

}  // namespace reel
