#include "render/jobs/documents.h"

#include <fmt/format.h>

#include "codecs/still/still_image.h"
#include "compose/sheet.h"
#include "compose/slides.h"
#include "paint/vector.h"
#include "publish/gallery.h"
#include "publish/player.h"
#include "publish/snippet.h"
#include "publish/subtitles.h"
#include "render/cuts.h"
#include "render/jobs/job.h"
#include "render/still.h"
#include "support/failure.h"

namespace reel {
namespace {

namespace fs = std::filesystem;

std::string slidesOf(const Target& target, Typesetter& typesetter) {
    PdfDocument document(target.production->script().title, typesetter);
    std::vector<int> parents{0};
    for (const Slide& slide : listSlides(*target.film)) {
        throwIfStopped();
        document.addPage(target.film->picture(slide.moment, typesetter));
        for (const Slide::Bookmark& bookmark : slide.bookmarks) {
            parents.resize(bookmark.depth + 1);
            parents.push_back(document.addBookmark(bookmark.title, parents.back()));
        }
    }
    return document.finish();
}

std::string sheetOf(const Target& target, Typesetter& typesetter) {
    const Script& script = target.production->script();
    return encodeStill(drawSheet(script, target.output, typesetter),
                       stillKindOf(target.path).value_or(StillKind::png), script.title, typesetter);
}

std::string playerOf(const Target& target, Cache& cache, Typesetter& typesetter) {
    const Production& production = *target.production;
    Playback playback{target.output.rate};
    const Frames frames(production.timeline(), target.output.rate);
    frames.forEachChange(0, frames.count(), [&](std::int64_t frame, const Moment& moment) {
        playback.changes.emplace_back(frame, moment);
    });
    if (!production.sounds().empty()) {
        playback.narration = encodeNarration(target, cache);
    }
    return writePlayer(production.script(), *target.film, playback, typesetter);
}

LinkedFile linkTo(const Target& sibling, const Target& from) {
    const fs::path folder = fs::absolute(folderOf(from.path)).lexically_normal();
    return {sibling.output.format, fs::absolute(sibling.path).lexically_normal().lexically_relative(folder)};
}

Document snippetOf(const Target& target) {
    std::vector<LinkedFile> files;
    for (const Target& sibling : *target.siblings) {
        if (sibling.production == target.production && sibling.output.format != Format::md) {
            files.push_back(linkTo(sibling, target));
        }
    }
    return {writeSnippet(target.production->script(), target.production->timeline(), files),
            bestToEmbed(target.production->script(), files) != nullptr
                ? ""
                : "it embeds no picture, because this run makes none; ask for one with it, as in -f gif,md"};
}

/// Empty if it is not there: it failed, or is another shard's.
std::optional<std::uint64_t> bytesOnDisk(const Target& target) {
    std::error_code absent;
    if (target.output.format != Format::frames) {
        const std::uint64_t bytes = fs::file_size(target.path, absent);
        return absent ? std::nullopt : std::optional(bytes);
    }
    std::optional<std::uint64_t> sum;
    for (const fs::directory_entry& frame : fs::directory_iterator(target.path, absent)) {
        sum = sum.value_or(0) + (frame.is_regular_file() ? frame.file_size() : 0);
    }
    return sum;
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

Document galleryOf(const Target& target, Typesetter& typesetter) {
    std::vector<Exhibit> exhibits;
    std::vector<std::string> missing;
    for (const Target& sibling : *target.siblings) {
        throwIfStopped();
        const Production& production = *sibling.production;
        if (exhibits.empty() || exhibits.back().script != &production.script()) {
            exhibits.push_back({&production.script(), production.timeline().duration()});
        }
        if (sibling.output.format == Format::gallery) {
            exhibits.back().poster = posterOf(*sibling.film, typesetter);
            continue;
        }
        exhibits.back().files.push_back({linkTo(sibling, target), bytesOnDisk(sibling)});
        if (!exhibits.back().files.back().bytes) {
            missing.push_back(sibling.path);
        }
    }
    Document document{writeGallery(exhibits)};
    if (!missing.empty()) {
        document.note =
            fmt::format("{}{} not there, and marked so; render again once all the files are in one folder",
                        missing.front(),
                        missing.size() == 1 ? " is" : fmt::format(" and {} more are", missing.size() - 1));
    } else if (exhibits.front().files.empty()) {
        document.note =
            "it links to no file, because this run makes none; ask for some, as in -f mp4,gallery";
    }
    return document;
}

}  // namespace

Document writeDocument(const Target& target, Cache& cache, Typesetter& typesetter) {
    const Production& production = *target.production;
    switch (target.output.format) {
    case Format::srt:
        return {writeSrt(production.timeline().subtitles())};
    case Format::vtt:
        return {writeVtt(production.timeline().subtitles())};
    case Format::chapters:
        return {writeChapterList(production.chapterList())};
    case Format::pdf:
        return {slidesOf(target, typesetter)};
    case Format::sheet:
        return {sheetOf(target, typesetter)};
    case Format::html:
        return {playerOf(target, cache, typesetter)};
    case Format::md:
        return snippetOf(target);
    case Format::gallery:
        return galleryOf(target, typesetter);
    default:
        throw std::logic_error("a format with frames was taken for a document");
    }
}

}  // namespace reel
