#include "formats/common/video_file.h"

namespace reel {
namespace {

/// A seek never has to decode much more than this.
constexpr double secondsBetweenKeyFrames = 10;

}  // namespace

VideoFile::VideoFile(std::filesystem::path file, Content content, VideoCodec codec, const Target& target,
                     Cache& cache, ReaderPool& readers)
    : file_(std::move(file)),
      content_(std::move(content)),
      cache_(cache),
      readers_(readers),
      settings_{codec, target.output.size, target.output.rate,
                target.output.options.get("quality", Quality::standard), target.output.transparent},
      soundtrack_(content_.sounds, target.production->narration().channels(), codec),
      maker_{*target.film, content_.frames,
             Hasher().add("video", settings_.codec, settings_.rate, settings_.quality).digest(),
             [this](const Bitmap*) { return makeVideoEncoder(settings_); }},
      cuts_(cutIntoChunks(content_.frames, settings_.rate.framesIn(secondsBetweenKeyFrames))) {}

void VideoFile::hurryRetimed(const std::filesystem::path& name) {
    constexpr std::size_t mostHurried = 8;
    if (!cache_.isOn()) {
        return;
    }
    const Digest key = Hasher().add("timings", name.native(), maker_.settings).digest();
    const std::string known = cache_.find(key).value_or("");
    std::string timings;
    for (std::size_t index = 0; index < cuts_.size(); ++index) {
        const Cut cut = cuts_[index];
        if (cut.repeats) {
            continue;
        }
        Hasher timing;
        timing.add(cut.end - cut.first);
        content_.frames.forEachChange(
            cut.first, cut.end, [&](std::int64_t frame, const Moment&) { timing.add(frame - cut.first); });
        const std::string hex = timing.digest().hex();
        if (!known.empty() && hurried_.size() < mostHurried && known.find(hex) == std::string::npos) {
            hurried_.push_back(index);
        }
        timings += hex;
    }
    cache_.store(key, timings);
}

Job::Delivery VideoFile::make(std::size_t part, Typesetter& typesetter) {
    if (part < hurried_.size()) {
        const std::size_t cut = hurried_[part];
        return [this, cut, chunk = maker_.make(cuts_[cut], cache_, typesetter)]() mutable {
            madeEarly_[cut] = std::move(chunk);
        };
    }
    part -= hurried_.size();
    if (part < soundtrack_.pieceCount()) {
        return [this, piece = findOrEncode(cache_, soundtrack_, part, readers_)]() mutable {
            pieces_.push_back(std::move(piece));
        };
    }
    const std::size_t cut = part - soundtrack_.pieceCount();
    if (cuts_[cut].repeats) {
        return [this, cut] { write(cut); };
    }
    if (std::ranges::binary_search(hurried_, cut)) {
        return [this, cut] {
            latest_ = std::move(madeEarly_.at(cut));
            write(cut);
        };
    }
    return [this, cut, chunk = maker_.make(cuts_[cut], cache_, typesetter)]() mutable {
        latest_ = std::move(chunk);
        write(cut);
    };
}

void VideoFile::write(std::size_t cut) {
    if (cut == 0) {
        if (!pieces_.empty()) {
            content_.extras.soundtrack =
                soundtrack_.join(std::move(pieces_), settings_.rate.secondsAt(content_.frames.count()));
        }
        muxer_ = makeVideoMuxer(file_, settings_, std::move(content_.extras));
    }
    muxer_->write(latest_);
    if (cut + 1 == cuts_.size()) {
        muxer_->finish();
        muxer_.reset();
        latest_ = {};
    }
}

Chunk findOrEncode(Cache& cache, const Soundtrack& soundtrack, std::size_t piece, ReaderPool& readers) {
    return findOrEncode(cache, soundtrack.keyOf(piece), [&] { return soundtrack.encode(piece, readers); });
}

}  // namespace reel
