#pragma once

#include "scene/reading.h"

namespace reel {

/// `own` is what the segment says, and `settings` that over the scene's keys.
Table readTable(MapReader& keys, const Value& own, const Value& settings, Reading& reading);

}  // namespace reel
