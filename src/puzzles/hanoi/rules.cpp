#include "puzzles/hanoi/rules.h"

#include <cstdlib>
#include <stdexcept>

namespace reel::hanoi {

Position Position::tower(int n, int peg) {
    Position position;
    position.pegs[peg] = disksBetween(1, n);
    return position;
}

int Position::pegOf(int disk) const {
    int peg = 0;
    while ((pegs.at(peg) & disksBetween(disk, disk)) == 0) {
        ++peg;
    }
    return peg;
}

std::vector<int> Position::stack(int peg) const {
    std::vector<int> disks;
    for (Disks rest = pegs[peg]; rest != 0; rest ^= std::bit_floor(rest)) {
        disks.push_back(mostDisks - std::countl_zero(rest));
    }
    return disks;
}

bool Rules::allowsDirection(Move move) const {
    if (rule == Rule::adjacent) {
        return std::abs(move.from - move.to) == 1;
    }
    return rule == Rule::classic || move.to == (move.from + 1) % pegs;
}

std::optional<Fault> Rules::faultOf(const Position& position, Move move) const {
    if (move.from == move.to) {
        return Fault::samePeg;
    }
    if (position.top(move.from) == 0) {
        return Fault::emptySource;
    }
    if (!allowsDirection(move)) {
        return Fault::wrongDirection;
    }
    if (position.top(move.to) != 0 && position.top(move.to) < position.top(move.from)) {
        return Fault::ontoSmaller;
    }
    return std::nullopt;
}

std::vector<Move> Rules::movesFrom(const Position& position) const {
    std::vector<Move> moves;
    for (int from = 0; from < pegs; ++from) {
        for (int to = 0; to < pegs; ++to) {
            if (!faultOf(position, {from, to})) {
                moves.push_back({from, to});
            }
        }
    }
    return moves;
}

Position Rules::apply(Position position, Move move) const {
    if (faultOf(position, move)) {
        throw std::logic_error("a Hanoi solver proposed an illegal move");
    }
    const Disks disk = disksBetween(position.top(move.from), position.top(move.from));
    position.pegs[move.from] ^= disk;
    position.pegs[move.to] |= disk;
    return position;
}

}  // namespace reel::hanoi
