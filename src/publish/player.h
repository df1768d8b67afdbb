#pragma once

#include "compose/film.h"
#include "paint/typesetter.h"

namespace reel {

/// What a player shows and sounds when it is left to run.
struct Playback {
    FrameRate rate;
    /// Each frame that differs from the one before.
    std::vector<std::pair<std::int64_t, Moment>> changes;
    /// An MP4 file's bytes; empty if there is no sound.
    std::string narration;
};

/// One page that holds everything it needs.
std::string writePlayer(const Script& script, const Film& film, const Playback& playback,
                        Typesetter& typesetter);

}  // namespace reel
