#pragma once

#include "puzzles/stones/game.h"

namespace reel::stones {

std::shared_ptr<const Narrator> makeNarrator(std::shared_ptr<const Game> game, Language language);

}  // namespace reel::stones
