#pragma once

#include "boards/artwork.h"

namespace reel::river {

/// Who may have to cross.
enum class Figure { farmer, wolf, goat, cabbage, sheep };

const Artwork& artworkOf(Figure figure);

}  // namespace reel::river
