#pragma once

#include <cairo.h>

#include <string>

#include "support/digest.h"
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

/// Whether it draws into a document, which will be shown at any size.
inline bool isVector(cairo_t* context) {
    return cairo_surface_get_type(cairo_get_target(context)) != CAIRO_SURFACE_TYPE_IMAGE;
}

/// Hands a surface its pixels in another form, for a document to embed.
inline void attach(cairo_surface_t* surface, const char* type, std::string bytes) {
    auto* kept = new std::string(std::move(bytes));
    cairo_surface_set_mime_data(
        surface, type, reinterpret_cast<const unsigned char*>(kept->data()), kept->size(),
        [](void* each) { delete static_cast<std::string*>(each); }, kept);
}

/// Lets a PDF store an image once, however many pages show it.
inline void identify(cairo_surface_t* surface, const Digest& digest) {
    attach(surface, CAIRO_MIME_TYPE_UNIQUE_ID, digest.hex());
}

}  // namespace reel
