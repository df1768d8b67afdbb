#include "render/jobs/job.h"

#include <fmt/format.h>

#include "codecs/video/video.h"
#include "compose/sheet.h"
#include "compose/slides.h"
#include "render/cuts.h"
#include "render/jobs/documents.h"
#include "render/still.h"
#include "support/failure.h"

namespace reel {
namespace {

/// For a file that is made in one go.
class WholeFileJob : public Job {
public:
    WholeFileJob(const Target& target, Cache& cache) : target_(target), cache_(cache) {}

    std::optional<Result> finish(Typesetter& typesetter) override {
        Document document = writeDocument(target_, cache_, typesetter);
        Result result = saveFile(target_.path, document.bytes);
        result.message = std::move(document.note);
        return result;
    }

private:
    const Target& target_;
    Cache& cache_;
};

/// Seconds for a million pixels of a frame that changes; only the ratios matter.
double effortOf(Format format) {
    switch (format) {
    case Format::frames:
    case Format::webm:
        return 0.006;
    case Format::webp:
        return 0.004;
    case Format::html:
        return 0.0001;
    default:
        return 0.0015;
    }
}

void checkLimitsOfFormat(const Target& target) {
    const Output& output = target.output;
    if (output.isAnimation()) {
        rateWithinMaxFrames(target);
    } else if (output.format == Format::mp4 && !h264LevelFor(output.size, output.rate)) {
        throw InputError(output.place,
                         fmt::format("no level of H.264 holds {}x{} at {:.4g} fps", output.size.width,
                                     output.size.height, output.rate.perSecond()),
                         "choose a `size` with no more pixels than 7680x4320, or the format `webm`");
    }
}

}  // namespace

Result publishFile(Draft& draft, const std::filesystem::path& target) {
    namespace fs = std::filesystem;
    std::error_code absent;
    const fs::file_status status = fs::status(target, absent);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        throw OutputError(fs::is_directory(status) ? "a folder has that name"
                                                   : "it is a device or a pipe, not a file");
    }
    Result result{.status = Result::Status::unchanged,
                  .bytes = fs::file_size(draft.path()),
                  .content = digestOfFile(draft.path())};
    if (fs::file_size(target, absent) != result.bytes || digestOfFile(target) != result.content) {
        draft.publish(target);
        result.status = Result::Status::rendered;
    }
    return result;
}

Result saveFile(const std::filesystem::path& target, std::string_view bytes) {
    Draft draft(folderOf(target), Draft::Kind::file);
    writeFile(draft.path(), bytes);
    return publishFile(draft, target);
}

void prepareTarget(Target& target, Typesetter& typesetter) {
    const Output& output = target.output;
    const Production& production = *target.production;
    target.cost = 0.01;
    if (output.hasFrames()) {
        checkLimitsOfFormat(target);
        target.film = production.film(output.size, output.transparent, typesetter);
        const auto changes = static_cast<double>(Frames(production.timeline(), output.rate).changeCount());
        target.cost += changes * output.size.width * output.size.height / 1e6 * effortOf(output.format);
    } else if (output.format == Format::pdf) {
        target.cost += 0.003 * static_cast<double>(countSlides(production.timeline(), output.place));
        target.film = production.film(output.size, false, typesetter);
    } else if (output.format == Format::sheet) {
        if (!stillKindOf(target.path)) {
            throw InputError(output.place, "a sheet's file name must say what kind of picture it is",
                             "end it with .png, .svg or .pdf");
        }
        const Picture sheet = drawSheet(production.script(), output, typesetter);
        target.cost += 0.0001 * static_cast<double>(sheet.shapes.size());
    } else if (output.format == Format::gallery) {
        target.film = production.film(production.script().stillSize, false, typesetter);
    }
}

std::unique_ptr<Job> makeJob(const Target& target, Cache& cache) {
    switch (target.output.format) {
    case Format::mp4:
    case Format::webm:
        return makeVideoJob(target, cache);
    case Format::gif:
    case Format::webp:
        return makeAnimationJob(target, cache);
    case Format::frames:
        return makeFramesJob(target, cache);
    default:
        return std::make_unique<WholeFileJob>(target, cache);
    }
}

}  // namespace reel
