#pragma once

#include "panels/pen.h"
#include "puzzles/hanoi/recursion.h"

// A panel refers to its game, which must outlive it, and assumes that the solver suits it.
namespace reel::hanoi {

PanelKind::Maker makeCallsPanel;
PanelKind::Maker makeTreePanel;
PanelKind::Maker makeCandidatesPanel;
PanelKind::Maker makeStacksPanel;
PanelKind::Maker makeBinaryPanel;
PanelKind::Maker makeGraphPanel;

Program recursiveProgram(const Towers& towers);
Program stackProgram(const Towers& towers);
Program binaryProgram(const Towers& towers);

/// A task as it is written in the `calls` panel, from the fullest wording to the shortest.
Wordings callText(const Towers& towers, const Task& task);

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
