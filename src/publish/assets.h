#pragma once

#include <map>
#include <string_view>

namespace reel {

/// The files in assets/, by name; the build writes this function.
const std::map<std::string_view, std::string_view>& assetFiles();

inline std::string_view asset(std::string_view name) {
    return assetFiles().at(name);
}

}  // namespace reel
