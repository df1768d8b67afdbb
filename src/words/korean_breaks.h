#pragma once

#include <string_view>

namespace reel {

/// Whether a Korean word should not start a line: it is a bound noun, or the noun of the number before it.
bool leansOnWordBefore(std::string_view before, std::string_view word);

}  // namespace reel
