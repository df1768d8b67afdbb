#include "scene/output.h"

#include <algorithm>

#include "support/spelling.h"

namespace reel {

const std::vector<FormatFacts>& allFormats() {
    static const std::vector<FormatFacts> formats{
        {Format::mp4,
         "mp4",
         ".mp4",
         {"size", "fps", "quality", "embed_subtitles"},
         "H.264 video, 1920x1080 at 30 fps"},
        {Format::gif,
         "gif",
         ".gif",
         {"size", "fps", "loop", "max_size", "max_frames", "transparent"},
         "animated GIF, 800x450 at 25 fps"},
        {Format::webm,
         "webm",
         ".webm",
         {"size", "fps", "quality", "embed_subtitles", "transparent"},
         "VP9 video, as mp4"},
        {Format::webp,
         "webp",
         ".webp",
         {"size", "fps", "loop", "max_size", "max_frames", "transparent"},
         "lossless animated WebP, as gif"},
        {Format::frames,
         "frames",
         "-frames",
         {"size", "fps", "transparent"},
         "a folder with a PNG for each frame"},
        {Format::srt, "srt", ".srt", {}, "captions and narration as SubRip subtitles"},
        {Format::vtt, "vtt", ".vtt", {}, "captions and narration as WebVTT subtitles"},
        {Format::chapters, "chapters", ".chapters.txt", {}, "the timestamp list for a video's description"},
        {Format::pdf, "pdf", ".pdf", {"size"}, "slides: a vector page for each card and each state"},
        {Format::sheet,
         "sheet",
         ".sheet.png",
         {"size"},
         "all states as one numbered figure: PNG, SVG or PDF"},
        {Format::html, "html", ".html", {"size", "fps"}, "a one-file offline player that steps move by move"},
        {Format::md, "md", ".md", {}, "a blog snippet: embed, alt text and move table"},
        {Format::gallery, "gallery", ".gallery.html", {}, "one page for all the clips of the scene"},
    };
    return formats;
}

const FormatFacts& factsOf(Format format) {
    return allFormats().at(static_cast<std::size_t>(format));
}

std::optional<Format> formatOfFile(const std::filesystem::path& file) {
    const std::string extension = simplified(file.extension().native());
    if (extension == ".png" || extension == ".svg") {
        return Format::sheet;
    }
    if (extension == ".txt") {
        return Format::chapters;
    }
    const auto found = std::ranges::find(allFormats(), extension, &FormatFacts::ending);
    return found == allFormats().end() ? std::nullopt : std::optional(found->format);
}

bool Output::hasFrames() const {
    const std::vector<std::string>& options = factsOf(format).options;
    return std::ranges::find(options, "fps") != options.end();
}

}  // namespace reel
