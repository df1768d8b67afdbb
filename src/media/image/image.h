#pragma once

#include <string>
#include <string_view>

#include "support/pixels.h"

namespace reel {

constexpr const char* damagedImage = "the image is damaged or cut short";

/// What a PNG, JPEG or WebP file says of itself, before any pixel is decoded.
struct ImageFacts {
    /// The file formats that hold pixels.
    enum class Kind { png, jpeg, webp };

    Kind kind = Kind::png;
    Size size;
    int orientation = 1;  ///< EXIF's, 1..8.
    bool lossy = false;
    std::string_view profile;  ///< A WebP's ICC profile; the other formats' decoder finds theirs.
};

/// Throws MediaError for any other format, and for a file that is cut short.
ImageFacts inspectImage(std::string_view bytes);
/// Throws MediaError if an image of this size is too large to decode.
void checkImageSize(Size size);
/// An inspected PNG without its texts, and without any other chunk that is damaged and that it can spare.
std::string essentialsOfPng(std::string_view bytes);

/// Decodes a PNG, JPEG or WebP file: upright, in sRGB, and shrunk to fit `largest` if it is larger.
/// Of an animation it takes the first frame. Throws MediaError.
Bitmap decodeImage(std::string_view bytes, Size largest);

}  // namespace reel
