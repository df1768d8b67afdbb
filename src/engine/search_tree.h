#pragma once

#include <limits>

#include "engine/rules.h"

namespace reel {

/// The positions that a solver came to, in the order in which it found them. The first is the start.
struct SearchTree {
    static constexpr int never = std::numeric_limits<int>::max();

    /// A position, as the move that leads to it.
    struct Node {
        int parent = -1;
        Move move;
        int depth = 0;
        int taken = never;  ///< How many were opened before it, by a search that keeps a list of them.
    };

    /// Where a game stands in the tree, and how many nodes have been found by then.
    struct Station {
        int node = 0;
        int known = 1;
    };

    int size() const { return static_cast<int>(nodes.size()); }
    /// From the start to `node`.
    std::vector<int> pathTo(int node) const;
    State stateOf(const Rules& rules, int node) const;
    /// Adds the game's next move: a new node or, for an undoing, a return to the one before.
    void follow(Move move);
    /// Makes the game go straight to `node`.
    void leadTo(int node);

    std::vector<Node> nodes{Node{}};
    std::vector<Station> after{Station{}};  ///< Each of the game's moves, from move 0.
    bool backtracks = false;                ///< What is known and off the present path has been given up.
};

}  // namespace reel
