#pragma once

#include "panels/pen.h"
#include "puzzles/hanoi/recursion.h"

// A panel refers to its game, which must outlive it, and assumes that the solver suits it.
namespace reel::hanoi {

PanelKind::Maker makeTreePanel;
PanelKind::Maker makeCandidatesPanel;
PanelKind::Maker makeStacksPanel;
PanelKind::Maker makeBinaryPanel;
PanelKind::Maker makeTernaryPanel;
PanelKind::Maker makeGraphPanel;

Pseudocode recursiveCode(const Towers& towers);
Pseudocode stackCode(const Towers& towers);
Pseudocode binaryCode(const Towers& towers);

/// A move that the stack solver considers, and what it finds against it.
struct Try {
    Move move;
    Objection objection;
};

/// Those that lead to a move, ending with the move itself.
std::vector<Try> triesFor(const Game& game, Count move);
/// Those, and then the rest of the six.
std::vector<Try> allTriesFor(const Game& game, Count move);
/// The try as a step. `judged` counts it among those of its move.
Beat attemptOf(const Game& game, const Step& step, const Try& tried, int judged);

/// The stack solver's six.
std::array<Move, 6> candidatesInOrder(const Towers& towers);

inline int diskOf(const Step& step) {
    return topOf(step.before, step.move.from);
}

/// "A → C".
inline std::string arrowText(const Towers& towers, Move move, std::string_view arrow = " → ") {
    return towers.label(move.from) + std::string(arrow) + towers.label(move.to);
}

}  // namespace reel::hanoi
