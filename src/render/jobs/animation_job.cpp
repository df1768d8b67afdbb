#include <fmt/format.h>

#include "codecs/webp/webp.h"
#include "render/jobs/chunks.h"
#include "render/jobs/concessions.h"
#include "render/jobs/job.h"
#include "render/jobs/palette_survey.h"
#include "support/failure.h"

namespace reel {
namespace {

constexpr const char* cureForSize =
    "raise the limit, or shorten the clip with `range` or `timing.max_duration`";

int ticksPerSecond(Format format) {
    return format == Format::gif ? 100 : 1000;
}

/// One try at the file, at one grade.
class Attempt {
public:
    Attempt(const Target& target, const Grade& grade, Typesetter& typesetter)
        : film_(grade.size == target.output.size
                    ? target.film
                    : target.production->film(grade.size, target.output.transparent, typesetter)),
          frames_(film_->timeline(), grade.rate, ticksPerSecond(target.output.format)),
          target_(target),
          cuts(cutIntoChunks(frames_, 0)),
          draft(folderOf(target.path), Draft::Kind::file) {
        const Output& output = target.output;
        if (output.format == Format::gif) {
            palettes_.emplace(*film_, frames_, cuts, grade.colours, output.transparent, typesetter);
            muxer = makeGifMuxer(draft.path(), palettes_->ofFile(), output.plays);
        } else {
            muxer = makeWebpMuxer(draft.path(), {grade.size, output.transparent}, output.plays);
        }
    }

    /// Any thread may ask.
    Chunk make(std::size_t cut, Cache& cache, Typesetter& typesetter) {
        Hasher settings;
        settings.add(target_.output.format);
        ChunkMaker maker{*film_, frames_, {}, {}, true};
        if (palettes_) {
            const GifSettings gif = palettes_->ofCut(cut, typesetter);
            settings.add(gif.localPalette, gif.dithered.size());
            for (const PixelRect photo : gif.dithered) {
                settings.add(photo);
            }
            for (const Colour colour : gif.palette) {
                settings.add(colour);
            }
            maker.makeEncoder = [gif](const Bitmap* before) { return makeGifEncoder(gif, before); };
            maker.continues = !palettes_->changesAt(cut);
        } else {
            const WebpSettings webp{film_->size(), target_.output.transparent};
            maker.makeEncoder = [webp](const Bitmap* before) { return makeWebpEncoder(webp, before); };
        }
        maker.settings = settings.digest();
        return maker.make(cuts[cut], cache, typesetter);
    }

private:
    std::shared_ptr<const Film> film_;
    Frames frames_;
    const Target& target_;
    std::optional<PaletteSurvey> palettes_;

public:
    std::vector<Cut> cuts;
    Draft draft;
    std::unique_ptr<Muxer> muxer;
    std::int64_t storedFrames = 0;
};

class AnimationJob : public Job {
public:
    AnimationJob(const Target& target, Cache& cache)
        : target_(target),
          output_(target.output),
          cache_(cache),
          wanted_{.rate = output_.rate, .size = output_.size},
          grades_(gradesFrom({.rate = rateWithinMaxFrames(target), .size = output_.size},
                             output_.format == Format::gif)) {}

    std::size_t begin(Typesetter& typesetter) override {
        try {
            attempt_ = std::make_unique<Attempt>(target_, grades_[grade_], typesetter);
        } catch (const InputError&) {
            throw OutputError(tooLarge_ + ", and any smaller its text would not fit; " + cureForSize);
        }
        return attempt_->cuts.size();
    }

    Delivery make(std::size_t part, Typesetter& typesetter) override {
        return [this, chunk = attempt_->make(part, cache_, typesetter)] {
            attempt_->muxer->write(chunk);
            attempt_->storedFrames += std::ssize(chunk.packets);
        };
    }

    std::optional<Result> finish(Typesetter& /*typesetter*/) override {
        attempt_->muxer->finish();
        const std::uint64_t bytes = std::filesystem::file_size(attempt_->draft.path());
        if (output_.maxBytes && bytes > *output_.maxBytes) {
            giveUpMore(bytes, *output_.maxBytes);
            return std::nullopt;
        }
        Result result = publishFile(attempt_->draft, target_.path);
        result.storedFrames = attempt_->storedFrames;
        if (const std::string concessions = grades_[grade_].concessionsFrom(wanted_); !concessions.empty()) {
            result.message =
                fmt::format("to fit `{}` it has {}", grade_ == 0 ? "max_frames" : "max_size", concessions);
        }
        return result;
    }

private:
    void giveUpMore(std::uint64_t bytes, std::uint64_t limit) {
        const Grade& tried = grades_[grade_];
        const std::string concessions = tried.concessionsFrom(wanted_);
        tooLarge_ = fmt::format("it cannot fit `max_size`, {} bytes: it takes {}{}{}", limit, bytes,
                                concessions.empty() ? "" : " even with ", concessions);
        if (++grade_ == grades_.size()) {
            throw OutputError(tooLarge_ + "; " + cureForSize);
        }
        // Pass over the grades that stand no chance.
        const double heaviest =
            1.2 * tried.weight() * static_cast<double>(limit) / static_cast<double>(bytes);
        while (grade_ + 1 < grades_.size() && grades_[grade_].weight() > heaviest) {
            ++grade_;
        }
    }

    const Target& target_;
    const Output& output_;
    Cache& cache_;
    Grade wanted_;
    std::vector<Grade> grades_;
    std::size_t grade_ = 0;
    std::string tooLarge_;
    std::unique_ptr<Attempt> attempt_;
};

}  // namespace

FrameRate rateWithinMaxFrames(const Target& target) {
    const Output& output = target.output;
    if (!output.maxFrames) {
        return output.rate;
    }
    std::int64_t fewest = 0;
    for (const FrameRate rate : ratesFrom(output.rate)) {
        fewest = Frames(target.production->timeline(), rate, ticksPerSecond(output.format)).changeCount();
        if (fewest <= *output.maxFrames) {
            return rate;
        }
    }
    throw InputError(output.place,
                     fmt::format("{}: it cannot fit `max_frames`, {}: at 1 fps it still has {}",
                                 target.path.filename().string(), *output.maxFrames, fewest),
                     cureForSize);
}

std::unique_ptr<Job> makeAnimationJob(const Target& target, Cache& cache) {
    return std::make_unique<AnimationJob>(target, cache);
}

}  // namespace reel
