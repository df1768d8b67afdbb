#pragma once

#include "timeline/timeline.h"

namespace reel {

struct Slide {
    struct Bookmark {
        std::string title;
        /// From 0; it goes under the latest bookmark that is one less deep.
        std::size_t depth = 0;
    };

    Moment moment;
    std::vector<Bookmark> bookmarks;
};

/// Without listing them. Throws InputError, at `place`, if there are over 10,000.
Count countSlides(const Timeline& timeline, const Place& place);
/// One for each card, board and table, with all its lines, and one for each state of a play, also where
/// the video hurries.
std::vector<Slide> listSlides(const Timeline& timeline);

}  // namespace reel
