#pragma once

#include <string_view>

#include "support/pixels.h"

namespace reel {

/// What a PNG or JPEG file says of itself, before any pixel is decoded.
struct ImageFacts {
    enum class Format { png, jpeg };

    Format format = Format::png;
    Size size;
    int orientation = 1;  ///< EXIF's, 1..8.
};

/// Throws MediaError for any other format, and for a file that is cut short.
ImageFacts inspectImage(std::string_view bytes);

}  // namespace reel
