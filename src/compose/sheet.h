#pragma once

#include "scene/script.h"

namespace reel {

/// Every state of a script's plays as one numbered figure. It is as wide as the output's size, and as high
/// as its rows need. Throws InputError if there are over 256 states, or if a text does not fit.
Picture drawSheet(const Script& script, const Output& output, TextMeasurer& measurer);

}  // namespace reel
