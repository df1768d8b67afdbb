#pragma once

#include <cairo.h>

#include <string>

#include "support/failure.h"
#include "support/handle.h"
#include "support/pixels.h"

namespace reel {

using Context = Handle<cairo_t, cairo_destroy>;
using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;

/// Cairo never fails aloud: a context in error just stops drawing.
inline void requireSuccess(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS) {
        throw OutputError(std::string("drawing failed: ") + cairo_status_to_string(status));
    }
}

inline void setColour(cairo_t* context, Colour colour, double alpha = 1) {
    cairo_set_source_rgba(context, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, alpha);
}

/// A surface over the bitmap's own pixels. A const bitmap may only be read through it.
inline Surface surfaceOver(const Bitmap& bitmap) {
    auto* bytes = reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(bitmap.pixels.data()));
    return Surface(cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_ARGB32, bitmap.size.width,
                                                       bitmap.size.height, bitmap.size.width * 4));
}

}  // namespace reel
