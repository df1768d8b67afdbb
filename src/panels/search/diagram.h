#pragma once

#include "panels/pen.h"
#include "panels/search/miniature.h"

// What the tree and the graph share: how far a search has come, and how its positions are drawn.
namespace reel::search {

/// What has become of a position.
enum class Standing { unseen, waiting, opened, abandoned, onPath, current };

/// How far a game has come in its tree at one instant.
struct NodeReach {
    NodeReach(const Game& game, const SearchTree& searched, const Instant& instant);

    Standing standingOf(int node) const;

    const SearchTree& tree;
    std::vector<int> path;  ///< From the start.
    /// The path goes on towards this node, by `share` of the way. It never gets to one that it only
    /// `repeats`.
    std::optional<int> next;
    double share = 1;
    bool repeats = false;
    int known = 1;
    int taken = SearchTree::never;
    std::optional<Count> found;  ///< By a search that keeps a list.
    bool isLit = true;           ///< Not while the path changes too fast to follow.
};

/// The size of a diagram: its levels, and the most nodes that stand side by side.
struct Spread {
    double breadth = 1;
    int levels = 1;

    /// What a panel would like for it, with labels that wide if they can fit on a page.
    Needs needs(double labelEms) const;
};

/// A node's place: its level, and how far it is from the middle.
struct NodeSpot {
    double across = 0;
    int level = 0;
};

/// Draws nodes and links in levels that run down a panel or across it.
class Diagram {
public:
    /// What a line between two nodes stands for.
    enum class Link { faint, plain, abandoned, path, repeat };

    /// How a node is drawn.
    struct Node {
        int number = 0;
        Standing standing = Standing::waiting;
        std::string label;
        bool isGoal = false;
        bool isDeadEnd = false;
        bool isFolded = false;  ///< What is under it is left out.
        std::function<void(Rect)> drawBoard;
    };

    /// Whether the levels may run across the panel: never, where they would be cramped, or wherever that is
    /// roomier.
    enum class Turn { never, ifCramped, ifRoomier, always };

    /// With labels of that width, or with dots for 0. The legend goes at the foot, if there is room for it.
    Diagram(Pen& pen, Spread spread, double labelEms, std::string legend, Turn turn);
    /// With boards of at least that size, in pixels.
    Diagram(Pen& pen, Spread spread, Point board, Turn turn);

    /// Whether no nodes touch.
    bool fits() const { return fits_; }
    bool hasLabels() const { return labelEms_ > 0; }
    bool hasBoards() const { return hasBoards_; }
    /// That gives another diagram the same direction.
    Turn turn() const { return sideways_ ? Turn::always : Turn::never; }
    void drawLegend() const;
    /// One that is not between neighbours bows, to keep clear of the nodes between.
    void drawLink(NodeSpot from, NodeSpot to, Link link, double share = 1) const;
    void drawArrowhead(NodeSpot from, NodeSpot to, Link link) const;
    void drawNode(NodeSpot spot, const Node& node) const;
    /// Stands for the levels that are left out above it.
    void drawStump(NodeSpot spot) const;

private:
    Point at(NodeSpot spot) const;
    Point along(NodeSpot from, NodeSpot to, double share) const;
    Stroke strokeOf(Link link) const;
    /// From a level to the next.
    Point onwards() const { return sideways_ ? Point{1, 0} : Point{0, 1}; }

    Pen& pen_;
    Spread spread_;
    double labelEms_;
    std::string legend_;
    Rect room_;
    bool sideways_ = false;
    bool fits_ = false;
    bool hasBoards_ = false;
    double slot_ = 0;   ///< Between neighbours in a level.
    double pitch_ = 0;  ///< Between levels.
    Point node_;        ///< Its width and height.
};

/// The least room for a node with a board of that size, along its level and between levels.
Point cellForBoard(Point board, double em, bool sideways);
/// "2 + 4 = 6": its cost, its estimate and their sum.
std::string sumOf(const SearchTree::Node& node);
/// The width of a node for a label like this one.
double labelEmsOf(const Canvas& canvas, const std::string& label);
/// Whether the game's steps begin with those of a search that keeps a list.
bool playsProbes(const Game& game);
std::string legendOf(const Game& game, const Language& language);
/// Throws InputError if it is too large to keep.
SearchTree searchTreeOf(const Game& game, const char* panel, const Place& place);

}  // namespace reel::search
