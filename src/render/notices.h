#pragma once

#include "render/production.h"

namespace reel {

/// Tells the author of what was done to a script that they may not expect.
void addNotices(const Production& production, Problems& notices);

}  // namespace reel
