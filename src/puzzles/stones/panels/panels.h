#pragma once

#include "panels/pen.h"
#include "puzzles/stones/game.h"

// A panel refers to its game, which must outlive it, and assumes that the solver suits it.
namespace reel::stones {

std::unique_ptr<const Panel> makeMovesPanel(const Game& game, Language language);
std::unique_ptr<const Panel> makeSolverCodePanel(const Game& game, Language language);
std::unique_ptr<const Panel> makeRunsPanel(const Game& game, Language language);
std::unique_ptr<const Panel> makeHistoryPanel(const Game& game, Language language);

}  // namespace reel::stones
