#pragma once

#include <memory>

#include "encode/chunk.h"
#include "encode/palette.h"

namespace reel {

struct GifSettings {
    Size size;
    Palette palette;
    bool transparent = false;
};

/// Ticks are centiseconds, at least 2 for a frame. `before` is what the chunk before leaves on the
/// screen, or null for the first chunk.
std::unique_ptr<ChunkEncoder> makeGifEncoder(const GifSettings& settings, const Bitmap* before);

}  // namespace reel
