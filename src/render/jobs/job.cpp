#include "render/jobs/job.h"

#include "publish/subtitles.h"
#include "render/cuts.h"
#include "support/failure.h"

namespace reel {
namespace {

class WholeFileJob : public Job {
public:
    WholeFileJob(const Target& target, std::function<std::string(Typesetter&)> make)
        : path_(target.path), make_(std::move(make)) {}

    std::optional<Result> finish(Typesetter& typesetter) override {
        return saveFile(path_, make_(typesetter));
    }

private:
    std::filesystem::path path_;
    std::function<std::string(Typesetter&)> make_;
};

/// Seconds for a million pixels of a frame that changes; only the ratios matter.
double effortOf(Format format) {
    switch (format) {
    case Format::frames:
    case Format::webm:
        return 0.006;
    case Format::webp:
        return 0.004;
    default:
        return 0.0015;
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

std::unique_ptr<Job> makeWholeFileJob(const Target& target, std::function<std::string(Typesetter&)> make) {
    return std::make_unique<WholeFileJob>(target, std::move(make));
}

void prepareTarget(Target& target, Typesetter& typesetter) {
    const Output& output = target.output;
    target.cost = 0.01;
    if (output.hasFrames()) {
        target.film = target.production->film(output.size, output.transparent, typesetter);
        const auto changes =
            static_cast<double>(Frames(target.production->timeline(), output.rate).changeCount());
        target.cost += changes * output.size.width * output.size.height / 1e6 * effortOf(output.format);
    }
}

std::unique_ptr<Job> makeJob(const Target& target, Cache& cache) {
    const Production& production = *target.production;
    switch (target.output.format) {
    case Format::mp4:
    case Format::webm:
        return makeVideoJob(target, cache);
    case Format::gif:
    case Format::webp:
        return makeAnimationJob(target, cache);
    case Format::frames:
        return makeFramesJob(target, cache);
    case Format::srt:
        return makeWholeFileJob(target,
                                [&](Typesetter&) { return writeSrt(production.timeline().subtitles()); });
    case Format::vtt:
        return makeWholeFileJob(target,
                                [&](Typesetter&) { return writeVtt(production.timeline().subtitles()); });
    case Format::chapters:
        return makeWholeFileJob(target,
                                [&](Typesetter&) { return writeChapterList(production.chapterList()); });
    default:
        throw OutputError("this format cannot be written yet");
    }
}

}  // namespace reel
