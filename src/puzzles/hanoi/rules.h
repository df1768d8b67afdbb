#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace reel::hanoi {

constexpr int mostPegs = 8;
constexpr int mostDisks = 64;

/// A set of disks: disk d, with 1 the smallest, is bit d − 1.
using Disks = std::uint64_t;

/// Disks smallest..largest; empty if largest is the smaller.
constexpr Disks disksBetween(int smallest, int largest) {
    return largest < smallest ? 0 : (~Disks{0} >> (mostDisks - (largest - smallest + 1))) << (smallest - 1);
}

/// Disks lie in order of size, so a peg's set says all about it.
struct Position {
    std::array<Disks, mostPegs> pegs{};

    static Position tower(int n, int peg);
    /// 0 if the peg is empty.
    int top(int peg) const { return pegs[peg] == 0 ? 0 : std::countr_zero(pegs[peg]) + 1; }
    int height(int peg) const { return std::popcount(pegs[peg]); }
    int pegOf(int disk) const;
    /// From the bottom up.
    std::vector<int> stack(int peg) const;
    bool operator==(const Position&) const = default;
};

struct Move {
    int from = 0;
    int to = 0;
    bool operator==(const Move&) const = default;
};

enum class Rule { classic, adjacent, cyclic };
enum class Fault { samePeg, emptySource, wrongDirection, ontoSmaller };

struct Rules {
    int pegs = 3;
    Rule rule = Rule::classic;

    bool allowsDirection(Move move) const;
    std::optional<Fault> faultOf(const Position& position, Move move) const;
    std::vector<Move> movesFrom(const Position& position) const;
    /// The one way in which a position changes. Throws std::logic_error for a move that has a fault.
    Position apply(Position position, Move move) const;
};

/// Of three pegs, the one that is neither of these.
constexpr int thirdPeg(int one, int other) {
    return 3 - one - other;
}

}  // namespace reel::hanoi
