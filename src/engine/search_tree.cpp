#include "engine/search_tree.h"

namespace reel {

std::vector<int> SearchTree::pathTo(int node) const {
    std::vector<int> path(nodes[node].depth + 1);
    for (; node >= 0; node = nodes[node].parent) {
        path[nodes[node].depth] = node;
    }
    return path;
}

State SearchTree::stateOf(const Rules& rules, int node) const {
    State state = rules.start();
    for (const int each : pathTo(node)) {
        if (each > 0) {
            rules.make(state, nodes[each].move);
        }
    }
    return state;
}

void SearchTree::follow(Move move) {
    const int here = after.back().node;
    if (!move.undo) {
        nodes.push_back({here, move, nodes[here].depth + 1});
    }
    after.push_back({move.undo ? nodes[here].parent : size() - 1, size()});
}

void SearchTree::leadTo(int node) {
    after.clear();
    for (const int each : pathTo(node)) {
        after.push_back({each, backtracks ? each + 1 : size()});
    }
}

}  // namespace reel
