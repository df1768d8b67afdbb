#pragma once

#include <functional>

#include "cli/arguments.h"
#include "scene/scene.h"

namespace reel {

/// Runs `render` now, and again whenever a scene or a file that it names is saved, until a signal.
/// `render` loads the scenes into the list that it is given, where they outlast its failures.
[[noreturn]] void watchScenes(const Arguments& arguments,
                              const std::function<void(std::vector<Scene>&)>& render);

}  // namespace reel
