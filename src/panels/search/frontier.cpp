// The panel `frontier`: the positions that a search has found and not opened, in the order in which it will.
#include <fmt/format.h>

#include <cmath>

#include "boards/roles.h"
#include "panels/search/diagram.h"
#include "panels/search/panels.h"

namespace reel {
namespace search {
namespace {

// In ems.
constexpr double cellGap = 0.4;
constexpr double sumHeight = 1.55;
constexpr double nameHeight = 1.5;

class FrontierPanel : public Panel {
public:
    FrontierPanel(const Game& game, const Language& language, const Place& place)
        : game_(game),
          language_(language),
          tree_(searchTreeOf(game, "frontier", place)),
          miniatures_(game, language) {
        constexpr int samples = 200;
        for (int node = 0; node < tree_.size(); node += tree_.size() / samples + 1) {
            const std::string name = nameOf(node);
            longestName_ = name.size() > longestName_.size() ? name : longestName_;
        }
        for (const SearchTree::Node& node : tree_.nodes) {
            const int index = static_cast<int>(&node - tree_.nodes.data());
            mostWaiting_ =
                std::max(mostWaiting_, node.parent < 0 ? 1 : index - tree_.nodes[node.parent].taken);
            largest_.cost = std::max(largest_.cost, node.cost);
            largest_.estimate = std::max(largest_.estimate, node.estimate);
        }
    }

    Needs needs(const Canvas& canvas) const override {
        const Extent cell =
            cellOf(canvas, canvas.scaled(panelTextSize), miniatures_.leastSize(canvas, Nodes::richest));
        return {.width = std::max(14.0, Pen::margins + 3 * (cell.width + cellGap)),
                .height = Pen::heightFor(0) + 2 * (cell.height + cellGap),
                .scrolls = true,
                .leastWidth = Pen::margins + cell.width + cellGap};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        const std::optional<Point> board = boardIn(pen, slot.options.nodes);
        const Extent cell = cellOf(canvas, pen.em, board);
        const bool isStack = tree_.order == SearchTree::Order::depth;
        const char* title = isStack ? "search.stack" : "search.queue";
        pen.heading(language_.say(hasSums() ? "search.priority_queue" : title),
                    hasSums() ? Wordings{"g + h = f"}
                              : language_.wordings(isStack ? "search.next_top" : "search.next_first"),
                    cell.height);
        const NodeReach reach(game_, tree_, instant);
        const Point pitch = Point{cell.width + cellGap, cell.height + cellGap} * pen.em;
        const int across = std::max(1, static_cast<int>(pen.body.width / pitch.x));
        const int room =
            across * std::max(1, static_cast<int>((pen.body.height + cellGap * pen.em) / pitch.y));
        // What would be replaced in every frame is left out.
        const std::vector<int> waiting =
            reach.isLit ? tree_.waiting(reach.known, reach.taken, room + 1) : std::vector<int>{};
        const double width = pen.body.width / across;
        for (int index = 0; index < std::min(room, static_cast<int>(waiting.size())); ++index) {
            const int row = index / across;
            const Rect box = Rect{pen.body.x + width * (index % across), pen.body.y + pitch.y * row, width,
                                  std::min(pen.body.height, cell.height * pen.em)}
                                 .inset(cellGap * pen.em / 2, 0);
            if (index + 1 == room && std::ssize(waiting) > room && room > 1) {
                pen.dots(box.centre(), {1, 0});
                break;
            }
            const Naming name = canvas.named(fmt::format("entry {}", index + 1));
            const bool isNew = instant.beat.probe && instant.beat.probe->reached == waiting[index] &&
                               !instant.beat.probe->repeats;
            drawEntry(pen, box, waiting[index], isNew, board);
        }
        if (!reach.isLit) {
            pen.blank(pen.body);
        } else if (waiting.empty()) {
            pen.write(language_.wordings("search.none_waits"), pen.body, Face::regular, pen.theme.muted,
                      Align::centre);
        }
    }

private:
    bool hasSums() const { return tree_.order == SearchTree::Order::best; }
    std::string nameOf(int node) const {
        return game_.rules().nickname(tree_.stateOf(game_.rules(), node), language_);
    }

    /// As large as lets the list be seen whole at its longest; empty for names.
    std::optional<Point> boardIn(const Pen& pen, Nodes nodes) const {
        const std::optional<Point> least =
            miniatures_.leastSize(pen.canvas, nodes == Nodes::boards ? Nodes::richest : nodes);
        if (!least || cellOf(pen.canvas, pen.em, least).height * pen.em > pen.body.height) {
            return std::nullopt;
        }
        for (const double growth : {2.0, 1.7, 1.45, 1.2}) {
            const Extent cell = cellOf(pen.canvas, pen.em, *least * growth);
            const double across = std::floor(pen.body.width / pen.em / (cell.width + cellGap));
            const double down =
                std::floor((pen.body.height / pen.em - Pen::headingHeight) / (cell.height + cellGap));
            if (down > 0 && across * down >= mostWaiting_) {
                return *least * growth;
            }
        }
        return least;
    }

    Extent cellOf(const Canvas& canvas, double em, std::optional<Point> board) const {
        const Extent own = board ? Extent{board->x / em + 0.4, board->y / em + 0.4}
                                 : Extent{labelEmsOf(canvas, longestName_), nameHeight};
        return hasSums()
                   ? Extent{std::max(own.width, Pen::emsOf(canvas, sumOf(largest_), Face::semibold) + 0.5),
                            own.height + sumHeight}
                   : own;
    }

    void drawEntry(Pen& pen, Rect box, int node, bool isNew, std::optional<Point> size) const {
        const RoleLook look = lookOfRole(pen.theme, Role::waiting);
        const double line = pen.canvas.lineWidth(isNew ? 6 : 2);
        pen.canvas.add(Box{box.inset(line / 2), pen.em * 0.3, isNew ? pen.theme.highlight() : pen.theme.panel,
                           Stroke{isNew ? look.edge : pen.theme.board, line}});
        if (hasSums()) {
            pen.write({sumOf(tree_.nodes[node])}, box.cutBottom(sumHeight * pen.em), Face::semibold,
                      pen.theme.text, Align::centre);
        }
        if (size) {
            miniatures_.draw(pen.canvas, Rect::around(box.centre(), std::min(size->x, box.width), size->y),
                             tree_.stateOf(game_.rules(), node));
        } else {
            pen.write({nameOf(node)}, box, Face::regular, pen.theme.text, Align::centre);
        }
    }

    const Game& game_;
    Language language_;
    SearchTree tree_;
    Miniatures miniatures_;
    std::string longestName_;
    SearchTree::Node largest_;
    int mostWaiting_ = 1;
};

}  // namespace
}  // namespace search

std::unique_ptr<const Panel> makeFrontierPanel(const Game& game, const Language& language,
                                               const Place& place) {
    if (!game.solution().searchTree || game.solution().effort) {
        throw InputError(
            place,
            "the panel `frontier` shows a search that keeps a list of positions, and there is none here",
            "use `solver: bfs`, `dfs` or `astar`, or drop the panel");
    }
    return std::make_unique<search::FrontierPanel>(game, language, place);
}

}  // namespace reel
