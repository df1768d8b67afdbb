#pragma once

#include "encode/video_encoder.h"

namespace reel {

std::unique_ptr<ChunkEncoder> makeVp9Encoder(const VideoSettings& settings);

}  // namespace reel
