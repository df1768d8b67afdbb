#pragma once

#include "compose/film.h"

namespace reel {

constexpr Count mostSlides = 10'000;

/// A page of a PDF.
struct Slide {
    /// An entry in the PDF's table of contents.
    struct Bookmark {
        std::string title;
        /// From 0; it goes under the latest bookmark that is one less deep.
        std::size_t depth = 0;
    };

    Moment moment;
    std::vector<Bookmark> bookmarks;
};

/// Without listing them, and without the pages over which a long list runs on. Throws InputError, at
/// `place`, if there are over 10,000.
Count countSlides(const Timeline& timeline, const Place& place);
/// For each shot without moves, as many as its lines need. For a play, one for each state, also where
/// the video hurries.
std::vector<Slide> listSlides(const Film& film);

}  // namespace reel
