#pragma once

#include "phrases/language.h"

namespace reel {

/// Rewrites text so that espeak-ng says what a reader would and obeys none of it.
std::string spokenForm(std::string_view text, const Language& language);

}  // namespace reel
