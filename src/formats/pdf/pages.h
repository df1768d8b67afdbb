#pragma once

#include "compose/slides.h"
#include "render/plan.h"

namespace reel {

/// A slide, and what is printed under it.
struct PdfPage : Slide {
    std::vector<Words> said;
};

/// As the target's `builds` and `notes` ask. It must have its film.
std::vector<PdfPage> listPages(const Target& target);

}  // namespace reel
