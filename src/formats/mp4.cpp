#include "formats/common/video.h"
#include "formats/formats.h"

namespace reel {
namespace {

std::unique_ptr<Job> makeMp4Job(const Target& target, Cache& cache) {
    return makeVideoJob(VideoCodec::h264, target, cache);
}

}  // namespace

Format mp4Format() {
    return {.name = "mp4",
            .title = "MP4",
            .help = "H.264 video, 1920x1080 at 30 fps",
            .kind = Format::Kind::video,
            .ending = ".mp4",
            .extensions = {".mp4"},
            .options = {"size", "fps", "quality", "embed_subtitles"},
            .writer = std::make_shared<Writer>(Writer{prepareH264, makeMp4Job})};
}

}  // namespace reel
