#pragma once

#include "picture/picture.h"
#include "support/place.h"

namespace reel {

constexpr const char* codeFamily = "JetBrains Mono";
constexpr const char* koreanFamily = "Noto Sans CJK KR";

/// Throws InputError unless the family is installed, or the file is a font.
void requireFont(const Font& font, const Place& place);

/// Changes whenever the installed fonts do, or the rules that choose among them.
Digest installedFontsDigest();
/// Takes in what has changed in those since they were loaded. No Typesetter may be alive.
void reloadFonts();

}  // namespace reel
