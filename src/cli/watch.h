#pragma once

#include <filesystem>
#include <functional>
#include <set>

#include "cli/arguments.h"

namespace reel {

/// Runs `render` now, and again whenever a scene or a file that it names is saved, until a signal.
/// `render` adds those files to the set that it is given.
[[noreturn]] void watchScenes(const Arguments& arguments,
                              const std::function<void(std::set<std::filesystem::path>&)>& render);

}  // namespace reel
