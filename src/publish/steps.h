#pragma once

#include "timeline/timeline.h"

namespace reel {

/// What one press of a key plays: a move, a block, a call, a try, a line or a row.
struct Click {
    /// It moves from `from` until `arrive`, and rests until the next one's `from`.
    double from = 0;
    double arrive = 0;
    Moment rest;
    /// For a move that the clock hurries past, and that so takes no time on it: how long it takes by itself.
    double ownSeconds = 0;

    std::optional<Count> move;
    std::string text;
    /// The narration that starts during it.
    std::string said;
    /// The title of the chapter that it opens.
    std::optional<std::string> chapter;
};

/// In a play of up to 10,000 steps each is a click. In a longer one, a hurried stretch has a click for
/// each position that the video shows.
std::vector<Click> listSteps(const Script& script, const Timeline& timeline);

}  // namespace reel
