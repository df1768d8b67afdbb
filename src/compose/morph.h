#pragma once

#include "picture/picture.h"

namespace reel {

/// On the way from one picture to another of the same size, as `progress` goes from 0 to 1. What both have
/// glides: the named parts of a board, and what has an identity. The rest fades out, and then in.
Picture morphed(const Picture& from, const Picture& to, double progress);

}  // namespace reel
