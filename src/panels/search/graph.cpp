#include <fmt/format.h>

#include <set>

#include "panels/search/diagram.h"
#include "panels/search/panels.h"

namespace reel {
namespace search {
namespace {

constexpr int mostPositions = 200;

/// Every position within reach, in levels by their distance from the start, with the game's path.
class GraphPanel : public Panel {
public:
    GraphPanel(const Game& game, Language language, const Place& place)
        : game_(game), language_(std::move(language)), place_(place), miniatures_(game, language_) {
        const Rules& rules = game.rules();
        positions_.push_back({rules.start()});
        for (int from = 0; from < std::ssize(positions_); ++from) {
            for (const Move move : rules.allowedMoves(positions_[from].state)) {
                follow(from, move);
            }
        }
        tree_ = searchTreeOf(game, "graph", place);
        // An author's own move need not be a candidate, and so may add a position.
        for (const SearchTree::Node& node : tree_.nodes) {
            const int position = node.parent < 0 ? 0 : follow(positionOf_[node.parent], node.move);
            positions_[position].nodes.push_back(static_cast<int>(positionOf_.size()));
            positionOf_.push_back(position);
        }
        for (Position& position : positions_) {
            position.label = rules.nickname(position.state, language_);
            position.isGoal = rules.solved(position.state);
            longest_ = position.label.size() >= longest_.size() ? position.label : longest_;
        }
        unfolds_ = tree_.backtracks || playsProbes(game);
        layOut();
    }

    Needs needs(const Canvas& canvas) const override { return spread_.needs(labelEmsOf(canvas, longest_)); }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        const bool hasGoal = std::ranges::any_of(positions_, &Position::isGoal);
        pen.heading(
            language_.say("search.graph.title"),
            language_.wordings(hasGoal || !instant.ended ? "search.graph.size" : "search.graph.no_goal",
                               {{"k", positions_.size()}}),
            5);
        const Diagram plain =
            richestFor(pen, slot, slot.isMain ? Diagram::Turn::ifRoomier : Diagram::Turn::ifCramped);
        const Diagram diagram = pen.magnify() ? richestFor(pen, slot, plain.turn()) : plain;
        const NodeReach reach(game_, tree_, instant);
        const std::vector<Standing> standings = standingsAt(reach);
        diagram.drawLegend();
        drawMoves(diagram, standings);
        const auto spotOf = [&](int node) { return positions_[positionOf_[node]].spot; };
        std::set<std::pair<int, int>> trodden;
        for (std::size_t level = 1; reach.isLit && level < reach.path.size(); ++level) {
            const auto [from, to] = std::pair(reach.path[level - 1], reach.path[level]);
            if (trodden.insert(std::minmax(positionOf_[from], positionOf_[to])).second) {
                diagram.drawLink(spotOf(from), spotOf(to), Link::path);
            }
        }
        if (reach.next) {
            diagram.drawLink(spotOf(reach.path.back()), spotOf(*reach.next),
                             reach.repeats ? Link::repeat : Link::path, reach.share);
        }
        for (int index = 0; index < std::ssize(positions_); ++index) {
            const Position& position = positions_[index];
            diagram.drawNode(position.spot,
                             {.number = index,
                              .standing = standings[index],
                              .label = diagram.hasLabels() ? position.label : "",
                              .isGoal = position.isGoal,
                              .isDeadEnd = position.onwards.empty(),
                              .drawBoard = [&](Rect box) { miniatures_.draw(canvas, box, position.state); }});
        }
    }

private:
    using Link = Diagram::Link;

    /// A node of the graph.
    struct Position {
        State state;
        NodeSpot spot;
        std::set<int> onwards;
        std::vector<int> nodes;  ///< Those of the tree that are this position, in order.
        std::string label;
        bool isGoal = false;
    };

    Diagram richestFor(Pen& pen, const Slot& slot, Diagram::Turn turn) const {
        if (const std::optional<Point> board = miniatures_.leastSize(pen.canvas, slot.options.nodes)) {
            if (const Diagram boards(pen, spread_, *board, turn); boards.fits()) {
                return boards;
            }
        }
        const Diagram labelled(pen, spread_, labelEmsOf(pen.canvas, longest_), legendOf(game_, language_),
                               turn);
        return labelled.fits() && slot.options.nodes != Nodes::dots ? labelled
                                                                    : Diagram(pen, spread_, 0, "", turn);
    }

    /// Adds the move, and the position after it if that is new.
    int follow(int from, Move move) {
        State state = positions_[from].state;
        game_.rules().make(state, move);
        const auto to =
            static_cast<int>(std::ranges::find(positions_, state, &Position::state) - positions_.begin());
        if (to == mostPositions) {
            throw InputError(
                place_,
                fmt::format("the panel `graph` draws up to {} positions, and this puzzle has more",
                            mostPositions),
                "choose a smaller puzzle, or show its search with the panel `tree`");
        }
        if (to == std::ssize(positions_)) {
            positions_.push_back({std::move(state), {0, positions_[from].spot.level + 1}});
        }
        if (to != from) {
            positions_[from].onwards.insert(to);
        }
        return to;
    }

    /// Each position goes as near the middle of those that lead to it as its neighbours allow.
    void layOut() {
        std::vector<std::vector<int>> levels;
        for (int index = 0; index < std::ssize(positions_); ++index) {
            const std::size_t level = positions_[index].spot.level;
            levels.resize(std::max(levels.size(), level + 1));
            levels[level].push_back(index);
            spread_.breadth = std::max(spread_.breadth, static_cast<double>(levels[level].size()));
        }
        spread_.levels = static_cast<int>(levels.size());
        for (std::size_t level = 1; level < levels.size(); ++level) {
            std::vector<int>& row = levels[level];
            const auto across = [&](int index) -> double& { return positions_[index].spot.across; };
            for (const int index : row) {
                std::vector<int> sources = levels[level - 1];
                std::erase_if(sources,
                              [&](int source) { return !positions_[source].onwards.contains(index); });
                for (const int source : sources) {
                    across(index) += across(source) / static_cast<double>(sources.size());
                }
            }
            std::ranges::stable_sort(row, {}, across);
            // Halfway between packing them from the left and from the right.
            const double edge = (spread_.breadth - 1) / 2;
            std::vector<double> fromLeft;
            for (const int index : row) {
                const double most = edge - static_cast<double>(row.size() - 1 - fromLeft.size());
                fromLeft.push_back(
                    std::min(most, std::max(across(index), fromLeft.empty() ? -edge : fromLeft.back() + 1)));
            }
            double fromRight = edge + 1;
            for (std::size_t place = row.size(); place-- > 0;) {
                fromRight =
                    std::max(static_cast<double>(place) - edge, std::min(across(row[place]), fromRight - 1));
                across(row[place]) = (fromLeft[place] + fromRight) / 2;
            }
        }
    }

    std::vector<Standing> standingsAt(const NodeReach& reach) const {
        std::vector<Standing> standings(positions_.size(), unfolds_ ? Standing::unseen : Standing::waiting);
        for (std::size_t index = 0; unfolds_ && index < positions_.size(); ++index) {
            const std::vector<int>& nodes = positions_[index].nodes;
            if (const auto end = std::ranges::lower_bound(nodes, reach.known); end != nodes.begin()) {
                standings[index] = reach.standingOf(*std::prev(end));
            }
        }
        for (const int node : reach.path) {
            standings[positionOf_[node]] = reach.standingOf(node);
        }
        return standings;
    }

    /// A move that leads no further from the start recedes. One that cannot be taken back has an arrowhead,
    /// unless they all go one way.
    void drawMoves(const Diagram& diagram, const std::vector<Standing>& standings) const {
        const bool anyGoesBack = std::ranges::any_of(positions_, [&](const Position& position) {
            return std::ranges::any_of(
                position.onwards, [&](int to) { return positions_[to].spot.level < position.spot.level; });
        });
        for (const bool faintOnes : {true, false}) {
            for (int from = 0; from < std::ssize(positions_); ++from) {
                for (const int to : positions_[from].onwards) {
                    const auto [start, end] = std::pair(positions_[from].spot, positions_[to].spot);
                    const bool bothWays = positions_[to].onwards.contains(from);
                    const bool isFaint = end.level <= start.level || standings[from] == Standing::unseen ||
                                         standings[to] == Standing::unseen;
                    if (isFaint != faintOnes ||
                        (bothWays && std::pair(end.level, to) < std::pair(start.level, from))) {
                        continue;
                    }
                    const Link onward = standings[to] == Standing::abandoned ? Link::abandoned : Link::plain;
                    diagram.drawLink(start, end, isFaint ? Link::faint : onward);
                    if (!bothWays && anyGoesBack) {
                        diagram.drawArrowhead(start, end, isFaint ? Link::faint : onward);
                    }
                }
            }
        }
    }

    const Game& game_;
    Language language_;
    Place place_;
    Miniatures miniatures_;
    std::vector<Position> positions_;
    SearchTree tree_;
    std::vector<int> positionOf_;  ///< Of each node of the tree.
    std::string longest_;
    Spread spread_;
    bool unfolds_ = false;  ///< The search is played, so what it has not come to is pale.
};

}  // namespace
}  // namespace search

std::unique_ptr<const Panel> makeStateGraphPanel(const Game& game, const Language& language,
                                                 const Place& place) {
    return std::make_unique<search::GraphPanel>(game, language, place);
}

}  // namespace reel
