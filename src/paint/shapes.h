#pragma once

#include "paint/typesetter.h"

namespace reel {

/// At `opacity`, in place of its own.
void drawShape(cairo_t* context, const Shape& shape, double opacity, const Font& font, Typesetter& typesetter,
               Typesetter::As textAs);

}  // namespace reel
