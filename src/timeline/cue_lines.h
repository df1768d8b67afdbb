#pragma once

#include "timeline/shot_clock.h"

namespace reel {

/// Sets each cue in at most two lines of about 42 letters, a wide character counting twice. One that
/// needs more is divided within its own time, so that no cue's start or end moves.
std::vector<Cue> inTwoLines(const std::vector<Cue>& cues);

}  // namespace reel
