#pragma once

#include "encode/palette.h"
#include "paint/typesetter.h"
#include "render/cuts.h"

namespace reel {

/// Finds a clip's colours from its pictures and a few painted frames, with no full first pass.
Palette surveyPalette(const Film& film, const Frames& frames, int mostColours, Typesetter& typesetter);

}  // namespace reel
