#pragma once

#include "engine/puzzle.h"

namespace reel {

// Each is defined in the puzzle's own folder.
Puzzle hanoiPuzzle();
Puzzle stonesPuzzle();
Puzzle pancakesPuzzle();
Puzzle jugsPuzzle();
Puzzle queensPuzzle();
Puzzle tilesPuzzle();
Puzzle riverPuzzle();

inline const std::vector<Puzzle>& allPuzzles() {
    static const std::vector<Puzzle> puzzles{hanoiPuzzle(),  stonesPuzzle(), pancakesPuzzle(), jugsPuzzle(),
                                             queensPuzzle(), tilesPuzzle(),  riverPuzzle()};
    return puzzles;
}

}  // namespace reel
