#pragma once

#include "publish/markup.h"
#include "timeline/timeline.h"

namespace reel {

/// The file that shows the script best in a post; null if none is a picture or a video.
const LinkedFile* bestToEmbed(const Script& script, const std::vector<LinkedFile>& files);

/// A player's page, and the size of its pictures.
struct LinkedPlayer {
    LinkedFile link;
    Size size;
};

/// Markdown with the embeds, links to the other files, and the moves; for a lecture, its outline too.
std::string writeSnippet(const Script& script, const Timeline& timeline, const std::vector<LinkedFile>& files,
                         const std::optional<LinkedPlayer>& player);

}  // namespace reel
