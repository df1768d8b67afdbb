#pragma once

#include <chrono>
#include <functional>

#include "cli/arguments.h"
#include "scene/scene.h"

namespace reel {

/// Loads the scenes into the list that it is given, where they outlast its failures, and uses them.
using SceneWork = std::function<void(std::vector<Scene>&)>;

/// Runs `work` now, and again whenever a scene or a file that it names is saved, until a signal.
[[noreturn]] void followScenes(const Arguments& arguments, std::chrono::milliseconds betweenLooks,
                               const SceneWork& work);
/// The same for `--watch`.
[[noreturn]] void watchScenes(const Arguments& arguments, const SceneWork& render);

}  // namespace reel
