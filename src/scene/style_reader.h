#pragma once

#include "scene/reading.h"

namespace reel {

/// `theme` and `font`.
Style readStyle(const Value& settings, Reading& reading);

/// `transition`, over what it would otherwise be.
Transition readTransition(MapReader& keys, Transition usual);
/// `logo` and `safe_area`.
void readFraming(MapReader& keys, Reading& reading, Script& script);

}  // namespace reel
