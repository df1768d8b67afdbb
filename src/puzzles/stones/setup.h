#pragma once

#include "puzzles/puzzle.h"
#include "puzzles/stones/rules.h"

namespace reel::stones {

enum class Look { stones, people };
enum class Wording { squares, colours, runs };

struct Setup {
    int n = defaultN;
    int white = defaultN;
    int black = defaultN;
    Side first = Side::white;
    Look look = Look::stones;
    Wording wording = Wording::squares;
    int numberFrom = 0;

    Row start() const { return {Side::white, white, black}; }
    Row goal() const { return {Side::black, black, white}; }
};

std::vector<SetupKey> setupKeys();
/// Throws InputError with everything that is wrong.
Setup readSetup(const Request& request);

}  // namespace reel::stones
