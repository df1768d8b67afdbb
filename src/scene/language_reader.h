#pragma once

#include "scene/reading.h"

namespace reel {

/// Sets the reading's language and codes from `language`, which is one at most, and `languages`.
void readLanguage(MapReader& keys, Reading& reading);

}  // namespace reel
