#pragma once

#include "maths/node.h"

namespace reel {

/// A formula on one line of ordinary text, for subtitles and speech: "n(n + 1)/2".
std::string plainFormOf(const Node& formula);

}  // namespace reel
