#include "puzzles/hanoi/hanoi.h"
#include "puzzles/puzzle.h"
#include "puzzles/stones/stones.h"

namespace reel {

const std::vector<Puzzle>& allPuzzles() {
    static const std::vector<Puzzle> puzzles{
        hanoi::puzzle(),
        stones::puzzle(),
    };
    return puzzles;
}

const Puzzle* findPuzzle(std::string_view name) {
    const auto found = std::ranges::find(allPuzzles(), name, &Puzzle::name);
    return found == allPuzzles().end() ? nullptr : &*found;
}

}  // namespace reel
