#pragma once

#include <optional>

#include "codecs/zip.h"
#include "support/pixels.h"

namespace reel {

/// Its files are named as in ppt/media/.
struct PptxSlide {
    /// What plays when the slide comes up, and the picture that is there until it starts.
    struct Video {
        std::string file;
        std::string poster;
        double seconds = 0;
    };

    std::string title;
    std::string altText;
    std::string notes;
    /// The name of the section that it opens.
    std::optional<std::string> section;
    Colour background;
    /// What it rests on.
    std::string picture;
    std::optional<Video> video;
};

/// A presentation in which one picture fills each slide.
struct PptxDeck {
    std::string title;
    std::string language;  ///< "pt-BR".
    Size size;
    std::vector<PptxSlide> slides;
};

/// All of the package but its media.
std::vector<ZipEntry> xmlPartsOf(const PptxDeck& deck);

}  // namespace reel
