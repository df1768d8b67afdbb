#include "timeline/speed_curve.h"

#include <cmath>

namespace reel {

SpeedCurve::SpeedCurve(Count moves, double naturalLength, double seconds)
    : moves_(moves), seconds_(seconds), startRate_(1.0L / naturalLength) {
    // A modest speed-up is soon reached; an astronomical one needs all the time there is to build.
    const long double meanSpeed = std::max(1.0L, moves * static_cast<long double>(naturalLength) / seconds);
    ramp_ = seconds * std::min(0.48L, 0.15L + 0.03L * std::log(meanSpeed));
    long double low = 0;
    long double high = 200 / ramp_;
    for (int step = 0; step < 100; ++step) {
        growth_ = (low + high) / 2;
        (movesFromEdge(seconds / 2) < moves / 2.0L ? low : high) = growth_;
    }
}

long double SpeedCurve::movesFromEdge(long double time) const {
    const long double rising = std::min(time, ramp_);
    return startRate_ *
           (std::expm1(growth_ * rising) / growth_ + (time - rising) * std::exp(growth_ * ramp_));
}

long double SpeedCurve::timeFromEdge(long double moves) const {
    const long double onRamp = movesFromEdge(ramp_);
    if (moves <= onRamp) {
        return std::log1p(moves * growth_ / startRate_) / growth_;
    }
    return ramp_ + (moves - onRamp) / (startRate_ * std::exp(growth_ * ramp_));
}

double SpeedCurve::timeAfter(Count moves) const {
    return static_cast<double>(moves <= moves_ / 2 ? timeFromEdge(moves)
                                                   : seconds_ - timeFromEdge(moves_ - moves));
}

Count SpeedCurve::movesBy(double time) const {
    const bool firstHalf = time <= seconds_ / 2;
    const long double fromEdge = movesFromEdge(std::max(0.0, firstHalf ? time : seconds_ - time));
    const long double whole =
        std::min<long double>(firstHalf ? std::floor(fromEdge) : std::ceil(fromEdge), moves_);
    return firstHalf ? static_cast<Count>(whole) : moves_ - static_cast<Count>(whole);
}

}  // namespace reel
