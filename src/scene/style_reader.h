#pragma once

#include "scene/reading.h"

namespace reel {

/// `theme` and `font`.
Style readStyle(const Value& settings, Reading& reading);

}  // namespace reel
