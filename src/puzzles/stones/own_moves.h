#pragma once

#include "puzzles/stones/game.h"

namespace reel::stones {

/// Plays the request's `moves` through the rules. Throws InputError for an illegal one, unless it is to be
/// shown.
std::shared_ptr<const Game> playOwnMoves(const Setup& setup, const Request& request);

}  // namespace reel::stones
