#include "formats/common/video.h"

#include <fmt/format.h>

#include "formats/common/sound_file.h"
#include "formats/common/video_file.h"
#include "publish/subtitles.h"
#include "render/guard.h"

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

std::vector<TimedText> timedTexts(const std::vector<Cue>& cues) {
    std::vector<TimedText> texts;
    texts.reserve(cues.size());
    for (const Cue& cue : cues) {
        texts.push_back({cue.start, cue.end, cue.text});
    }
    return texts;
}

VideoFile::Content wholeOf(const Target& target) {
    const Script& script = target.production->script();
    const Timeline& timeline = target.production->timeline();
    VideoExtras extras{script.title, script.language.locale().threeLetterCode(),
                       timedTexts(timeline.chapters())};
    if (target.output.options.get<bool>("embed_subtitles")) {
        extras.subtitles = timedTexts(timeline.subtitles());
        for (TimedText& cue : extras.subtitles) {
            cue.text = withoutPlayerCodes(cue.text);
        }
    }
    return {Frames(timeline, target.output.rate), target.production->sounds(), std::move(extras)};
}

/// The whole script as one video.
class VideoJob : public Job {
public:
    VideoJob(VideoCodec codec, const Target& target, Cache& cache)
        : target_(target),
          temporary_(folderOf(target.path), Temporary::Kind::file),
          video_(temporary_.path(), wholeOf(target), codec, target, cache, readers_) {}

    std::size_t begin(Typesetter& /*typesetter*/) override {
        video_.hurryRetimed(target_.output.path);
        return video_.partCount();
    }
    Delivery make(std::size_t part, Typesetter& typesetter) override { return video_.make(part, typesetter); }
    std::optional<Result> finish(Typesetter& /*typesetter*/) override {
        return publishFile(temporary_, target_);
    }

private:
    const Target& target_;
    Temporary temporary_;
    ReaderPool readers_;
    VideoFile video_;
};

}  // namespace

Key qualityOption() {
    return Key::choice("quality", "trades bytes for sharpness; standard by default",
                       {"draft", "standard", "high"});
}

Key subtitlesOption() {
    return Key::flag("embed_subtitles", "adds a subtitle track that viewers can switch on");
}

void prepareH264(Target& target, Typesetter& typesetter, Problems& notices) {
    checkLevel(target.output, notices);
    constexpr double effort = 0.0015;
    prepareFrames(target, typesetter, effort);
}

std::unique_ptr<Job> makeVideoJob(VideoCodec codec, const Target& target, Cache& cache) {
    return std::make_unique<VideoJob>(codec, target, cache);
}

std::string encodeNarration(const Target& target, Cache& cache) {
    const Narration& narration = target.production->narration();
    const Temporary temporary(folderOf(target.path), Temporary::Kind::file);
    ReaderPool readers;
    writeSounds(temporary.path(), narration.sounds(), narration.channels(),
                std::ceil(target.production->timeline().duration()), cache, readers);
    std::optional<std::string> bytes = readFile(temporary.path());
    if (!bytes) {
        throwSystemError();
    }
    return std::move(*bytes);
}

}  // namespace reel
