#include <cmath>

#include "timeline/shot_clock.h"
#include "words/unicode.h"

namespace reel {
namespace {

constexpr double lastLook = 1;

/// A reveal with its time, which lasts until the next one appears.
struct TimedReveal : Reveal {
    double start = 0;
    double seconds = 0;
};

std::vector<TimedReveal> revealsOf(const Shot& shot) {
    std::vector<TimedReveal> reveals;
    for (Reveal& reveal : shot.reveals()) {
        reveals.push_back({std::move(reveal)});
    }
    reveals.back().toRead += lastLook;
    return reveals;
}

/// Gives each of a shot's reveals the time to be read or heard.
class RevealClock : public ShotClock {
public:
    RevealClock(const Shot& shot, const Segment& segment, const SoundLengths& lengths)
        : reveals_(revealsOf(shot)) {
        double toRead = 0;
        bool linesSpeak = false;
        for (TimedReveal& reveal : reveals_) {
            if (reveal.speech != nullptr && !reveal.speech->isEmpty()) {
                linesSpeak = true;
                reveal.toRead = std::max(reveal.toRead,
                                         reveal.speech->isSounded() ? 0 : secondsOf(*reveal.speech, lengths));
            }
            toRead += reveal.toRead;
        }
        // A given duration may hurry the reading; a speech over the whole segment spreads it out.
        const double spoken = linesSpeak ? 0 : secondsOf(segment.speech, lengths);
        const double stretch =
            std::max(std::min(1.0, segment.duration.value_or(toRead) / toRead), spoken / toRead);
        for (TimedReveal& reveal : reveals_) {
            const bool sounded = reveal.speech != nullptr && reveal.speech->isSounded();
            reveal.start = duration_;
            reveal.seconds =
                std::max(reveal.toRead * stretch, sounded ? lengths(*reveal.speech) + breath : 0);
            duration_ += reveal.seconds;
            if (reveal.speech != nullptr && !reveal.speech->isEmpty()) {
                utterances_.push_back(
                    {reveal.start, sounded ? lengths(*reveal.speech) : reveal.seconds, reveal.speech});
            }
        }
    }

    double duration() const override { return duration_; }
    std::vector<Utterance> utterances() const override { return utterances_; }

    Moment at(double time) const override {
        const auto next = std::ranges::upper_bound(reveals_, time + pastBoundary, {}, &TimedReveal::start);
        const auto index = next - reveals_.begin() - 1;
        if (index <= 0) {
            return {};
        }
        const TimedReveal& reveal = reveals_[index];
        return {.revealed = static_cast<double>(index - 1) +
                            std::clamp((time - reveal.start) / fadeOf(reveal), 0.0, 1.0)};
    }

    std::vector<Stop> stops() const override {
        std::vector<Stop> stops;
        stops.reserve(reveals_.size());
        for (const TimedReveal& reveal : reveals_) {
            stops.push_back({reveal.start + (stops.empty() ? 0 : fadeOf(reveal)),
                             reveal.start + reveal.seconds,
                             {.revealed = static_cast<double>(stops.size())},
                             reveal.text});
        }
        return stops;
    }

private:
    static double fadeOf(const TimedReveal& reveal) { return std::min(reveal.toAppear, reveal.seconds / 3); }

    std::vector<TimedReveal> reveals_;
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
