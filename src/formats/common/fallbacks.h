#pragma once

#include "scene/output.h"

namespace reel {

/// The settings of one try at a GIF or WebP.
struct Grade {
    static constexpr int allColours = 255;

    FrameRate rate;
    int colours = allColours;
    Size size;

    /// In proportion to the bytes to expect.
    double weight() const;
    /// "12 fps instead of 25, …"; empty if nothing was given up.
    std::string lossesFrom(const Grade& wanted) const;
};

/// Frame rates to fall back on, from `wanted` down to 1.
std::vector<FrameRate> ratesFrom(FrameRate wanted);
/// From `best` down, each giving up a little more, in the order that harms least.
std::vector<Grade> gradesFrom(const Grade& best, bool hasPalette);

}  // namespace reel
