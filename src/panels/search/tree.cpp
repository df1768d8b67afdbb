#include <cmath>

#include "boards/tidy_tree.h"
#include "panels/search/diagram.h"
#include "panels/search/panels.h"

namespace reel {
namespace search {
namespace {

/// More than this would be a smear, even as dots.
constexpr int mostDrawnWhole = 1000;
/// Of a window: the ems between its levels, and how many it keeps while a clip is too fast to read.
constexpr double windowPitch = 2.2;
constexpr int hurriedLevels = 3;
/// In ems: a longer one is harder to read than a board.
constexpr double longestName = 5;

/// What the nodes are labelled by.
enum class Labels { states, moves, sums, none };

/// The tree of a search, as far as it has come. One that is too large is seen through a window on its path.
class TreePanel : public Panel {
public:
    TreePanel(const Game& game, Language language, const Place& place)
        : game_(game),
          language_(std::move(language)),
          tree_(searchTreeOf(game, "tree", place)),
          children_(tree_.size()),
          miniatures_(game, language_) {
        for (int node = 1; node < tree_.size(); ++node) {
            std::vector<int>& siblings = children_[tree_.nodes[node].parent];
            siblings.push_back(node);
            branching_ = std::max(branching_, static_cast<double>(siblings.size()));
            const std::string sum = hasSums() && node <= mostDrawnWhole ? sumOf(tree_.nodes[node]) : "";
            longestSum_ = sum.size() > longestSum_.size() ? sum : longestSum_;
            whole_.levels = std::max(whole_.levels, tree_.nodes[node].depth + 1);
        }
        if (tree_.size() <= mostDrawnWhole) {
            TidyTree tidy(children_);
            across_ = std::move(tidy.across);
            whole_.breadth = tidy.breadth;
        }
        for (const Labels labels : {Labels::states, Labels::moves}) {
            if (labels == Labels::states || game.puzzle().keyFields.size() == 1) {
                choices_.emplace_back(labels, longestLabel(labels));
            }
        }
    }

    Needs needs(const Canvas& canvas) const override {
        Needs best = window(8).needs(labelEmsOf(canvas, choices_.back().second));
        for (auto choice = choices_.rbegin(); !across_.empty() && choice != choices_.rend(); ++choice) {
            const Needs own = whole_.needs(labelEmsOf(canvas, choice->second));
            best =
                choice == choices_.rbegin() || own.width * own.height > best.width * best.height ? own : best;
        }
        return best;
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        const NodeReach reach(game_, tree_, instant);
        const Wordings count = reach.found
                                   ? language_.wordings("search.tree.positions", {{"k", *reach.found}})
                                   : language_.wordings("search.tree.found", {{"k", reach.known}});
        pen.heading(language_.say("search.tree.title"), reach.isLit ? count : Wordings{}, 5);
        // The trees of a race all grow downwards, where they can.
        Diagram::Turn turn =
            slot.isMain && !game_.stepping().races ? Diagram::Turn::ifRoomier : Diagram::Turn::ifCramped;
        // A zoom keeps the direction of the tree that it goes into.
        const Diagram::Turn plain = bestFor(pen, whole_, turn, slot.options.nodes).first.turn();
        turn = pen.magnify() ? plain : turn;
        const auto [diagram, labels] = bestFor(pen, whole_, turn, slot.options.nodes);
        // Boards in a window are better than the whole tree, if the scene asks for them or its names are
        // long.
        const bool hasLongNames =
            labels == Labels::states && labelEmsOf(canvas, choices_.front().second) > longestName;
        const bool wantsBoards =
            slot.options.nodes == Nodes::boards ||
            (slot.isMain && hasLongNames && miniatures_.leastSize(canvas, slot.options.nodes));
        const bool isAsAsked =
            wantsBoards ? diagram.hasBoards() : slot.options.nodes != Nodes::names || diagram.hasLabels();
        // Step by step, A* is about its sums.
        const bool lacksSums = slot.isMain && hasSums() && playsProbes(game_) && !game_.stepping().races &&
                               diagram.hasBoards() && labels != Labels::sums;
        if (!across_.empty() && diagram.fits() && isAsAsked && !lacksSums) {
            std::vector<std::pair<int, NodeSpot>> shown;
            shown.reserve(reach.known);
            for (int node = 0; node < reach.known; ++node) {
                shown.emplace_back(node, NodeSpot{across_[node], tree_.nodes[node].depth});
            }
            drawNodes(canvas, diagram, labels, reach, shown);
        } else {
            drawWindow(pen, slot, reach);
        }
    }

private:
    bool hasSums() const { return tree_.order == SearchTree::Order::best; }

    /// Of a node that has its sum under its board.
    Point withSum(const Canvas& canvas, Point board) const {
        const double em = canvas.scaled(panelTextSize);
        return {std::max(board.x, (Pen::emsOf(canvas, longestSum_, Face::semibold) + 0.6) * em),
                board.y + 1.5 * em};
    }

    /// The sum takes its room from the foot of the box.
    void drawSum(Canvas& canvas, Rect& box, int node) const {
        const double em = canvas.scaled(panelTextSize);
        const double size =
            canvas
                .shrunkToFit(longestSum_, {std::clamp(box.height * 0.17, em, 1.4 * em), Face::semibold},
                             box.width * 1.1)
                .size;
        canvas.text(sumOf(tree_.nodes[node]), box.cutBottom(size * 1.2).centre() + Point{0, size * 0.15},
                    {size, Face::semibold}, canvas.theme().text, Align::centre);
    }

    std::string labelOf(Labels labels, int node) const {
        const Rules& rules = game_.rules();
        const SearchTree::Node& own = tree_.nodes[node];
        if (labels == Labels::states) {
            return rules.nickname(tree_.stateOf(rules, node), language_);
        }
        return labels == Labels::moves && node > 0
                   ? game_.shortText(tree_.stateOf(rules, own.parent), own.move)
                   : "";
    }

    /// Of a sample from all over the tree.
    std::string longestLabel(Labels labels) const {
        constexpr int samples = 200;
        std::string longest;
        for (int node = 0; node < tree_.size(); node += tree_.size() / samples + 1) {
            std::string label = labelOf(labels, node);
            longest = label.size() >= longest.size() ? std::move(label) : longest;
        }
        return longest;
    }

    Spread window(int levels) const { return {branching_, std::min(levels, whole_.levels)}; }

    /// With boards or the fullest labels that fit, or else with dots.
    std::pair<Diagram, Labels> bestFor(Pen& pen, Spread spread, Diagram::Turn turn, Nodes nodes) const {
        if (const std::optional<Point> board = miniatures_.leastSize(pen.canvas, nodes)) {
            if (Diagram diagram(pen, spread, withSum(pen.canvas, *board), turn);
                hasSums() && diagram.fits()) {
                return {std::move(diagram), Labels::sums};
            }
            if (Diagram diagram(pen, spread, *board, turn); diagram.fits()) {
                return {std::move(diagram), Labels::none};
            }
        }
        for (const auto& [labels, longest] : choices_) {
            const std::string legend =
                labels == Labels::states ? legendOf(game_, language_) : language_.say("search.tree.by_move");
            if (Diagram diagram(pen, spread, labelEmsOf(pen.canvas, longest), legend, turn);
                diagram.fits() && nodes != Nodes::dots) {
                return {std::move(diagram), labels};
            }
        }
        return {Diagram(pen, spread, 0, "", turn), Labels::none};
    }

    /// Each level has the choices at one position of the path.
    void drawWindow(Pen& pen, const Slot& slot, const NodeReach& reach) const {
        Spread spread = window(std::max(2, static_cast<int>(pen.body.height / pen.em / windowPitch)));
        Diagram::Turn turn = Diagram::Turn::never;
        // With room for boards, it has as many levels as lie along its long side.
        if (const std::optional<Point> board = miniatures_.leastSize(pen.canvas, slot.options.nodes);
            board && (slot.isMain || slot.options.nodes == Nodes::boards)) {
            const bool sideways = pen.body.width > pen.body.height;
            const Point cell = cellForBoard(hasSums() ? withSum(pen.canvas, *board) : *board,
                                            pen.canvas.scaled(panelTextSize), sideways) *
                               1.3;
            const Spread roomy =
                window(std::max(3, static_cast<int>(std::max(pen.body.width, pen.body.height) / cell.y)));
            if (Diagram(pen, roomy, *board, sideways ? Diagram::Turn::always : turn).fits()) {
                spread = roomy;
                turn = sideways ? Diagram::Turn::always : turn;
            }
        }
        const auto [diagram, labels] = bestFor(pen, spread, turn, slot.options.nodes);
        const std::vector<Sought> sought = pen.canvas.sought("node");
        const Count wanted = sought.empty() || !reach.isLit ? 0 : sought.back().first;
        const bool seeks = wanted >= 1 && std::cmp_less_equal(wanted, reach.known);
        const std::vector<int> path = seeks ? tree_.pathTo(static_cast<int>(wanted) - 1) : reach.path;
        const int depth = static_cast<int>(path.size()) - 1;
        // It turns by half its height at a time, so that it seldom moves.
        const int stride = std::max(1, spread.levels / 2);
        const int beyond = std::max(0, depth + 2 - spread.levels);
        const int top = reach.isLit
                            ? std::min((beyond + stride - 1) / stride * stride, whole_.levels - spread.levels)
                            : 0;
        const int bottom = top + std::min(spread.levels, reach.isLit ? spread.levels : hurriedLevels) - 1;
        std::vector<std::pair<int, NodeSpot>> shown{{path[top], {}}};
        double parent = 0;
        for (int level = top; level < bottom && level <= depth; ++level) {
            const std::vector<int>& children = children_[path[level]];
            const auto count = static_cast<double>(children.size());
            const double leeway = (branching_ - count) / 2;
            const double first = std::clamp(parent, -leeway, leeway) - (count - 1) / 2;
            for (int index = 0; index < std::ssize(children) && children[index] < reach.known; ++index) {
                shown.emplace_back(children[index], NodeSpot{first + index, level + 1 - top});
                parent = level < depth && children[index] == path[level + 1] ? first + index : parent;
            }
        }
        std::ranges::sort(shown, {}, &std::pair<int, NodeSpot>::first);
        if (top > 0) {
            diagram.drawStump({});
        }
        drawNodes(pen.canvas, diagram, labels, reach, shown);
    }

    /// `shown` is in the order of the nodes.
    void drawNodes(Canvas& canvas, const Diagram& diagram, Labels labels, const NodeReach& reach,
                   const std::vector<std::pair<int, NodeSpot>>& shown) const {
        using Link = Diagram::Link;
        const auto spotOf = [&](int node) -> const NodeSpot* {
            const auto found = std::ranges::lower_bound(shown, node, {}, &std::pair<int, NodeSpot>::first);
            return found != shown.end() && found->first == node ? &found->second : nullptr;
        };
        const auto link = [&](int from, int to, Link kind, double share) {
            if (spotOf(from) != nullptr && spotOf(to) != nullptr) {
                diagram.drawLink(*spotOf(from), *spotOf(to), kind, share);
            }
        };
        diagram.drawLegend();
        for (const auto& [node, spot] : shown) {
            const bool isAbandoned = reach.standingOf(node) == Standing::abandoned;
            link(tree_.nodes[node].parent, node, isAbandoned ? Link::abandoned : Link::plain, 1);
        }
        for (std::size_t level = 1; reach.isLit && level < reach.path.size(); ++level) {
            link(reach.path[level - 1], reach.path[level], Link::path, 1);
        }
        if (reach.next) {
            link(reach.path.back(), *reach.next, reach.repeats ? Link::repeat : Link::path, reach.share);
        }
        for (const auto& [node, spot] : shown) {
            const std::vector<int>& children = children_[node];
            diagram.drawNode(spot, {.number = node,
                                    .standing = reach.standingOf(node),
                                    .label = labelOf(labels, node),
                                    .isGoal = game_.solved() && node == tree_.after.back().node,
                                    .isDeadEnd = children.empty(),
                                    .isFolded = !children.empty() && children.front() < reach.known &&
                                                spotOf(children.front()) == nullptr,
                                    .drawBoard = [&, own = node](Rect box) {
                                        if (labels == Labels::sums) {
                                            drawSum(canvas, box, own);
                                        }
                                        miniatures_.draw(canvas, box, tree_.stateOf(game_.rules(), own));
                                    }});
        }
    }

    const Game& game_;
    Language language_;
    SearchTree tree_;
    std::vector<std::vector<int>> children_;
    Miniatures miniatures_;
    double branching_ = 1;
    Spread whole_;
    std::string longestSum_ = "0 + 0 = 0";
    std::vector<double> across_;  ///< Of each node in the whole tree; empty if that is too large.
    /// From the fullest, each with its longest label.
    std::vector<std::pair<Labels, std::string>> choices_;
};

}  // namespace
}  // namespace search

std::unique_ptr<const Panel> makeSearchTreePanel(const Game& game, const Language& language,
                                                 const Place& place) {
    return std::make_unique<search::TreePanel>(game, language, place);
}

}  // namespace reel
