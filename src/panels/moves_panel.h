#pragma once

#include "panels/pen.h"

namespace reel {

/// The moves so far, numbered, with the current one lit.
std::unique_ptr<const Panel> makeMovesPanel(const Game& game, const Language& language, const Place& place);

// What other panels that are lists share with it.

/// Which of the items first..last stand in a scrolling list's rows, with `current` the newest. While hurried
/// the list stands still on its first items, an empty row stands for those left out, and only the last row
/// changes. What a mark seeks comes before the newest.
std::vector<std::optional<Count>> scrolledItems(Count rows, Count first, Count last, Count current,
                                                bool hurried, const std::vector<Sought>& sought);

/// A list's `Needs::wholeList`, from the room of one row and that of its panel without any.
std::vector<Extent> wholeListExtents(Count items, Extent row, double emptyHeight);
/// The rows of a list, down each column in turn.
std::vector<Rect> listRows(const Pen& pen, Count items, int columns, double leastPitch,
                           double mostPitch = 2.1);

/// The width of a column of counts up to `largest`, in ems.
double countColumnEms(const Canvas& canvas, Count largest);

}  // namespace reel
