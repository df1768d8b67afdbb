#pragma once

#include <span>
#include <string>
#include <string_view>

#include "support/pixels.h"

namespace reel {

/// Lossless; with an alpha channel only if `transparent`.
std::string encodePng(const Bitmap& frame, bool transparent);
/// Of an opaque drawing, in at most 255 colours, among which are the `flats`. It is a quarter the size.
std::string encodeIndexedPng(const Bitmap& drawing, std::span<const Colour> flats);
/// Of an opaque photograph, with full colour and no loss that shows.
std::string encodeJpeg(const Bitmap& photo);

/// The checksum of PNG's chunks.
std::uint32_t crc32Of(std::string_view bytes);

}  // namespace reel
