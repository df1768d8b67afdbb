#include "publish/steps.h"

#include <span>

namespace reel {
namespace {

constexpr Count mostMovesOneByOne = 10'000;

void appendLine(std::string& text, const std::string& line) {
    text += text.empty() || line.empty() ? line : "\n" + line;
}

/// Empty for a step that makes no move.
std::optional<Count> moveOf(const Clip& clip, Count step) {
    const Event* event = clip.eventAt(step);
    return event != nullptr && event->moves == 0 ? std::nullopt : std::optional(clip.moveAfter(step));
}

/// Turns the stops of each shot in turn into steps.
class StepLister {
public:
    std::vector<Click> steps;

    void addPlay(const Play& play, std::span<const Stop> stops, bool withName) {
        const Clip& lead = play.lead();
        add(stops.front());
        steps.back().text = withName ? nameOf(play.heading) : "";
        appendLine(steps.back().text, stops.front().text);
        Count done = 0;
        for (const Stop& stop : stops.subspan(1)) {
            const PlayMoment& moment = stop.moment.play;
            const bool closing = moment.phase == PlayMoment::Phase::closing;
            const bool oneByOne = lead.steps() <= mostMovesOneByOne;
            while (oneByOne && done + (closing || moment.hurried ? 0 : 1) < moment.step) {
                const PlayMoment rest{PlayMoment::Phase::playing, ++done};
                steps.push_back({clock_,
                                 clock_,
                                 {stop.moment.shot, rest},
                                 std::min(lead.timing.move, 1.0),
                                 moveOf(lead, done),
                                 rest.textOf(play)});
            }
            if (closing && done > 0 && done == lead.steps() && !play.lastMoveNeedsItsOwnPicture()) {
                closeWithLastMove(stop, lead.showsEnd());
            } else if (oneByOne && moment.hurried) {
                clock_ = stop.end;
            } else {
                add(stop);
                if (moment.leadIn == Instant::allSteps) {
                    steps.back().move = closing ? std::nullopt : moveOf(lead, moment.step);
                    done = moment.step;
                }
            }
        }
    }

    void addLines(const Shot& shot, std::span<const Stop> stops) {
        const std::size_t first = steps.size();
        for (const Stop& stop : stops) {
            add(stop);
        }
        const Handout handout = shot.handout();
        appendLine(steps[first].text, textOfRow(handout.headings));
        appendLine(steps[first].text, handout.code.value_or(Words{}).text);
    }

private:
    void add(const Stop& stop) {
        steps.push_back({.from = std::min(clock_, stop.start),
                         .arrive = stop.start,
                         .rest = stop.moment,
                         .text = stop.text});
        clock_ = stop.end;
    }

    /// So that as many presses as there are moves end on the verdict.
    void closeWithLastMove(const Stop& closing, bool withVerdict) {
        steps.back().rest = closing.moment;
        appendLine(steps.back().text, withVerdict ? closing.text : "");
        clock_ = closing.end;
    }

    double clock_ = 0;
};

}  // namespace

std::vector<Click> listSteps(const Script& script, const Timeline& timeline) {
    const std::vector<Stop> stops = timeline.stops();
    StepLister lister;
    std::vector<Click>& steps = lister.steps;
    for (auto first = stops.begin(); first != stops.end();) {
        const std::size_t index = first->moment.shot;
        const auto end =
            std::find_if(first, stops.end(), [&](const Stop& stop) { return stop.moment.shot != index; });
        const Timeline::TimedShot& shot = timeline.shots()[index];
        const std::size_t opening = steps.size();
        if (const Play* play = shot.shot->play()) {
            lister.addPlay(*play, {first, end}, script.isLecture);
        } else {
            lister.addLines(*shot.shot, {first, end});
        }
        const Timeline::TimedSegment& segment = timeline.segments()[shot.segment];
        const std::optional<Words>& chapter = segment.segment->chapter;
        if (chapter && segment.firstShot == index) {
            steps[opening].chapter = chapter->text;
            steps.front().chapter = steps.front().chapter.value_or(script.title);
        }
        first = end;
    }
    for (const Utterance& utterance : timeline.utterances()) {
        const auto after = std::ranges::upper_bound(steps, utterance.start + 1e-6, {}, &Click::from);
        appendLine(std::prev(after)->said, utterance.speech->say.value_or(Words{}).text);
    }
    return std::move(steps);
}

}  // namespace reel
