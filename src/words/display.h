#pragma once

#include <cstdint>
#include <string>

namespace reel {

/// With spaces for its line breaks and tabs.
std::string onOneLine(std::string text);
/// "81.2 kB".
std::string sizeText(std::uint64_t bytes);

}  // namespace reel
