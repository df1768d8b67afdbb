#include "media/sound/loudness.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "media/sound/playing_sound.h"

namespace reel {
namespace {

/// A filter of the second order.
struct Biquad {
    std::array<double, 3> forward;
    std::array<double, 2> back;
    std::array<double, 2> memory{};

    double pass(double in) {
        const double out = forward[0] * in + memory[0];
        memory = {forward[1] * in - back[0] * out + memory[1], forward[2] * in - back[1] * out};
        return out;
    }
};

/// The standard's meter. libebur128 is one too, but conda-forge does not have it, and libavfilter is slow to
/// load.
class LoudnessMeter {
public:
    explicit LoudnessMeter(int channels) : filters_(channels, weighting) {}

    /// Takes whole tenths of a second.
    void add(std::span<const float> samples) {
        const std::size_t channels = filters_.size();
        for (; !samples.empty(); samples = samples.subspan(tenth * channels)) {
            double energy = 0;
            for (std::size_t channel = 0; channel < channels; ++channel) {
                auto [shelf, highPass] = filters_[channel];
                for (std::size_t index = channel; index < tenth * channels; index += channels) {
                    // The offset, which the high pass removes, keeps silence from decaying into slow
                    // subnormals.
                    const double weighted = highPass.pass(shelf.pass(samples[index] + 1e-12));
                    energy += weighted * weighted;
                }
                filters_[channel] = {shelf, highPass};
            }
            tenths_.push_back(energy / tenth);
        }
    }

    /// Of the windows that are neither silent, nor 10 LU quieter than the rest.
    std::optional<double> loudness() const {
        constexpr double offset = -0.691;
        const double silence = std::pow(10, (-70 - offset) / 10);
        const double power = meanPowerAbove(std::max(silence, meanPowerAbove(silence) / 10));
        return power > 0 ? std::optional(offset + 10 * std::log10(power)) : std::nullopt;
    }

    static constexpr std::size_t tenth = soundtrackRate / 10;
    static constexpr std::size_t tenthsInWindow = 4;

private:
    static_assert(soundtrackRate == 48000, "the standard gives its coefficients for this rate");
    static constexpr std::array<Biquad, 2> weighting{
        {{{1.53512485958697, -2.69169618940638, 1.19839281085285}, {-1.69065929318241, 0.73248077421585}},
         {{1, -2, 1}, {-1.99004745483398, 0.99007225036621}}}};

    double meanPowerAbove(double gate) const {
        double sum = 0;
        int count = 0;
        for (std::size_t first = 0; first + tenthsInWindow <= tenths_.size(); ++first) {
            const double power =
                std::reduce(&tenths_[first], &tenths_[first] + tenthsInWindow) / tenthsInWindow;
            sum += power > gate ? power : 0;
            count += power > gate ? 1 : 0;
        }
        return count > 0 ? sum / count : 0;
    }

    std::vector<std::array<Biquad, 2>> filters_;
    std::vector<double> tenths_;
};

}  // namespace

SoundLevel measureLevel(const Sound& sound, int channels) {
    LoudnessMeter meter(channels);
    ReaderPool readers;
    PlayingSound playing(sound, channels, readers);
    // The meter's own window, so that a shorter sound is measured too.
    std::vector<float> block(LoudnessMeter::tenthsInWindow * LoudnessMeter::tenth * channels);
    SoundLevel level;
    bool wasFull = false;
    for (bool more = true; more;) {
        std::ranges::fill(block, 0.0F);
        more = playing.mixInto(block);
        meter.add(block);
        for (std::size_t index = 0; index < block.size(); index += channels) {
            constexpr float fullScale = 0.995F;
            const float height = std::max(std::abs(block[index]), std::abs(block[index + channels - 1]));
            level.peak = std::max(level.peak, height);
            level.clips += height >= fullScale && !wasFull ? 1 : 0;
            wasFull = height >= fullScale;
        }
    }
    level.loudness = meter.loudness();
    return level;
}

Levelling findLevelling(Sound sound, int channels, double target) {
    const SoundLevel plain = measureLevel(sound, channels);
    if (!plain.loudness) {
        return {};
    }
    Levelling levelling{target - *plain.loudness, target};
    if (plain.peak * std::pow(10, levelling.gain / 20) <= levelledCeiling) {
        return levelling;
    }
    // The limiter takes away some loudness, which more gain makes up. Much more would squash the voice.
    const double mostGain = levelling.gain + 6;
    constexpr double nearEnough = 0.4;
    constexpr int mostTries = 4;
    Levelling before;
    for (int tries = 1;; ++tries) {
        sound.gain = levelling.gain;
        const double reached = measureLevel(sound, channels).loudness.value_or(target);
        levelling.reached = reached;
        const double lack = target - reached;
        if (std::abs(lack) < nearEnough || (lack > 0 && levelling.gain >= mostGain) || tries == mostTries) {
            return levelling;
        }
        // Part of each further decibel is limited away too.
        const double kept = before.reached ? (reached - *before.reached) / (levelling.gain - before.gain) : 1;
        before = levelling;
        levelling.gain = std::min(levelling.gain + lack / std::max(kept, 0.1), mostGain);
    }
}

}  // namespace reel
