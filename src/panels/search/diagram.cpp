#include "panels/search/diagram.h"

#include <fmt/format.h>

#include <cmath>

#include "engine/search.h"
#include "picture/icons.h"

namespace reel::search {
namespace {

// In ems.
constexpr double nodeHeight = 1.2;
constexpr double legendHeight = 1.4;
/// Round the nodes, for the goal's ring and a dead end's cross.
constexpr double rim = 0.3;

bool turns(Diagram::Turn turn, double slackDown, double slackAcross) {
    using Turn = Diagram::Turn;
    return turn == Turn::always || (slackAcross > slackDown &&
                                    (turn == Turn::ifRoomier || (turn == Turn::ifCramped && slackDown < 1)));
}

/// The least room for each node of a level, and for each level.
Extent cellOf(double labelEms, bool sideways) {
    if (labelEms == 0) {
        return {0.42, 0.6};
    }
    return sideways ? Extent{nodeHeight + 0.15, labelEms + 0.7} : Extent{labelEms + 0.25, nodeHeight + 0.3};
}

}  // namespace

NodeReach::NodeReach(const Game& game, const SearchTree& searched, const Instant& instant)
    : tree(searched), isLit(!instant.hurried) {
    const Beat::Probe outset;
    const Beat::Probe* probe = instant.opening && playsProbes(game) ? &outset : nullptr;
    if (instant.beat.probe) {
        probe = &*instant.beat.probe;
    }
    int here = tree.after.at(instant.move).node;
    known = instant.ended ? tree.size() : tree.after[instant.move].known;
    if (const std::optional<SearchCounts>& counts = game.solution().counts) {
        found = counts->found;
    }
    if (probe != nullptr) {
        found = probe->found;
        here = probe->node;
        known = probe->known;
        taken = probe->taken;
        if (probe->reached >= 0 && isLit) {
            next = probe->reached;
            share = ease(instant.progress);
            repeats = probe->repeats;
        }
    } else if (instant.showsMove()) {
        const int before = tree.after[instant.move - 1].node;
        share = ease((before < here) != instant.backwards ? instant.progress : 1 - instant.progress);
        next = std::max(before, here);
        here = std::min(before, here);
    }
    if (next && !repeats && (share == 0 || share == 1)) {
        here = share == 1 ? *next : here;
        next.reset();
    }
    path = tree.pathTo(here);
}

Standing NodeReach::standingOf(int node) const {
    const int depth = tree.nodes[node].depth;
    if (node >= known) {
        return Standing::unseen;
    }
    if (depth < std::ssize(path) && path[depth] == node) {
        return !isLit ? Standing::opened : (node == path.back() ? Standing::current : Standing::onPath);
    }
    if (tree.backtracks) {
        return node == next ? Standing::waiting : Standing::abandoned;
    }
    return tree.nodes[node].taken < taken ? Standing::opened : Standing::waiting;
}

Needs Spread::needs(double labelEms) const {
    constexpr Extent most{27, 23};
    for (const bool sideways : {false, true}) {
        const Extent cell = cellOf(labelEms, sideways);
        const Extent own{breadth * cell.width, levels * cell.height};
        const double width = (sideways ? own.height : own.width) + 2 * rim + Pen::margins;
        const double height = (sideways ? own.width : own.height) + 2 * rim + Pen::heightFor(0);
        if (width <= most.width && height <= most.height) {
            return {.width = std::clamp(width * 1.2, 18.0, most.width),
                    .height = std::min(height * 1.15 + legendHeight, most.height)};
        }
    }
    return {.width = std::clamp(breadth * 0.7, 18.0, most.width), .height = 18};
}

Diagram::Diagram(Pen& pen, Spread spread, double labelEms, std::string legend, Turn turn)
    : pen_(pen), spread_(spread), labelEms_(labelEms), legend_(std::move(legend)) {
    const double em = pen.em;
    const auto slackIn = [&](Rect room, bool sideways) {
        const Extent cell = cellOf(labelEms, sideways);
        return std::min((sideways ? room.height : room.width) / (spread.breadth * cell.width),
                        (sideways ? room.width : room.height) / (spread.levels * cell.height)) /
               em;
    };
    room_ = pen.body.inset(em * rim);
    sideways_ = turns(turn, slackIn(room_, false), slackIn(room_, true));
    fits_ = slackIn(room_, sideways_) >= 1;
    Rect above = room_;
    above.cutBottom(legendHeight * em);
    if (hasLabels() && !legend_.empty() && slackIn(above, sideways_) >= 1 &&
        pen.widthOf(legend_, Face::regular) <= pen.body.width) {
        room_ = above;
    } else {
        legend_.clear();
    }
    const Extent cell = cellOf(std::max(labelEms, nodeHeight), sideways_);
    slot_ = std::min((sideways_ ? room_.height : room_.width) / spread.breadth,
                     (cell.width + (turn >= Turn::ifRoomier ? 5 : 2.6)) * em);
    pitch_ = std::min((sideways_ ? room_.width : room_.height) / spread.levels,
                      (cell.height + (turn >= Turn::ifRoomier ? 5 : 2.2)) * em);
    const double dot = std::min({em * 0.62, slot_ * 0.8, pitch_ * 0.62});
    // A labelled node takes a share of the room that is to spare.
    const Extent least = cellOf(labelEms, sideways_);
    const double extra =
        std::clamp(std::min(slot_ - least.width * em, pitch_ - least.height * em) / 2, 0.0, em / 2);
    node_ = hasLabels() ? Point{labelEms * em + extra, nodeHeight * em + extra} : Point{dot, dot};
}

Point cellForBoard(Point board, double em, bool sideways) {
    return (sideways ? Point{board.y, board.x} : board) + Point{0.55, 0.8} * em;
}

Diagram::Diagram(Pen& pen, Spread spread, Point board, Turn turn)
    : pen_(pen), spread_(spread), labelEms_(0), room_(pen.body.inset(pen.em * rim)), hasBoards_(true) {
    constexpr double mostGrowth = 2.4;
    const double em = pen.canvas.scaled(panelTextSize);
    const auto shareIn = [&](bool sideways) {
        const Point room = sideways ? Point{room_.height, room_.width} : Point{room_.width, room_.height};
        return Point{room.x / spread.breadth, room.y / spread.levels};
    };
    const auto slackIn = [&](bool sideways) {
        const Point cell = cellForBoard(board, em, sideways);
        return std::min(shareIn(sideways).x / cell.x, shareIn(sideways).y / cell.y);
    };
    sideways_ = turns(turn, slackIn(false), slackIn(true));
    fits_ = slackIn(sideways_) >= 1;
    const double growth = std::min(slackIn(sideways_), mostGrowth);
    const Point cell = cellForBoard(board, em, sideways_) * growth;
    node_ = (board + Point{0.3, 0.3} * em) * growth;
    slot_ = std::min(shareIn(sideways_).x, cell.x * 1.8);
    pitch_ = std::min(shareIn(sideways_).y, cell.y * 1.8);
}

Point Diagram::at(NodeSpot spot) const {
    const double down = (spot.level - (spread_.levels - 1) / 2.0) * pitch_;
    return room_.centre() + (sideways_ ? Point{down, spot.across * slot_} : Point{spot.across * slot_, down});
}

Point Diagram::along(NodeSpot from, NodeSpot to, double share) const {
    const int levels = std::abs(to.level - from.level);
    const double apart = std::abs(to.across - from.across);
    Point bow;
    if (levels == 0 && apart > 1.01) {
        bow = (at({0, 0}) - at({0, 1})) * (from.level == 0 ? -0.4 : 0.4);
    } else if (levels > 1 && apart < 0.01) {
        bow = (at({1, 0}) - at({0, 0})) * (from.across > 0 ? -0.45 : 0.45);
    }
    return between(at(from), at(to), share) + bow * (4 * share * (1 - share));
}

Stroke Diagram::strokeOf(Link link) const {
    const Theme& theme = pen_.theme;
    const auto width = [&](double full) {
        return std::max(1.0, std::min(pen_.canvas.lineWidth(full), node_.y * full * 0.075));
    };
    const std::array<Stroke, 5> strokes{{{theme.hairline(), width(2)},
                                         {theme.board, width(2.5)},
                                         {mix(theme.panel, theme.bad, 0.65), width(2.5)},
                                         {theme.accent, std::max(2.0, width(7))},
                                         {theme.accent, width(4), Stroke::Dash::dashed}}};
    return strokes.at(static_cast<std::size_t>(link));
}

void Diagram::drawLegend() const {
    if (!legend_.empty()) {
        Rect body = pen_.body;
        pen_.write({legend_}, body.cutBottom(legendHeight * pen_.em), Face::regular, pen_.theme.muted,
                   Align::centre);
    }
}

void Diagram::drawLink(NodeSpot from, NodeSpot to, Link link, double share) const {
    const int stretches = along(from, to, 0.5) == between(at(from), at(to), 0.5) ? 1 : 16;
    std::vector<Point> points;
    for (int index = 0; index <= stretches; ++index) {
        points.push_back(along(from, to, share * index / stretches));
    }
    pen_.canvas.line(std::move(points), strokeOf(link));
}

void Diagram::drawArrowhead(NodeSpot from, NodeSpot to, Link link) const {
    const Point tip = along(from, to, 0.56);
    const Point way = tip - along(from, to, 0.5);
    reel::drawArrowhead(pen_.canvas, tip, way * (1 / std::hypot(way.x, way.y)),
                        std::min(pen_.em * 0.2, node_.y * 0.4), strokeOf(link));
}

void Diagram::drawStump(NodeSpot spot) const {
    pen_.canvas.line({at(spot), at(spot) - onwards() * (pitch_ / 2)},
                     {pen_.theme.accent, strokeOf(Link::repeat).width, Stroke::Dash::dotted});
}

void Diagram::drawNode(NodeSpot spot, const Node& node) const {
    const Theme& theme = pen_.theme;
    Canvas& canvas = pen_.canvas;
    const bool isCurrent = node.standing == Standing::current;
    const Colour lit = node.isGoal ? theme.good : theme.accent;
    const Colour edge = std::array{theme.hairline(), theme.board, theme.board, theme.bad, lit, lit}.at(
        static_cast<std::size_t>(node.standing));
    const bool isHollow = node.standing == Standing::unseen || node.standing == Standing::waiting;
    const double depth = node.standing == Standing::opened ? 0.3 : 0.12;
    const bool isDot = !hasLabels() && !hasBoards_;
    const bool isSolid = isDot || (isCurrent && !hasBoards_);
    const Colour fill =
        isHollow ? theme.panel : (isSolid ? edge : mix(theme.panel, edge, isCurrent ? 0.22 : depth));
    const Point centre = at(spot);
    const Point size = isCurrent && isDot ? Point{1, 1} * std::min(pen_.em * 0.8, node_.x * 1.6) : node_;
    const Rect box = Rect::around(centre, size.x, size.y);
    const double line =
        std::max(1.0, std::min(canvas.lineWidth(hasBoards_ && isCurrent ? 7 : 2.5), size.y * 0.16));
    const double radius = hasBoards_ ? size.y * 0.14 : size.y / 2;
    const std::string name = "node " + std::to_string(node.number + 1);
    {
        const Naming naming = canvas.named(name);
        if (node.isFolded) {
            const double half = pen_.em * 0.3;
            const Point tip = centre + onwards() * ((sideways_ ? size.x : size.y) / 2 - half * 0.3);
            const Point base = tip + onwards() * (half * 1.7);
            const Point side = Point{onwards().y, onwards().x} * half;
            canvas.add(Path{{tip, base + side, base - side}, edge});
        }
        if (node.isGoal) {
            const Rect ring = box.inset(-pen_.em * 0.17);
            canvas.add(Box{ring, radius + pen_.em * 0.17, theme.panel, Stroke{theme.good, pen_.em * 0.1}});
        }
        const bool isCrossed = node.isDeadEnd && node.standing == Standing::abandoned;
        if (isCrossed && isDot) {
            drawCross(canvas, centre, size.x * 1.2, theme.bad);
        } else {
            canvas.add(Box{box.inset(line / 2), radius, fill, Stroke{edge, line}});
        }
        if (hasBoards_) {
            const Fading fading = canvas.faded(node.standing == Standing::unseen ? 0.3 : 1);
            node.drawBoard(box.inset(std::min(size.x, size.y) * 0.08));
        }
        if (isCrossed && !isDot) {
            const Point beyond = sideways_
                                     ? Point{size.x / 2 + pen_.em * 0.3, 0}
                                     : Point{0, hasBoards_ ? size.y / 2 + pen_.em * 0.3 : size.y * 0.74};
            drawCross(canvas, centre + beyond, pen_.em * 0.45, theme.bad);
        }
        const Colour ink =
            isCurrent ? inkOn(fill) : (node.standing == Standing::unseen ? theme.muted : theme.text);
        canvas.text(node.label, centre,
                    canvas.shrunkToFit(node.label, {pen_.em, Face::regular}, size.x * 0.96), ink,
                    Align::centre);
    }
    for (const auto& [applies, alias] :
         {std::pair{isCurrent, "current"}, {node.isGoal, "goal"}, {node.number == 0, "start"}}) {
        if (applies) {
            canvas.alias(name, alias);
        }
    }
}

std::string sumOf(const SearchTree::Node& node) {
    return fmt::format("{} + {} = {}", costField("", node.cost).text, costField("", node.estimate).text,
                       costField("", node.cost + node.estimate).text);
}

double labelEmsOf(const Canvas& canvas, const std::string& label) {
    const double ems = Pen::emsOf(canvas, label, Face::regular);
    return ems < nodeHeight * 0.7 ? nodeHeight : ems + (label.size() > 2 ? 0.7 : 0.3);
}

bool playsProbes(const Game& game) {
    return game.run().size() > 0 && game.run().beat(1).probe;
}

std::string legendOf(const Game& game, const Language& language) {
    const std::optional<Message>& legend = game.summary().legend;
    return legend ? language.say(*legend) : "";
}

SearchTree searchTreeOf(const Game& game, const char* panel, const Place& place) {
    if (!game.solution().searchTree) {
        SearchTree line;
        for (Count move = 1; move <= game.moveCount(); ++move) {
            line.follow(game.step(move).move);
        }
        return line;
    }
    std::optional<SearchTree> tree = game.solution().searchTree();
    if (!tree) {
        throw InputError(
            place,
            fmt::format("the panel `{}` shows a search of up to {} positions, and this one has more", panel,
                        Language().number(searchBudget)),
            "choose a smaller puzzle, or drop the panel");
    }
    return std::move(*tree);
}

}  // namespace reel::search
