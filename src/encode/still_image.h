#pragma once

#include <filesystem>
#include <string>

#include "support/pixels.h"

namespace reel {

/// Lossless; with an alpha channel only if `transparent`.
std::string encodePng(const Bitmap& frame, bool transparent);

/// Reads a PNG or JPEG file, upright, and shrunk to fit `largest` if it is larger.
/// Throws MediaError.
Bitmap decodeImage(const std::filesystem::path& file, Size largest);

}  // namespace reel
