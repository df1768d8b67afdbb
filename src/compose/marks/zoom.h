// The mark `zoom`: how far to go into a part of the page, and the picture that results.
#pragma once

#include <functional>

#include "compose/marks/targets.h"

namespace reel {

/// How one board, panel, table or plot is seen.
struct Camera {
    Lens lens;
    Rect window;
    Rect view;   ///< What fills the window, of the part as it is drawn under the lens.
    Rect plain;  ///< Where that is when the part is drawn as usual.
    std::optional<ShownMark>
        follows;  ///< The zoom that it stays on, if that is on pieces, which may be in flight.
};
using Cameras = std::vector<Camera>;

/// The most by which a lens enlarges a part's room.
constexpr double mostDetail = 32;

/// One for each part that a zoom is on, with the least detail that shows all there is to see of its target.
/// `draw` gives the page at rest.
Cameras camerasFor(const std::vector<ShownMark>& marks, const std::function<Canvas(std::vector<Lens>)>& draw);

/// Part of the way from one set to another. A part that has none is seen whole.
Cameras between(const Cameras& from, const Cameras& to, double way);

/// Enlarges the camera's part of a page that was drawn under its lens, and cuts it to the window.
void lookThrough(const Camera& camera, Canvas& canvas);

}  // namespace reel
