#pragma once

#include "puzzles/puzzle.h"
#include "puzzles/stones/rules.h"

namespace reel::stones {

enum class Look { stones, people, frogs };
enum class Wording { squares, colours, runs };

struct Setup {
    int n = defaultN;
    int white = defaultN;
    int black = defaultN;
    Side first = Side::white;
    Look look = Look::stones;
    Wording wording = Wording::squares;
    int numberFrom = 0;
    bool deadEnds = false;  ///< The search's wrong turns and undoings are steps too.

    Row start() const { return {Side::white, white, black}; }
    Row goal() const { return {Side::black, black, white}; }
    /// Every solution has just so many.
    Count leastMoves() const { return white * black + white + black; }
};

std::vector<SetupKey> setupKeys();
/// Throws InputError with everything that is wrong.
Setup readSetup(const Request& request);

}  // namespace reel::stones
