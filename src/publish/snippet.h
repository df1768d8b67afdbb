#pragma once

#include "publish/markup.h"
#include "timeline/timeline.h"

namespace reel {

/// The file that shows the script best in a post; null if none is a picture or a video.
const LinkedFile* bestToEmbed(const Script& script, const std::vector<LinkedFile>& files);

/// Markdown with the embed, links to the other files, and the moves; for a lecture, its outline too.
std::string writeSnippet(const Script& script, const Timeline& timeline,
                         const std::vector<LinkedFile>& files);

}  // namespace reel
