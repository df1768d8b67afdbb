#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "support/frame_rate.h"
#include "support/pixels.h"
#include "words/template.h"

namespace reel {

enum class Format { mp4, gif, webm, webp, frames, srt, vtt, chapters, pdf, sheet, html, md, gallery };

struct FormatFacts {
    Format format = Format::mp4;
    std::string name;
    std::string ending;                ///< Of the default path.
    std::vector<std::string> options;  ///< Beside `format` and `path`.
    std::string help;
};

/// In the order of the enumeration.
const std::vector<FormatFacts>& allFormats();
const FormatFacts& factsOf(Format format);
/// The format that a file's name stands for.
std::optional<Format> formatOfFile(const std::filesystem::path& file);

struct Output {
    enum class Quality { draft, standard, high };

    Format format = Format::mp4;
    Size size{1920, 1080};
    FrameRate rate;
    Quality quality = Quality::standard;
    bool embedSubtitles = false;
    bool transparent = false;
    int plays = 0;  ///< 0 is for ever.
    std::optional<std::uint64_t> maxBytes;
    std::optional<std::int64_t> maxFrames;
    std::optional<Template> pathTemplate;
    std::filesystem::path path;  ///< Under the output folder.
    Place place;

    bool hasFrames() const;
    /// A GIF or WebP, which has its own default size and rate.
    bool isAnimation() const { return format == Format::gif || format == Format::webp; }
};

}  // namespace reel
