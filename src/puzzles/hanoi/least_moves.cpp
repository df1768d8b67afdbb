#include "puzzles/hanoi/least_moves.h"

#include <cmath>

#include "puzzles/hanoi/recursion.h"

namespace reel::hanoi {
namespace {

constexpr double mostSearchedPositions = 200'000;

std::size_t indexOf(const Position& position, const Setup& setup) {
    std::size_t index = 0;
    for (int disk = 1; disk <= setup.n; ++disk) {
        index = index * setup.rules.pegs + position.pegOf(disk);
    }
    return index;
}

std::optional<Count> searchBreadthFirst(const Setup& setup, std::size_t positions) {
    std::vector<bool> seen(positions);
    std::vector<Position> frontier{setup.start};
    for (Count distance = 1; !frontier.empty(); ++distance) {
        std::vector<Position> next;
        for (const Position& position : frontier) {
            for (const Move move : setup.rules.movesFrom(position)) {
                const Position reached = setup.rules.apply(position, move);
                if (reached == setup.goal) {
                    return distance;
                }
                if (const std::size_t index = indexOf(reached, setup); !seen[index]) {
                    seen[index] = true;
                    next.push_back(reached);
                }
            }
        }
        frontier = std::move(next);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Count> leastMoves(const Setup& setup) {
    // Frame–Stewart is proven the shortest only for four pegs.
    if (setup.rules.pegs > 4) {
        return std::nullopt;
    }
    if (RecursiveSolver::canSolve(setup)) {
        const Count moves = RecursiveSolver(setup).moveCount();
        return moves == RecursiveSolver::tooMany ? std::nullopt : std::optional(moves);
    }
    const double positions = std::pow(setup.rules.pegs, setup.n);
    return positions <= mostSearchedPositions ? searchBreadthFirst(setup, std::lround(positions))
                                              : std::nullopt;
}

}  // namespace reel::hanoi
