#pragma once

#include "timeline/shot_clock.h"

namespace reel {

/// Cuts a long speech into cues that a player can show, each timed by its share of the text.
std::vector<Cue> splitSpeech(const Cue& speech);

/// Both lists in one, with `over` winning wherever the two meet. Each must be in order.
std::vector<Cue> overlay(const std::vector<Cue>& under, const std::vector<Cue>& over);

/// Sets each cue in at most two lines of about 42 letters, a wide character counting twice. One that
/// needs more is divided within its own time, so that no cue's start or end moves.
std::vector<Cue> inTwoLines(const std::vector<Cue>& cues);

}  // namespace reel
