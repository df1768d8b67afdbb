#pragma once

#include "puzzles/hanoi/game.h"

namespace reel::hanoi {

std::shared_ptr<const Narrator> makeNarrator(std::shared_ptr<const Game> game, Language language);

}  // namespace reel::hanoi
