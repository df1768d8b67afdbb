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
    /// Whether both have one kind and size of puzzle, with the same panels.
    bool showsSameAs(const Staged& other) const;
    /// A length that says how well its pieces show, for which their thickness counts most.
    double pieceSize(const Canvas& canvas) const;

    const Clip* clip = nullptr;
    Rect room;
    Arrangement arrangement;
};

/// The pages' stages in one place, which they all have room for. Nothing, if that would cost any of them
/// much.
std::optional<std::vector<Staged>> heldSteady(const Canvas& canvas, std::vector<Staged> pages);

/// Gives the sides of a comparison one arrangement, and the pieces of one puzzle one size and one level.
void matchSides(const Canvas& canvas, const std::vector<Staged*>& sides);

}  // namespace reel
