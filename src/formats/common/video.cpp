#include "formats/common/video.h"

#include "render/chunks.h"

namespace reel {
namespace {

/// A seek never has to decode much more than this.
constexpr double secondsBetweenKeyFrames = 10;

std::vector<TimedText> timedTexts(const std::vector<Cue>& cues) {
    std::vector<TimedText> texts;
    texts.reserve(cues.size());
    for (const Cue& cue : cues) {
        texts.push_back({cue.start, cue.end, cue.text});
    }
    return texts;
}

Chunk soundtrackOf(const Production& production, double seconds, VideoCodec codec, Cache& cache) {
    const Digest key = Hasher().add("sound", production.soundDigest(), codec, seconds).digest();
    return findOrEncode(cache, key, [&] { return encodeSoundtrack(production.sounds(), seconds, codec); });
}

/// Part 0 is the sound and the start of the file; the others are the chunks.
class VideoJob : public Job {
public:
    VideoJob(VideoCodec codec, const Target& target, Cache& cache)
        : target_(target),
          production_(*target.production),
          cache_(cache),
          settings_{codec, target.output.size, target.output.rate,
                    static_cast<Quality>(target.output.quality), target.output.transparent},
          frames_(production_.timeline(), settings_.rate),
          maker_{*target.film, frames_,
                 Hasher().add("video", settings_.codec, settings_.rate, settings_.quality).digest(),
                 [this](const Bitmap*) { return makeVideoEncoder(settings_); }},
          temporary_(folderOf(target.path), Temporary::Kind::file) {}

    std::size_t begin(Typesetter& /*typesetter*/) override {
        cuts_ = cutIntoChunks(frames_, settings_.rate.framesIn(secondsBetweenKeyFrames));
        return cuts_.size() + 1;
    }

    Delivery make(std::size_t part, Typesetter& typesetter) override {
        if (part == 0) {
            return [this, extras = makeExtras()]() mutable {
                muxer_ = makeVideoMuxer(temporary_.path(), settings_, std::move(extras));
            };
        }
        if (cuts_[part - 1].repeats) {
            return [this] { muxer_->write(previous_); };
        }
        return [this, chunk = maker_.make(cuts_[part - 1], cache_, typesetter)]() mutable {
            previous_ = std::move(chunk);
            muxer_->write(previous_);
        };
    }

    std::optional<Result> finish(Typesetter& /*typesetter*/) override {
        muxer_->finish();
        return publishFile(temporary_, target_.path);
    }

private:
    VideoExtras makeExtras() const {
        const Script& script = production_.script();
        const Timeline& timeline = production_.timeline();
        VideoExtras extras{script.title, script.language.locale().threeLetterCode(),
                           timedTexts(timeline.chapters())};
        if (target_.output.embedSubtitles) {
            extras.subtitles = timedTexts(timeline.subtitles());
        }
        if (!production_.sounds().empty()) {
            extras.soundtrack =
                soundtrackOf(production_, settings_.rate.secondsAt(frames_.count()), settings_.codec, cache_);
        }
        return extras;
    }

    const Target& target_;
    const Production& production_;
    Cache& cache_;
    VideoSettings settings_;
    Frames frames_;
    ChunkMaker maker_;
    std::vector<Cut> cuts_;
    Temporary temporary_;
    std::unique_ptr<Muxer> muxer_;
    Chunk previous_;
};

}  // namespace

std::unique_ptr<Job> makeVideoJob(VideoCodec codec, const Target& target, Cache& cache) {
    return std::make_unique<VideoJob>(codec, target, cache);
}

std::string encodeNarration(const Target& target, Cache& cache) {
    const double seconds = std::ceil(target.production->timeline().duration());
    // The muxer writes videos, so the sound goes beside a blank picture that costs a few bytes a second.
    const VideoSettings settings{.size = {64, 64}, .rate = {1, 1}};
    const std::unique_ptr<ChunkEncoder> encoder = makeVideoEncoder(settings);
    encoder->add(Bitmap(settings.size), {}, static_cast<std::int64_t>(seconds));
    const Temporary temporary(folderOf(target.path), Temporary::Kind::file);
    const std::unique_ptr<Muxer> muxer = makeVideoMuxer(
        temporary.path(), settings,
        {.language = "und", .soundtrack = soundtrackOf(*target.production, seconds, settings.codec, cache)});
    muxer->write(encoder->finish());
    muxer->finish();
    std::optional<std::string> bytes = readFile(temporary.path());
    if (!bytes) {
        throwSystemError();
    }
    return std::move(*bytes);
}

}  // namespace reel
