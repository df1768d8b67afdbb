#include "encode/video_encoder.h"

#include "encode/h264_encoder.h"
#include "encode/vp9_encoder.h"

namespace reel {

std::unique_ptr<ChunkEncoder> makeVideoEncoder(const VideoSettings& settings) {
    return settings.codec == VideoCodec::h264 ? makeH264Encoder(settings) : makeVp9Encoder(settings);
}

}  // namespace reel
