#pragma once

#include "compose/page.h"

namespace reel {

/// A script laid out at one size: it turns any moment into a picture. Once made, threads may share it,
/// each with its own measurer.
class Film {
public:
    /// The timeline must outlive it. Throws InputError with every text that does not fit or cannot be drawn.
    Film(const Timeline& timeline, Size size, bool transparent, const Photos& photos, TextMeasurer& measurer);

    const Timeline& timeline() const { return timeline_; }
    Size size() const { return size_; }
    Picture picture(const Moment& moment, TextMeasurer& measurer) const;
    /// The moments that together show all of a shot that is no play: one, unless it scrolls.
    std::vector<Moment> inPrint(std::size_t shot) const;

private:
    Canvas canvasFor(std::size_t shot, TextMeasurer& measurer) const;

    const Timeline& timeline_;
    Size size_;
    bool transparent_;
    std::vector<std::unique_ptr<Page>> pages_;
};

}  // namespace reel
