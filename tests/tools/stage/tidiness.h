#pragma once

#include "stage/stage.h"

namespace reel::testing {

/// A line for each shape outside the margins, each pair of texts that touch, each text that a later shape
/// covers, each text with under 4.5:1 contrast, each mark's label or logo that is over something, each
/// mark that crosses a text, and each board that fills too little of its room.
std::vector<std::string> flawsOf(const Picture& picture);
/// The flaws of the first of `samples` moments, spread over the whole timeline, that has any.
std::vector<std::string> flawsOf(const Stage& stage, int samples);

/// The share of its room's width and height that each board takes.
std::vector<Point> fillsOf(const Picture& picture);

bool overlap(Rect one, Rect other);

/// Wide, 4:3, square and portrait, at full size and at the smallest size for a GIF.
std::vector<Size> pageSizes();

}  // namespace reel::testing
