#pragma once

#include "puzzles/hanoi/game.h"

namespace reel::hanoi {

/// Plays the request's `moves` through the rules. Throws InputError for an illegal one, unless it is to be
/// shown.
std::shared_ptr<const Game> playOwnMoves(const Setup& setup, const Request& request);

}  // namespace reel::hanoi
