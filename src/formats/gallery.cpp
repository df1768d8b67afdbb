#include "publish/gallery.h"

#include <fmt/format.h>

#include "codecs/bytes.h"
#include "codecs/still/still_image.h"
#include "formats/formats.h"
#include "paint/vector.h"
#include "publish/subtitles.h"
#include "render/job.h"
#include "support/failure.h"

namespace reel {
namespace {

namespace fs = std::filesystem;

/// Empty if it is not there: it failed, or is another shard's.
std::optional<std::uint64_t> bytesOnDisk(const Target& target) {
    std::error_code absent;
    if (!target.output.format->isFolder) {
        const std::uint64_t bytes = fs::file_size(target.path, absent);
        return absent ? std::nullopt : std::optional(bytes);
    }
    std::optional<std::uint64_t> sum;
    for (const fs::directory_entry& frame : fs::directory_iterator(target.path, absent)) {
        sum = sum.value_or(0) + (frame.is_regular_file() ? frame.file_size() : 0);
    }
    return sum;
}

/// An animation's is read from its header, since it may have been made smaller to fit `max_size`.
std::optional<Size> sizeOf(const Target& target) {
    if (!target.output.hasFrames() || target.output.format->kind == Format::Kind::player) {
        return std::nullopt;
    }
    constexpr std::size_t headerBytes = 30;
    const std::string header = target.output.isAnimation() ? readPart(target.path, 0, headerBytes) : "";
    const auto twoBytesAt = [&](std::size_t at) {
        return static_cast<int>(readLittleEndian(std::string_view(header).substr(at, 2)));
    };
    if (header.size() < headerBytes) {
        return target.output.size;
    }
    return header.starts_with("GIF") ? Size{twoBytesAt(6), twoBytesAt(8)}
                                     : Size{twoBytesAt(24) + 1, twoBytesAt(27) + 1};
}

std::string posterOf(const Film& film, Typesetter& typesetter) {
    constexpr double longerSide = 720;
    // A card opens bare, so a lecture is shown by its first slide, with all its lines.
    const Timeline& timeline = film.timeline();
    const Timeline::TimedShot& first = timeline.shots().front();
    const Moment moment = first.clock->at(first.clock->pacing() != nullptr ? -1 : first.clock->duration());
    const double scale = longerSide / std::max(film.size().width, film.size().height);
    return encodePng(paintScaled(film.picture(moment, typesetter), scale, typesetter), false);
}

void prepareGallery(Target& target, Typesetter& typesetter, Problems& /*notices*/) {
    target.film = target.production->film(target.production->script().stillSize, false, typesetter);
}

Document galleryOf(const Target& target, Cache& /*cache*/, Typesetter& typesetter) {
    std::vector<GalleryItem> items;
    std::vector<std::string> missing;
    for (const Target& sibling : *target.siblings) {
        throwIfStopped();
        const Production& production = *sibling.production;
        if (items.empty() || items.back().script != &production.script()) {
            items.push_back({&production.script(), production.timeline().duration()});
            const std::vector<Cue> cues = production.timeline().subtitles();
            items.back().subtitles = cues.empty() ? "" : writeVtt(cues);
        }
        if (sibling.output.format == target.output.format) {
            items.back().poster = posterOf(*sibling.film, typesetter);
            continue;
        }
        items.back().files.push_back(
            {{sibling.output.format, target.pathTo(sibling)}, bytesOnDisk(sibling), sizeOf(sibling)});
        if (!items.back().files.back().bytes) {
            missing.push_back(sibling.path);
        }
    }
    Document document{writeGallery(items)};
    if (!missing.empty()) {
        document.note =
            fmt::format("{}{} not there, and marked so; render again once all the files are in one folder",
                        missing.front(),
                        missing.size() == 1 ? " is" : fmt::format(" and {} more are", missing.size() - 1));
    } else if (items.front().files.empty()) {
        document.note =
            "it links to no file, because this run makes none; ask for some, as in -f mp4,gallery";
    }
    return document;
}

}  // namespace

Format galleryFormat() {
    return {.name = "gallery",
            .help = "one page for all the clips of the scene",
            .ending = ".gallery.html",
            .extensions = {".html"},
            .linksToOthers = true,
            .forWholeScene = true,
            .writer = documentWriter(galleryOf, prepareGallery)};
}

}  // namespace reel
