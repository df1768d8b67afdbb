#pragma once

#include <memory>

#include "timeline/timeline.h"

namespace reel {

/// A shot laid out at one size. Laying out throws InputError for a text that does not fit.
class Page {
public:
    virtual ~Page() = default;
    virtual void draw(Canvas& canvas, const Moment& moment) const = 0;
    /// Paper cannot scroll: the index of the line or row that starts each printed page, if it has any.
    virtual std::vector<std::size_t> turns() const { return {}; }
};

// The canvas is only measured on. What the pages are made from must outlive them.
std::unique_ptr<Page> makePlayPage(const Canvas& canvas, const Play& play, const Pacing& pacing);
std::unique_ptr<Page> makeCardPage(const Canvas& canvas, const Card& card,
                                   std::shared_ptr<const Photo> photo);
std::unique_ptr<Page> makeBoardPage(const Canvas& canvas, const BoardShot& board);
std::unique_ptr<Page> makeTablePage(const Canvas& canvas, const Table& table);

/// The colour of the line or row `index` while `revealed` of them are there.
inline Colour fadedIn(const Canvas& canvas, Colour colour, double revealed, std::size_t index) {
    return mix(canvas.theme().background, colour,
               std::clamp(revealed - static_cast<double>(index), 0.0, 1.0));
}

}  // namespace reel
