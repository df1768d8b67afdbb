#pragma once

#include "picture/picture.h"
#include "settings/source.h"

namespace reel {

constexpr const char* codeFamily = "JetBrains Mono";
constexpr const char* koreanFamily = "Noto Sans CJK KR";

/// Throws InputError unless the family is installed, or the file is a font.
void requireFont(const Font& font, const Place& place);

/// Changes whenever the installed fonts, Pango or Cairo do.
Digest paintingDigest();

}  // namespace reel
