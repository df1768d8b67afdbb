#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "codecs/gif/gif.h"

namespace reel::gif {

/// What happens to a frame's rectangle when its delay is over.
enum class Disposal { keep = 1, erase = 2 };

/// The signature, the screen and the colour table.
std::string fileHeader(const GifSettings& settings);
/// Without it the file plays once. 0 repeats for ever.
std::string loopBlock(int repeats);
constexpr std::string_view trailer = ";";

/// A control block, whose delay the muxer fills in, and an image of LZW `codes`. Without a `local`
/// palette it uses the file's.
std::string frame(PixelRect area, Disposal disposal, std::optional<int> transparentIndex, int indexBits,
                  const Palette& local, std::string_view codes);
void setDisposal(std::string& frame, Disposal disposal);
void setDelay(std::string& frame, int centiseconds);

/// The width of an index that can reach `largest`; GIF allows no fewer than two bits.
int bitsForIndex(std::size_t largest);

}  // namespace reel::gif
