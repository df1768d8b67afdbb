#pragma once

#include <memory>
#include <optional>
#include <span>

namespace reel {

/// libavfilter's `ebur128`. Failures are OutputErrors.
class LoudnessMeter {
public:
    explicit LoudnessMeter(int channels);
    ~LoudnessMeter();
    LoudnessMeter(const LoudnessMeter&) = delete;
    LoudnessMeter& operator=(const LoudnessMeter&) = delete;

    /// Takes whole tenths of a second, interleaved, at the soundtrack's rate.
    void add(std::span<const float> samples);
    /// Of all so far, in LUFS. Empty if that is too quiet to measure.
    std::optional<double> loudness() const { return loudness_; }

private:
    struct Filters;

    int channels_;
    std::unique_ptr<Filters> filters_;
    std::optional<double> loudness_;
};

}  // namespace reel
