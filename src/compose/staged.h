// Where a clip's board and panels stand, and how those of neighbouring pages and sides come to agree.
#pragma once

#include "panels/view.h"
#include "scene/shot.h"

namespace reel {

/// A clip's board and panels in their room. The clip must outlive it.
struct Staged {
    Staged() = default;
    /// Throws InputError if the room is too small. `lines` may have marks for it, beside the clip's own.
    Staged(const Canvas& canvas, const Clip& shown, Rect area, const std::vector<Line>& lines = {},
           bool hasHeadroom = true);

    void draw(Canvas& canvas, const Instant& instant) const {
        clip->view->drawStage(canvas, arrangement, instant);
    }
    /// A length that says how well its pieces show, for which their thickness counts most.
    double pieceSize(const Canvas& canvas) const;

    const Clip* clip = nullptr;
    Rect room;
    Arrangement arrangement;
};

/// Whether a page shows the same puzzle and panels as those before it, and most of their room is common to
/// all.
bool canJoin(const std::vector<Staged>& pages, const Staged& next);
/// Such pages' stages in one place; none, if any one's pieces would lose much. Throws InputError as `Staged`
/// does.
std::vector<Staged> heldSteady(const Canvas& canvas, std::vector<Staged> pages);

/// Gives the sides of a comparison one arrangement, and the pieces of one puzzle one size and one level.
void matchSides(const Canvas& canvas, std::vector<Staged*> sides);

}  // namespace reel
