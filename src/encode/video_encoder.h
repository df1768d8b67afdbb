#pragma once

#include <memory>

#include "encode/chunk.h"
#include "support/frame_rate.h"

namespace reel {

enum class VideoCodec { h264, vp9 };
enum class Quality { draft, standard, high };

struct VideoSettings {
    VideoCodec codec = VideoCodec::h264;
    Size size;
    FrameRate rate;
    Quality quality = Quality::standard;
    bool transparent = false;
};

/// A closed group of pictures with a packet for every frame. Ticks are frames.
std::unique_ptr<ChunkEncoder> makeVideoEncoder(const VideoSettings& settings);

}  // namespace reel
