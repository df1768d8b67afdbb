#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "picture/geometry.h"
#include "support/pixels.h"

using cairo_t = struct _cairo;

// SVG images, through librsvg. It is given their bytes and no address, so it resolves nothing but `data:`.
namespace reel {

/// Whether the bytes open as XML does. Compressed SVG does not.
bool looksLikeSvg(std::string_view bytes);
/// Draws it once, to find its faults, and returns its shape with the longer side at `side`. Throws
/// OutputError.
Size checkSvg(std::string_view svg, int side);
/// The first other file or address that it asks for, and so is drawn without.
std::optional<std::string> firstLinkIn(std::string_view svg);
/// The bytes of each `data:` URL in base64.
std::vector<std::string> filesEmbeddedIn(std::string_view svg);
/// Stretches it over the rectangle. Throws OutputError.
void drawSvg(cairo_t* context, std::string_view svg, Rect rect);

}  // namespace reel
