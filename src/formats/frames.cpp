#include <fmt/format.h>

#include "codecs/still/still_image.h"
#include "formats/common/folder.h"
#include "formats/formats.h"
#include "paint/painter.h"
#include "render/cuts.h"
#include "render/job.h"
#include "support/failure.h"

namespace reel {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

/// A PNG text chunk, with its checksum. It is how a frame of an earlier run is told from the user's files.
constexpr std::string_view mark = "\0\0\0\x13tEXtSoftware\0puzzlereel\xFF\xF3\x8A\x45"sv;
constexpr std::size_t afterPngHeader = 33;

std::string nameOf(std::int64_t frame) {
    return fmt::format("{:06}.png", frame + 1);
}

/// One of our frames, under its own name, beyond the last that there now is.
bool isStale(const fs::path& file, std::int64_t frameCount) {
    const std::string digits = file.stem();
    if (digits.empty() || digits.size() > 9 || digits.find_first_not_of("0123456789") != std::string::npos) {
        return false;
    }
    const std::int64_t frame = std::stoll(digits) - 1;
    return frame >= frameCount && file.filename() == nameOf(frame) &&
           readFile(file, afterPngHeader + mark.size()).value_or("").ends_with(mark);
}

/// Fills a hidden folder, which then becomes the target or is merged into it.
class FramesJob : public Job {
public:
    FramesJob(const Target& target, Cache& cache)
        : target_(target),
          cache_(cache),
          frames_(target.production->timeline(), target.output.rate),
          temporary_(folderOf(target.path), Temporary::Kind::folder) {}

    std::size_t begin(Typesetter& /*typesetter*/) override {
        cuts_ = cutIntoChunks(frames_, 0);
        return cuts_.size();
    }

    Delivery make(std::size_t part, Typesetter& typesetter) override {
        Painter painter(typesetter);
        std::int64_t frame = cuts_[part].first;
        std::uint64_t bytes = 0;
        for (const Hold& hold : holdsOf(*target_.film, frames_, cuts_[part], typesetter)) {
            const Digest key = Hasher().add("frame", hold.digest).digest();
            const std::string png = cache_.findOrMake(key, [&] {
                painter.paint(hold.picture);
                return encodePng(painter.frame(), target_.output.transparent).insert(afterPngHeader, mark);
            });
            for (const std::int64_t end = frame + hold.ticks; frame < end; ++frame) {
                throwIfStopped();
                writeFile(temporary_.path() / nameOf(frame), png);
                bytes += png.size();
            }
        }
        return [this, bytes] { bytes_ += bytes; };
    }

    std::optional<Result> finish(Typesetter& /*typesetter*/) override {
        std::vector<std::string> names;
        names.reserve(frames_.count());
        for (std::int64_t frame = 0; frame < frames_.count(); ++frame) {
            names.push_back(nameOf(frame));
        }
        const bool changed = publishFolder(temporary_, target_.path, names, [&] { return staleFrames(); });
        return Result{changed ? Result::Status::rendered : Result::Status::unchanged, bytes_};
    }

private:
    std::vector<fs::path> staleFrames() const {
        std::vector<fs::path> stale;
        for (const fs::directory_entry& entry : fs::directory_iterator(target_.path)) {
            if (isStale(entry.path(), frames_.count())) {
                stale.push_back(entry.path());
            }
        }
        return stale;
    }

    const Target& target_;
    Cache& cache_;
    Frames frames_;
    Temporary temporary_;
    std::vector<Cut> cuts_;
    std::uint64_t bytes_ = 0;
};

void prepareFrameFolder(Target& target, Typesetter& typesetter, Problems& /*notices*/) {
    constexpr double effort = 0.006;
    prepareFrames(target, typesetter, effort);
}

std::unique_ptr<Job> makeFramesJob(const Target& target, Cache& cache) {
    return std::make_unique<FramesJob>(target, cache);
}

}  // namespace

Format framesFormat() {
    return {.name = "frames",
            .help = "a folder with a PNG for each frame",
            .ending = "-frames",
            .options = {"size", "fps", "transparent"},
            .isFolder = true,
            .writer = std::make_shared<Writer>(Writer{prepareFrameFolder, makeFramesJob})};
}

}  // namespace reel
