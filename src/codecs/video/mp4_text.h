#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "codecs/video/video.h"

namespace reel::mp4 {

/// The sample description of a timed text track: white, centred at the bottom.
std::string textHeader();

/// Literal text samples from time 0, with empty ones between the cues, as MP4 has no gaps.
std::vector<Packet> textSamples(std::span<const TimedText> cues, int ticksPerSecond);

/// Clears a finished file's "enabled" flag for a track, which libavformat sets on any lone subtitle track.
void switchTrackOff(const std::filesystem::path& file, int track);

}  // namespace reel::mp4
