#pragma once

#include "boards/stacks_geometry.h"
#include "panels/pen.h"
#include "puzzles/hanoi/game.h"
#include "puzzles/hanoi/stack_solver.h"

// A panel refers to its game, which must outlive it, and assumes that the solver suits it.
namespace reel::hanoi {

std::unique_ptr<const Panel> makeMovesPanel(const Game& game, Language language);
std::unique_ptr<const Panel> makeSolverCodePanel(const Game& game, Language language);
std::unique_ptr<const Panel> makeCallsPanel(const Game& game, Language language);
std::unique_ptr<const Panel> makeTreePanel(const Game& game, Language language);
std::unique_ptr<const Panel> makeCandidatesPanel(const Game& game, Language language);
std::unique_ptr<const Panel> makeStacksPanel(const Game& game, Language language);
std::unique_ptr<const Panel> makeBinaryPanel(const Game& game, Language language);
std::unique_ptr<const Panel> makeGraphPanel(const Game& game, Language language);

/// The stack solver's tries that have been revealed by this instant.
std::vector<Try> triesShown(const Game& game, const Instant& instant);
/// The height that `markCandidates` needs under the board.
double barredMarkHeight(const Canvas& canvas);
/// Marks the barred source and the try that is being judged.
void markCandidates(Canvas& canvas, const BoardLayout& layout, const Game& game, Language language,
                    const Instant& instant);

inline Chip chipOf(const Theme& theme, int disk) {
    return {std::to_string(disk), theme.piece(disk), theme.edgeOf(theme.piece(disk))};
}

/// "A → C".
inline std::string arrowText(const Setup& setup, Move move, std::string_view arrow = " → ") {
    return setup.label(move.from) + std::string(arrow) + setup.label(move.to);
}

/// A move between the two pegs with the longest labels, to measure by.
Move longestMove(const Setup& setup);

}  // namespace reel::hanoi
