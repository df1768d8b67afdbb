#pragma once

#include <string>
#include <string_view>

namespace reel::h264 {

// Frames here are single slices behind a four-byte length, in a CABAC stream with one reference frame,
// no reordering, no weighted prediction, four bits of frame_num and an initial quantiser of 26.

/// MP4's decoder configuration record, from bare parameter sets.
std::string configurationRecord(std::string_view sequenceParameters, std::string_view pictureParameters);

/// A P frame that skips every macroblock, and so repeats whatever came before it.
std::string repeatFrame(int macroblocks);

/// Makes a P frame the `number`th after its key frame.
void renumber(std::string& frame, std::size_t number);

}  // namespace reel::h264
