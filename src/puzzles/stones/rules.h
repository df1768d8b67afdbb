#pragma once

#include <array>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

namespace reel::stones {

constexpr int mostASide = 50;

enum class Side { white, black };

constexpr Side other(Side side) {
    return side == Side::white ? Side::black : Side::white;
}
/// White moves right, black left.
constexpr int directionOf(Side side) {
    return side == Side::white ? 1 : -1;
}

/// Squares are counted from 0, whatever the captions call them.
struct Move {
    int from = 0;
    int to = 0;
    bool undo = false;  ///< Takes back the move from `to` to `from`.

    bool isJump() const { return std::abs(to - from) == 2; }
    bool operator==(const Move&) const = default;
};

enum class Fault { noStone, targetTaken, backwards, tooFar, overOwnColour };

class Row {
public:
    /// `left` stones of `leftSide`, the gap, then `right` of the other side.
    Row(Side leftSide, int left, int right);

    int size() const { return size_; }
    int gap() const { return gap_; }
    /// Empty for the gap and for a square beyond the row.
    std::optional<Side> at(int square) const;
    /// "WW_WBBB".
    std::string text() const { return {squares_.data(), static_cast<std::size_t>(size_)}; }

    std::optional<Fault> faultOf(Move move) const;
    /// The one way in which a row changes. Throws std::logic_error for a move that has a fault.
    void apply(Move move);
    /// The move by which a side slides or jumps into the gap, legal or not.
    Move moveOf(Side side, bool jump) const { return {gap_ - directionOf(side) * (jump ? 2 : 1), gap_}; }

    std::vector<Move> allowedMoves() const;
    /// Every black is left of the gap and every white right of it.
    bool isSwapped() const;
    /// Where no move is left and the sides have not swapped: each side that still has to pass, and cannot,
    /// because two of the other colour stand between it and the gap. Otherwise empty.
    std::vector<Side> stuckSides() const;

    bool operator==(const Row&) const = default;

private:
    bool hasToPass(Side side) const;

    std::array<char, 2 * mostASide + 1> squares_{};
    int size_;
    int gap_;
};

}  // namespace reel::stones
