#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "support/frame_rate.h"
#include "support/pixels.h"
#include "words/template.h"

namespace reel {

struct Writer;

/// An output format. Each is made by one file of formats/.
struct Format {
    /// What a viewer gets. An animation has its own default size and rate; a figure is one picture.
    enum class Kind { player, video, animation, slides, figure, other };

    std::string name;
    std::string title;  ///< For a message about its options.
    std::string help;
    Kind kind = Kind::other;
    std::string ending;  ///< Of the default path.
    std::vector<std::string>
        extensions;  ///< Of its file. If there are several, the one used says what to write.
    std::vector<std::string> options;  ///< Beside `format` and `path`.
    bool isFolder = false;
    bool holdsVideos = false;
    bool linksToOthers = false;  ///< It describes other files, which may change on their own.
    bool forWholeScene = false;  ///< One file stands for all the scripts, and is written after theirs.
    std::shared_ptr<const Writer> writer;  ///< Only render/ looks into it.

    bool takes(std::string_view option) const;
    bool needsEvenSides() const { return kind == Kind::video || kind == Kind::player || holdsVideos; }
    /// Whether it knows `transparent` only to refuse it with a cure.
    bool refusesTransparency() const { return kind == Kind::video && !takes("transparent"); }
    bool needsExtension() const { return extensions.size() > 1; }
    bool fits(const std::filesystem::path& file) const;
};

/// The first is the default. Where several would serve, the earliest is taken.
using Formats = std::vector<Format>;

/// The format that a file's name stands for, or null.
const Format* formatOfFile(const Formats& formats, const std::filesystem::path& file);

/// One file that a scene asks for, with its options.
struct Output {
    /// Trades bytes for sharpness.
    enum class Quality { draft, standard, high };

    const Format* format = nullptr;
    Size size{1920, 1080};
    FrameRate rate;
    Quality quality = Quality::standard;
    bool embedSubtitles = false;
    bool transparent = false;
    bool everyStep = false;  ///< A sheet has a cell for each step, and not just for each state.
    bool bySegment = false;  ///< A deck has a slide for each segment, and not for each step.
    bool builds = false;
    bool notes = false;
    bool onLetter = false;    ///< A worksheet's paper is US letter, and not A4.
    bool withKey = false;     ///< A worksheet's answers follow it.
    std::vector<int> blanks;  ///< The moves that a worksheet leaves to be filled in; empty for all.
    int plays = 0;            ///< 0 is for ever.
    std::optional<std::uint64_t> maxBytes;
    std::optional<std::int64_t> maxFrames;
    std::optional<Template> pathTemplate;
    std::filesystem::path path;  ///< Under the output folder.
    Place place;

    bool hasFrames() const { return format->takes("fps"); }
    bool isAnimation() const { return format->kind == Format::Kind::animation; }
};

}  // namespace reel
