#include "puzzles/stones/rules.h"

#include <algorithm>
#include <stdexcept>

namespace reel::stones {

Row::Row(Side leftSide, int left, int right) : size_(left + right + 1), gap_(left) {
    std::fill_n(squares_.begin(), left, leftSide == Side::white ? 'W' : 'B');
    squares_.at(left) = '_';
    std::fill_n(squares_.begin() + left + 1, right, leftSide == Side::white ? 'B' : 'W');
}

std::optional<Side> Row::at(int square) const {
    if (square < 0 || square >= size_ || square == gap_) {
        return std::nullopt;
    }
    return squares_[square] == 'W' ? Side::white : Side::black;
}

std::optional<Fault> Row::faultOf(Move move) const {
    const std::optional<Side> side = at(move.from);
    if (!side) {
        return Fault::noStone;
    }
    if (move.to != gap_) {
        return Fault::targetTaken;
    }
    const int forwards = (move.to - move.from) * directionOf(*side) * (move.undo ? -1 : 1);
    if (forwards < 0) {
        return Fault::backwards;
    }
    if (forwards > 2) {
        return Fault::tooFar;
    }
    if (forwards == 2 && at((move.from + move.to) / 2) == side) {
        return Fault::overOwnColour;
    }
    return std::nullopt;
}

std::vector<Move> Row::allowedMoves() const {
    std::vector<Move> moves;
    for (int from = gap_ - 2; from <= gap_ + 2; ++from) {
        if (!faultOf({from, gap_})) {
            moves.push_back({from, gap_});
        }
    }
    return moves;
}

bool Row::hasToPass(Side side) const {
    for (int square = gap_ - directionOf(side); at(square); square -= directionOf(side)) {
        if (at(square) == side) {
            return true;
        }
    }
    return false;
}

bool Row::isSwapped() const {
    return !hasToPass(Side::white) && !hasToPass(Side::black);
}

std::vector<Side> Row::stuckSides() const {
    std::vector<Side> sides;
    for (const Side side : {Side::white, Side::black}) {
        if (hasToPass(side) && allowedMoves().empty()) {
            sides.push_back(side);
        }
    }
    return sides;
}

void Row::apply(Move move) {
    if (faultOf(move)) {
        throw std::logic_error("a stones solver proposed an illegal move");
    }
    std::swap(squares_[move.from], squares_[move.to]);
    gap_ = move.from;
}

}  // namespace reel::stones
