#pragma once

#include <functional>
#include <string>
#include <vector>

#include "system/temporary.h"

namespace reel {

/// Gives a hidden folder its name or, if a folder is there already, moves in those of `names` that differ, in
/// that order. `findStale` lists what an earlier run left there, which is removed; nothing else is touched.
/// Returns whether anything changed. Throws OutputError.
bool publishFolder(Temporary& temporary, const std::filesystem::path& target,
                   const std::vector<std::string>& names,
                   const std::function<std::vector<std::filesystem::path>()>& findStale);

}  // namespace reel
