#pragma once

#include <memory>

#include "encode/chunk.h"
#include "encode/palette.h"

namespace reel {

struct GifSettings {
    Size size;
    Palette palette;
    bool transparent = false;
    bool localPalette = false;        ///< It is not the file's palette, so each frame carries it.
    std::vector<PixelRect> dithered;  ///< Where photos are.
};

/// Ticks are centiseconds, at least 2 for a frame. `before` is what the chunk before leaves on the
/// screen, or null for the first chunk and after a change of palette.
std::unique_ptr<ChunkEncoder> makeGifEncoder(const GifSettings& settings, const Bitmap* before);

}  // namespace reel
