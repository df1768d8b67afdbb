#pragma once

#include "puzzles/hanoi/game.h"
#include "puzzles/puzzle.h"

namespace reel::hanoi {

std::vector<Topic> panelTopics();
/// Throws InputError for a panel that does not suit the solver or the setup.
std::shared_ptr<const View> makeView(std::shared_ptr<const Game> game, const Request& request);

}  // namespace reel::hanoi
