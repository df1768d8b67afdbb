#include <cmath>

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
        return game.events() != nullptr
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
        if (side.showsEnd() && (side.endsRefused() || side.game->solution().obstacle)) {
            facts.closingRest = std::max(facts.closingRest, readingSeconds(side.closing()));
        }
    }
    return facts;
}

/// Follows the beats that the pacing gives a play.
class PlayClock : public ShotClock {
public:
    PlayClock(const Play& play, const SoundLengths& lengths) : play_(play) {
        const PlayFacts facts = factsToPace(play, lengths);
        pacing_ = pace(facts);
        closingStart_ = pacing_.duration - facts.timing.hold - facts.closingRest;
        for (const Beat& beat : pacing_.beats) {
            // Sides that inherit one note would otherwise say it in chorus.
            const auto speaker = std::ranges::find_if(play.sides, [&](const Clip& side) {
                const Note* note = side.noteAt(beat.first);
                return note != nullptr && !note->speech.isEmpty();
            });
            if (speaker != play.sides.end()) {
                const Speech& speech = speaker->noteAt(beat.first)->speech;
                const double room = beat.move + beat.pause - thinkingAfter(beat.first);
                utterances_.push_back(
                    {beat.start + beat.leadIn, speech.isSounded() ? lengths(speech) : room, &speech});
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
    const Pacing* pacing() const override { return &pacing_; }

    Moment at(double time) const override {
        time += pastBoundary;
        if (time >= closingStart_) {
            const Count steps = play_.lead().steps();
            return {
                .play = {PlayMoment::Phase::closing, steps},
                .countdown = dialAt(duration() - play_.lead().timing.hold - time, thinkingAfter(steps + 1))};
        }
        const auto next = std::ranges::upper_bound(pacing_.beats, time, {}, &Beat::start);
        if (next == pacing_.beats.begin()) {
            return {};
        }
        const Beat& beat = *std::prev(next);
        const Count index = std::min(beat.count - 1, static_cast<Count>((time - beat.start) / beat.length()));
        const double local = time - beat.start - static_cast<double>(index) * beat.length();
        PlayMoment moment = restOf(beat, index);
        if (local < beat.leadIn) {
            moment.progress = 0;
            moment.leadIn = 1 + static_cast<int>(local / beat.leadIn * beat.leadInSteps);
        } else if (local < beat.leadIn + beat.move && !isStill(moment.step)) {
            moment.progress = (local - beat.leadIn) / beat.move;
        }
        return {.play = moment, .countdown = dialAt(beat.length() - local, thinkingAfter(moment.step))};
    }

    std::vector<Cue> captions() const override {
        std::vector<Cue> cues;
        bool afterHurried = false;
        forEachStep([&](const Beat& beat, double start, const PlayMoment& rest) {
            const std::string text = textOf(rest);
            if (beat.hurried && afterHurried && cues.back().text == text) {
                cues.back().end = start + beat.length();
            } else {
                cues.push_back({start + beat.leadIn, start + beat.length(), text});
            }
            afterHurried = beat.hurried;
        });
        // That a solver solved it goes without saying; how the author's own moves ended does not.
        const bool hasVerdict = std::ranges::any_of(
            play_.sides, [](const Clip& side) { return side.showsEnd() && side.hasVerdict(); });
        if (hasVerdict && closingStart_ < duration()) {
            cues.push_back({closingStart_, duration(), textOf(at(duration()).play)});
        }
        return cues;
    }

    std::vector<Stop> stops() const override {
        const double firstMove = pacing_.beats.empty() ? closingStart_ : pacing_.beats.front().start;
        std::vector<Stop> stops{{0, firstMove, {}, textOf({})}};
        forEachStep([&](const Beat& beat, double start, const PlayMoment& rest) {
            for (int judged = 0; judged < beat.leadInSteps; ++judged) {
                PlayMoment tried = rest;
                tried.progress = 0;
                tried.leadIn = judged + 1;
                const double each = beat.leadIn / beat.leadInSteps;
                // In the middle, where no rounding to a frame can show a neighbour.
                stops.push_back({start + (judged + 0.5) * each,
                                 start + (judged + 1) * each,
                                 {.play = tried},
                                 textOf(tried)});
            }
            stops.push_back(
                {start + beat.leadIn + beat.move, start + beat.length(), {.play = rest}, textOf(rest)});
        });
        const Moment closing = at(duration());
        stops.push_back({closingStart_, duration(), closing, textOf(closing.play)});
        return stops;
    }

private:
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
            return step > side.steps() || (side.eventAt(step) != nullptr && side.eventAt(step)->isStill());
        });
    }

    static PlayMoment restOf(const Beat& beat, Count index) {
        return {PlayMoment::Phase::playing,
                beat.first + index,
                1,
                Instant::allSteps,
                beat.hurried,
                beat.speed,
                beat.goalFirst,
                beat.goalLast};
    }

    void forEachStep(const std::function<void(const Beat&, double, const PlayMoment&)>& visit) const {
        for (const Beat& beat : pacing_.beats) {
            for (Count index = 0; index < beat.count; ++index) {
                visit(beat, beat.start + static_cast<double>(index) * beat.length(), restOf(beat, index));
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
