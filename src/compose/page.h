#pragma once

#include <memory>

#include "timeline/timeline.h"

namespace reel {

struct Staged;

/// A shot laid out at one size.
class Page {
public:
    virtual ~Page() = default;
    virtual void draw(Canvas& canvas, const Moment& moment) const = 0;
    /// Paper cannot scroll: the index of the line or row that starts each printed page, if it has any.
    virtual std::vector<std::size_t> pageStarts() const { return {}; }
    /// Its one board, if it has just one, which may be moved to agree with the next page's.
    virtual Staged* staged() { return nullptr; }
};

/// No code, cell or side's title is set smaller. Like all sizes here, it is for `Canvas::scaled`.
constexpr double smallestLettering = 26;

using Photos = std::function<std::shared_ptr<const Photo>(const NamedFile&)>;

/// What a shot may need to be laid out, beside the canvas.
struct PageInputs {
    const Photos& photos;
    const Pacing* pacing = nullptr;  ///< Null unless it is a play.
};

/// The colour of the line or row `index` while `revealed` of them are there.
inline Colour fadedIn(const Canvas& canvas, Colour colour, double revealed, std::size_t index) {
    return mix(canvas.theme().background, colour,
               std::clamp(revealed - static_cast<double>(index), 0.0, 1.0));
}

}  // namespace reel
