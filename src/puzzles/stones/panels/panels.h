#pragma once

#include "panels/pen.h"
#include "puzzles/stones/rules.h"

// A panel refers to its game, which must outlive it, and assumes that the solver suits it.
namespace reel::stones {

PanelKind::Maker makeRunsPanel;
/// What that shows with `n: any`.
void drawRunsInGeneral(Pen& pen, const Language& language);
PanelKind::Maker makeHistoryPanel;

Pseudocode patternCode(const Swap& swap);

}  // namespace reel::stones
