#pragma once

#include "engine/game.h"

namespace reel {

/// Plays an author's `moves` through the rules. They are read in the shipped languages and in `language`.
/// Throws InputError for what cannot be read, and for an illegal move unless it is to be shown.
Solution playOwnMoves(const Puzzle& puzzle, const std::shared_ptr<const Rules>& rules, const Value& moves,
                      const Language& language, bool showsIllegal);

}  // namespace reel
