#pragma once

#include "engine/game.h"

namespace reel {

/// Fits some moves into less time than they need. The speed starts at the natural one, grows
/// exponentially, holds, and falls back the same way.
class SpeedCurve {
public:
    /// `naturalLength` is one move's at the usual speed.
    SpeedCurve(Count moves, double naturalLength, double seconds);

    double timeAfter(Count moves) const;
    Count movesBy(double time) const;

private:
    /// Both count from the nearer end, where a 64-bit count still has all its precision.
    long double movesFromEdge(long double time) const;
    long double timeFromEdge(long double moves) const;

    Count moves_;
    double seconds_;
    long double startRate_;
    long double ramp_;
    long double growth_ = 0;
};

}  // namespace reel
