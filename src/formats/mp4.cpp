#include <fmt/format.h>

#include "formats/common/video.h"
#include "formats/formats.h"

namespace reel {
namespace {

void checkLevel(const Output& output, Problems& notices) {
    const std::string video =
        fmt::format("{}x{} at {:.4g} fps", output.size.width, output.size.height, output.rate.perSecond());
    const std::optional<int> level = h264LevelFor(output.size, output.rate);
    if (!level) {
        throw InputError(output.place, "no level of H.264 holds " + video,
                         "choose a `size` with no more pixels than 7680x4320, or the format `webm`");
    }
    if (*level > commonH264Level) {
        notices.add({output.place,
                     fmt::format("{} needs H.264 level {}.{}, and common decoders stop at 5.1", video,
                                 *level / 10, *level % 10),
                     "to play everywhere, keep within 3840x2160 at 30 fps or 1920x1080 at 120"});
    }
}

void prepare(Target& target, Typesetter& typesetter, Problems& notices) {
    checkLevel(target.output, notices);
    constexpr double effort = 0.0015;
    prepareFrames(target, typesetter, effort);
}

std::unique_ptr<Job> makeJob(const Target& target, Cache& cache) {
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
            .writer = std::make_shared<Writer>(Writer{prepare, makeJob})};
}

}  // namespace reel
