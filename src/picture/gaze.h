// What the marks that are up ask of a page before it is drawn.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace reel {

/// Numbered things that a list which scrolls must have in view.
struct Sought {
    std::string within;  ///< The side of a comparison, or empty.
    std::string noun;    ///< "line", or "lines".
    std::uint64_t first = 0;
    std::uint64_t last = 0;

    /// The top of `rows` rows that shows them, as near to `top` as can be. Of too many, it shows the first.
    std::uint64_t topFor(std::uint64_t top, std::uint64_t rows) const {
        return std::min(first, std::max(top, last - std::min(last, rows - 1)));
    }
};

/// A part that is about to be zoomed, and so is drawn as if it had `detail` times its room.
struct Lens {
    std::string within;
    std::string part;  ///< "board", or "panel tree"; empty for all.
    double detail = 1;
};

struct Gaze {
    std::vector<Sought> sought;  ///< Where they cannot all be in view, the later ones count.
    std::vector<Lens> lenses;
};

}  // namespace reel
