#include <cmath>

#include "timeline/shot_clock.h"
#include "words/unicode.h"

namespace reel {
namespace {

constexpr double fadeIn = 0.2;
constexpr double lastLook = 1;

/// A reveal with its time, which lasts until the next one appears.
struct Stage : Reveal {
    double start = 0;
    double seconds = 0;
};

std::vector<Stage> stagesOf(const Shot& shot) {
    std::vector<Stage> stages;
    for (Reveal& reveal : shot.reveals()) {
        stages.push_back({std::move(reveal)});
    }
    stages.back().toRead += lastLook;
    return stages;
}

/// Gives each of a shot's reveals the time to be read or heard.
class RevealClock : public ShotClock {
public:
    RevealClock(const Shot& shot, const Segment& segment, const SoundLengths& lengths)
        : stages_(stagesOf(shot)) {
        double toRead = 0;
        bool linesSpeak = false;
        for (Stage& stage : stages_) {
            if (stage.speech != nullptr && !stage.speech->isEmpty()) {
                linesSpeak = true;
                stage.toRead =
                    std::max(stage.toRead, stage.speech->isSounded() ? 0 : secondsOf(*stage.speech, lengths));
            }
            toRead += stage.toRead;
        }
        // A given duration may hurry the reading; a speech over the whole segment spreads it out.
        const double spoken = linesSpeak ? 0 : secondsOf(segment.speech, lengths);
        const double stretch =
            std::max(std::min(1.0, segment.duration.value_or(toRead) / toRead), spoken / toRead);
        for (Stage& stage : stages_) {
            const bool sounded = stage.speech != nullptr && stage.speech->isSounded();
            stage.start = duration_;
            stage.seconds = std::max(stage.toRead * stretch, sounded ? lengths(*stage.speech) + breath : 0);
            duration_ += stage.seconds;
            if (stage.speech != nullptr && !stage.speech->isEmpty()) {
                utterances_.push_back(
                    {stage.start, sounded ? lengths(*stage.speech) : stage.seconds, stage.speech});
            }
        }
    }

    double duration() const override { return duration_; }
    std::vector<Utterance> utterances() const override { return utterances_; }

    Moment at(double time) const override {
        const auto next = std::ranges::upper_bound(stages_, time + 1e-7, {}, &Stage::start);
        const auto index = next - stages_.begin() - 1;
        if (index <= 0) {
            return {};
        }
        const Stage& stage = stages_[index];
        return {.revealed = static_cast<double>(index - 1) +
                            std::clamp((time - stage.start) / fadeOf(stage), 0.0, 1.0)};
    }

    std::vector<Stop> stops() const override {
        std::vector<Stop> stops;
        stops.reserve(stages_.size());
        for (const Stage& stage : stages_) {
            stops.push_back({stage.start + (stops.empty() ? 0 : fadeOf(stage)),
                             stage.start + stage.seconds,
                             {.revealed = static_cast<double>(stops.size())},
                             stage.text});
        }
        return stops;
    }

private:
    static double fadeOf(const Stage& stage) { return std::min(fadeIn, stage.seconds / 3); }

    std::vector<Stage> stages_;
    std::vector<Utterance> utterances_;
    double duration_ = 0;
};

}  // namespace

std::unique_ptr<ShotClock> makeRevealClock(const Shot& shot, const Segment& segment,
                                           const SoundLengths& lengths) {
    return std::make_unique<RevealClock>(shot, segment, lengths);
}

double secondsOf(const Speech& speech, const SoundLengths& lengths) {
    if (speech.isSounded()) {
        return lengths(speech);
    }
    return speech.say ? readingSeconds(speech.say->text) : 0;
}

}  // namespace reel
