#pragma once

#include "boards/stacks_geometry.h"

// What a variant adds under the pegs: the ways that a disk may go, and a goal that is not one tower.
namespace reel::hanoi {

/// The footer that the legend needs; 0 for most setups.
double legendHeight(const Canvas& canvas, Rect area, const Setup& setup);
/// The arrow of `current` is lit.
void drawLegend(Canvas& canvas, const BoardLayout& layout, const Setup& setup, std::optional<Move> current);

}  // namespace reel::hanoi
