#pragma once

#include <cmath>
#include <cstdint>

namespace reel {

/// Frames a second, as an exact fraction: 29.97 is 30000/1001.
struct FrameRate {
    int numerator = 30;
    int denominator = 1;

    double perSecond() const { return static_cast<double>(numerator) / denominator; }
    double secondsAt(std::int64_t frame) const {
        return static_cast<double>(frame) * denominator / numerator;
    }
    /// Halves round up, even when the sum that led to them fell a hair short.
    std::int64_t framesIn(double seconds) const { return std::llround(seconds * perSecond() + 1e-7); }
    bool operator==(const FrameRate&) const = default;
};

}  // namespace reel
