#pragma once

#include <memory>

#include "codecs/gif/palette.h"
#include "codecs/muxer.h"

namespace reel {

/// All but the pictures that decides a chunk's bytes.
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
/// `plays` is how often the clip plays in all; 0 is for ever.
std::unique_ptr<Muxer> makeGifMuxer(const std::filesystem::path& file, const GifSettings& settings,
                                    int plays);

}  // namespace reel
