#pragma once

#include <string>

namespace reel {

/// Hands a URL to the user's browser, which outlives this program. Throws std::system_error if `xdg-open`
/// cannot be run.
void openInBrowser(std::string url);

}  // namespace reel
