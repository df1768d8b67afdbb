#pragma once

#include "encode/video_encoder.h"

namespace reel {

/// Level 5.1, where the decoders of most phones, televisions and browsers stop.
constexpr int commonH264Level = 51;

/// Ten times the lowest level that holds the size at the rate. Empty if none does.
std::optional<int> h264LevelFor(Size size, FrameRate rate);

std::unique_ptr<ChunkEncoder> makeH264Encoder(const VideoSettings& settings);

}  // namespace reel
