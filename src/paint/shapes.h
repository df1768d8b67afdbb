#pragma once

#include "paint/typesetter.h"

namespace reel {

void drawShape(cairo_t* context, const Shape& shape, const Font& font, Typesetter& typesetter,
               Typesetter::As textAs);

}  // namespace reel
