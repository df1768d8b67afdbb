#pragma once

#include "encode/video_encoder.h"

namespace reel {

std::unique_ptr<ChunkEncoder> makeH264Encoder(const VideoSettings& settings);

}  // namespace reel
