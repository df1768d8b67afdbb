#pragma once

#include "scene/script.h"

namespace reel {

/// Every state or step of a script's plays as one numbered figure. It is as wide as the output's size, and as
/// high as its rows need. Throws InputError if there are over 256 cells, or if a text does not fit.
Picture drawSheet(const Script& script, const Output& output, const std::shared_ptr<const Photo>& logo,
                  TextMeasurer& measurer);

}  // namespace reel
