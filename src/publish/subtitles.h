#pragma once

#include "timeline/timeline.h"

namespace reel {

std::string writeSrt(const std::vector<Cue>& cues);
std::string writeVtt(const std::vector<Cue>& cues);

/// "0:00 The puzzle", a line for each chapter.
std::string writeChapterList(const std::vector<Cue>& chapters);
/// Why YouTube would ignore the list; empty if it would not.
std::string chapterListFault(const std::vector<Cue>& chapters);

/// "4:05", or "1:04:05".
std::string clockTime(double seconds);

}  // namespace reel
