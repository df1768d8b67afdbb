#pragma once

#include <string_view>

namespace reel {

/// The text of a file in assets/, as it was when the program was built.
std::string_view asset(std::string_view name);

}  // namespace reel
