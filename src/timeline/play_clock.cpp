#include <cmath>
#include <utility>

#include "timeline/shot_clock.h"

namespace reel {
namespace {

double pauseAfter(const Note& note, const Timing& timing, const SoundLengths& lengths) {
    // A longer text than this cannot fit, and the author should hear that, not that it takes too long.
    constexpr double longestRead = 25;
    constexpr double toFindMarks = 1.2;
    const double toRead = std::max(note.text ? std::min(longestRead, readingSeconds(note.text->text)) : 0,
                                   secondsOf(note.speech, lengths));
    const double toHear = note.speech.isSounded() ? lengths(note.speech) + breath : 0;
    const double toLook = note.marks.empty() ? 0 : toFindMarks;
    return note.think + std::max(note.pause.value_or(std::max({timing.pause, toRead - timing.move, toLook})),
                                 toHear - timing.move);
}

PlayFacts factsToPace(const Play& play, const SoundLengths& lengths) {
    const Clip& lead = play.lead();
    const Game& game = *lead.game;
    PlayFacts facts{lead.steps(), lead.timing};
    facts.n = lead.n();
    const Count turn = game.turningPoint();
    facts.turningPoint = turn > lead.skipped && turn - lead.skipped <= lead.shown ? lead.stepOf(turn) : 0;
    facts.landmark = [&](Count after, Count upTo) {
        return !lead.stepsAreMoves()
                   ? upTo
                   : game.landmark(lead.skipped + after, lead.skipped + upTo) - lead.skipped;
    };
    const auto leadInSteps = [&play](Count step) {
        int most = 0;
        for (const Clip& side : play.sides) {
            most = std::max(most, step <= side.shown ? side.view->leadInSteps(side.skipped + step) : 0);
        }
        return most;
    };
    if (leadInSteps(1) > 0) {
        facts.leadInSteps = leadInSteps;
    }
    for (const Clip& side : play.sides) {
        for (const auto& [step, note] : side.notes) {
            double& pause = step > side.steps() ? facts.closingRest : facts.notePauses[step];
            pause = std::max(pause, pauseAfter(note, lead.timing, lengths));
        }
        if (side.showsEnd() && side.endsWithReason()) {
            facts.closingRest = std::max(facts.closingRest, readingSeconds(side.closing()));
        }
    }
    return facts;
}

/// Follows the stretches that the pacing gives a play.
class PlayClock : public ShotClock {
public:
    PlayClock(const Play& play, const SoundLengths& lengths) : play_(play) {
        const PlayFacts facts = factsToPace(play, lengths);
        pacing_ = pace(facts);
        closingStart_ = pacing_.duration - facts.timing.hold - facts.closingRest;
        for (const Stretch& stretch : pacing_.stretches) {
            // Sides that inherit one note would otherwise say it in chorus.
            const auto speaker = std::ranges::find_if(play.sides, [&](const Clip& side) {
                const Note* note = side.noteAt(stretch.first);
                return note != nullptr && !note->speech.isEmpty();
            });
            if (speaker != play.sides.end()) {
                const Speech& speech = speaker->noteAt(stretch.first)->speech;
                const double room = stretch.move + stretch.pause - thinkingAfter(stretch.first);
                utterances_.push_back(
                    {stretch.start + stretch.leadIn, speech.isSounded() ? lengths(speech) : room, &speech});
            }
        }
        for (const Clip& side : play.sides) {
            const Note* onRefusal = side.noteAt(side.steps() + 1);
            if (onRefusal != nullptr && !onRefusal->speech.isEmpty() && side.steps() == facts.steps) {
                utterances_.push_back(
                    {closingStart_,
                     std::min(secondsOf(onRefusal->speech, lengths), pacing_.duration - closingStart_),
                     &onRefusal->speech});
                break;
            }
        }
    }

    double duration() const override { return pacing_.duration; }
    std::vector<Utterance> utterances() const override { return utterances_; }
    double closingStart() const override { return closingStart_; }
    const Pacing* pacing() const override { return &pacing_; }

    Moment at(double time) const override {
        time += pastBoundary;
        if (time >= closingStart_) {
            const Count steps = play_.lead().steps();
            return {
                .play = {PlayMoment::Phase::closing, steps},
                .countdown = dialAt(duration() - play_.lead().timing.hold - time, thinkingAfter(steps + 1))};
        }
        const auto next = std::ranges::upper_bound(pacing_.stretches, time, {}, &Stretch::start);
        if (next == pacing_.stretches.begin()) {
            return {};
        }
        const Stretch& stretch = *std::prev(next);
        const Count index =
            std::min(stretch.count - 1, static_cast<Count>((time - stretch.start) / stretch.length()));
        const double local = time - stretch.start - static_cast<double>(index) * stretch.length();
        PlayMoment moment = restOf(stretch, index);
        if (local < stretch.leadIn) {
            moment.progress = 0;
            moment.leadIn = 1 + static_cast<int>(local / stretch.leadIn * stretch.leadInSteps);
        } else if (local < stretch.leadIn + stretch.move && !isStill(moment.step)) {
            moment.progress = (local - stretch.leadIn) / stretch.move;
        }
        return {.play = moment, .countdown = dialAt(stretch.length() - local, thinkingAfter(moment.step))};
    }

    std::vector<Cue> captions() const override {
        std::vector<Cue> cues;
        bool afterHurried = false;
        forEachStep([&](const Stretch& stretch, double start, const PlayMoment& rest) {
            const std::string text = textOf(rest);
            if (stretch.hurried && afterHurried && cues.back().text == text) {
                cues.back().end = start + stretch.length();
            } else {
                cues.push_back({start + stretch.leadIn, start + stretch.length(), text});
            }
            afterHurried = stretch.hurried;
        });
        // That a solver solved it goes without saying; how the author's own moves ended does not.
        const bool hasVerdict = std::ranges::any_of(
            play_.sides, [](const Clip& side) { return side.showsEnd() && side.game->fallsShort(); });
        if (hasVerdict && closingStart_ < duration()) {
            cues.push_back({closingStart_, duration(), textOf(at(duration()).play)});
        }
        return cues;
    }

    std::vector<Click> clicks() const override {
        const Clip& lead = play_.lead();
        const bool oneByOne = lead.steps() <= mostStepsOneByOne;
        std::vector<Click> clicks{{.text = textOf({})}};
        // Until when the latest click rests, and the latest step that has a click.
        double resting = pacing_.stretches.empty() ? closingStart_ : pacing_.stretches.front().start;
        Count done = 0;
        const auto add = [&](const PlayMoment& rest, double arrive, double until) -> Click& {
            const double from = std::min(std::exchange(resting, until), arrive);
            return clicks.emplace_back(Click{from, arrive, {.play = rest}, textOf(rest)});
        };
        const auto addHurriedUpTo = [&](Count last) {
            while (oneByOne && done < last) {
                Click& click = add({PlayMoment::Phase::playing, ++done}, resting, resting);
                click.move = moveMadeBy(done);
                click.ownSeconds = std::min(lead.timing.move, 1.0);
            }
        };
        forEachStep([&](const Stretch& stretch, double start, const PlayMoment& end) {
            if (stretch.hurried && oneByOne) {
                addHurriedUpTo(end.step);
                resting = start + stretch.length();
                return;
            }
            addHurriedUpTo(end.step - 1);
            for (const PlayMoment& rest : restsOfStep(end, stretch.leadInSteps)) {
                if (rest == end) {
                    add(rest, start + stretch.leadIn + stretch.move, start + stretch.length()).move =
                        moveMadeBy(end.step);
                } else {
                    // In the middle of the try, where no rounding to a frame can show a neighbour.
                    const double each = stretch.leadIn / stretch.leadInSteps;
                    add(rest, start + (rest.leadIn - 0.5) * each, start + rest.leadIn * each);
                }
            }
            done = end.step;
        });
        addHurriedUpTo(lead.steps());
        const PlayMoment closing{PlayMoment::Phase::closing, lead.steps()};
        if (done == 0 || done != lead.steps() || play_.lastMoveNeedsItsOwnPicture()) {
            add(closing, closingStart_, duration());
        } else {
            // So that as many presses as there are moves end on the verdict.
            clicks.back().rest.play = closing;
            clicks.back().addLine(lead.showsEnd() ? textOf(closing) : "");
        }
        return clicks;
    }

private:
    /// Empty for a step that makes none.
    std::optional<Count> moveMadeBy(Count step) const {
        const Clip& lead = play_.lead();
        return lead.beatAt(step).moves == 0 ? std::nullopt : std::optional(lead.moveAfter(step));
    }

    double thinkingAfter(Count step) const {
        double seconds = 0;
        for (const Clip& side : play_.sides) {
            const Note* note = side.noteAt(step);
            seconds = std::max(seconds, note != nullptr ? note->think : 0);
        }
        return seconds;
    }

    /// A call or a line is one picture, which takes one frame.
    bool isStill(Count step) const {
        return std::ranges::all_of(play_.sides, [&](const Clip& side) {
            return step > side.steps() ||
                   (side.beatAt(step).isStill() && !side.zoomsAt(step) && !side.zoomsAt(step - 1));
        });
    }

    static PlayMoment restOf(const Stretch& stretch, Count index) {
        return {PlayMoment::Phase::playing, stretch.first + index, 1,
                PlayMoment::pastTries,      stretch.hurried,       stretch.speed,
                stretch.goalFirst,          stretch.goalLast};
    }

    void forEachStep(const std::function<void(const Stretch&, double, const PlayMoment&)>& visit) const {
        for (const Stretch& stretch : pacing_.stretches) {
            for (Count index = 0; index < stretch.count; ++index) {
                visit(stretch, stretch.start + static_cast<double>(index) * stretch.length(),
                      restOf(stretch, index));
            }
        }
    }

    std::string textOf(const PlayMoment& moment) const { return moment.textOf(play_); }

    const Play& play_;
    Pacing pacing_;
    double closingStart_ = 0;
    std::vector<Utterance> utterances_;
};

}  // namespace

std::unique_ptr<ShotClock> makePlayClock(const Play& play, const SoundLengths& lengths) {
    return std::make_unique<PlayClock>(play, lengths);
}

}  // namespace reel
