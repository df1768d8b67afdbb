#pragma once

#include "puzzles/instance.h"
#include "settings/problems.h"

// A move that the rules do not allow: as an error, and on the board.
namespace reel {

/// What is known about a list of moves beyond the moves that were made.
template <class Move>
struct Review {
    std::optional<Count> least;
    std::optional<Move> refused;  ///< The move after the last.
    std::string refusal;          ///< Why, in the clip's language.
};

/// `allowed` are the moves that could be made in its place.
InputError illegalMove(const Place& place, Count number, std::string_view position, std::string_view rule,
                       const std::vector<std::string>& allowed);

/// A cross on a disc.
void drawNoEntry(Canvas& canvas, Point centre, double radius);

}  // namespace reel
