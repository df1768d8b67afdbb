#pragma once

#include <string>
#include <string_view>

namespace reel {

/// Rewrites text, in "en" or "ko", so that espeak-ng says what a reader would and obeys none of it.
std::string spokenForm(std::string_view text, std::string_view language);

}  // namespace reel
