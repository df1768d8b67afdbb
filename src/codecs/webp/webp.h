#pragma once

#include <filesystem>
#include <memory>

#include "codecs/muxer.h"

namespace reel {

/// What all the chunks of one WebP share.
struct WebpSettings {
    Size size;
    bool transparent = false;
};

/// Lossless. Ticks are milliseconds. `before` is as for a GIF.
std::unique_ptr<ChunkEncoder> makeWebpEncoder(const WebpSettings& settings, const Bitmap* before);
std::unique_ptr<Muxer> makeWebpMuxer(const std::filesystem::path& file, const WebpSettings& settings,
                                     int plays);

}  // namespace reel
