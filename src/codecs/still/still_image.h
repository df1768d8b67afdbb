#pragma once

#include <string>
#include <string_view>

#include "support/pixels.h"

namespace reel {

/// Lossless; with an alpha channel only if `transparent`.
std::string encodePng(const Bitmap& frame, bool transparent);
/// Of an opaque photograph, with full colour and no loss that shows.
std::string encodeJpeg(const Bitmap& photo);

}  // namespace reel
