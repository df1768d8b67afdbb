#include <cmath>
#include <numbers>
#include <set>

#include "picture/icons.h"
#include "puzzles/hanoi/panels/panels.h"
#include "words/unicode.h"

namespace reel::hanoi {
namespace {

/// Smaller disks than the largest few only move within triangles that are too small to see.
constexpr int tracedDisks = 6;
constexpr int mostLevels = 6;
/// With more, only a zoom has room to name the nodes.
constexpr int mostNamedDisks = 3;
// In ems.
constexpr double namedHeight = 1.3;
constexpr double namedGap = 0.45;
constexpr double heightOfSide = std::numbers::sqrt3 / 2;

using Corners = std::array<Point, 3>;
/// Of the towers on each peg, in a triangle of side 1.
constexpr Corners unitCorners{{{0.5, 0}, {0, heightOfSide}, {1, heightOfSide}}};

/// The largest disk chooses a third of the graph, the next a third of that, mirrored, and so on.
Point placeOf(const State& position, int n) {
    Corners corners = unitCorners;
    Point sum;
    for (int disk = n; disk >= 1; --disk) {
        const int peg = position[disk - 1];
        sum = sum + corners.at(peg) * std::ldexp(1.0, disk - 1);
        std::swap(corners.at((peg + 1) % 3), corners.at((peg + 2) % 3));
    }
    return sum * (1 / (std::ldexp(1.0, n) - 1));
}

/// Where the unit triangle stands on the page.
struct Plot {
    Point origin;
    double side = 0;

    Point operator()(Point unit) const { return origin + unit * side; }
};

/// A character for each peg: its initial, if those differ.
std::array<std::string, 3> lettersOf(const Towers& towers) {
    std::array<std::string, 3> letters;
    for (int peg = 0; peg < 3; ++peg) {
        const std::vector<std::string> characters = visibleCharacters(towers.label(peg));
        letters.at(peg) = characters.empty() ? "" : characters.front();
    }
    return std::set(letters.begin(), letters.end()).size() == 3 ? letters
                                                                : std::array<std::string, 3>{"A", "B", "C"};
}

/// The graph of all positions, with the path so far.
class GraphPanel : public Panel {
public:
    GraphPanel(const Game& game, Language language)
        : game_(game),
          towers_(game.rules<Towers>()),
          letters_(lettersOf(towers_)),
          language_(std::move(language)) {
        trail_.push_back({0, placeAfter(0)});
        if (recursionOf(game) != nullptr) {
            traceTasks(recursionOf(game)->tasks(), 0);
            return;
        }
        for (Count move = 1; move <= game.moveCount(); ++move) {
            if (diskOf(game.step(move)) > towers_.n - tracedDisks) {
                trace(move);
            }
        }
    }

    Needs needs(const Canvas& canvas) const override {
        const double side = towers_.n <= mostNamedDisks ? sideForNames(canvas) : 0;
        return {.width = std::max(16.0, side + nodeWidth(canvas) * (side > 0 ? 1 : 0) + Pen::margins + 0.5),
                .height = std::max(12.0, side * heightOfSide + namedHeight + Pen::heightFor(0) + 0.5)};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        const std::string count = towers_.n <= 10 ? language_.number(std::lround(std::pow(3, towers_.n)))
                                                  : "3" + superscript(towers_.n);
        pen.heading(language_.say("hanoi.graph.title"), {language_.say("hanoi.graph.states", {{"k", count}})},
                    7);
        pen.magnify();
        const double em = pen.em;
        const Rect room = pen.body.inset((nodeWidth(canvas) / 2 + 0.2) * em, (namedHeight / 2 + 0.2) * em);
        const bool isNamed = towers_.n <= mostLevels && plotIn(room).side >= sideForNames(canvas) * em;
        const Plot plot = isNamed ? plotIn(room) : drawCorners(pen);
        const double side = plot.side;
        int levels = 1;
        while (levels < std::min(towers_.n, mostLevels) &&
               std::ldexp(side, -levels) >= std::max(em * 0.3, 8.0)) {
            ++levels;
        }
        drawRunningPart(pen, plot, instant);
        drawTriangles(pen, {plot(unitCorners[0]), plot(unitCorners[1]), plot(unitCorners[2])}, {0, 1, 2}, "",
                      towers_.n, levels, isNamed ? Point{nodeWidth(canvas), namedHeight} * em : Point{});
        const double radius = std::min(em * 0.36, side * 0.06);
        if (!isNamed) {
            canvas.circle(plot(placeOf(towers_.goal, towers_.n)), radius, pen.theme.panel,
                          Stroke{pen.theme.good, radius * 0.4});
        }
        const Point here = drawTrail(pen, plot, instant, radius);
        if (isNamed) {
            drawNamedNodes(pen, plot, instant, here);
            return;
        }
        const Naming name = canvas.named("current");
        canvas.circle(here, radius, pen.theme.accent, Stroke{pen.theme.text, radius * 0.25});
    }

private:
    /// A corner of the path.
    struct Stop {
        Count move = 0;
        Point place;
    };

    /// In ems, as is the side at which such nodes keep clear of each other.
    double nodeWidth(const Canvas& canvas) const {
        double letter = 0;
        for (const std::string& each : letters_) {
            letter = std::max(letter, Pen::emsOf(canvas, each, Face::monoBold));
        }
        return std::max(namedHeight, letter * std::min(towers_.n, mostLevels) + 0.35);
    }
    double sideForNames(const Canvas& canvas) const {
        return (std::ldexp(1.0, towers_.n) - 1) * (nodeWidth(canvas) + namedGap);
    }

    static Plot plotIn(Rect room) {
        const double side = std::min(room.width, room.height / heightOfSide);
        return {room.centre() - Point{side, side * heightOfSide} * 0.5, side};
    }

    Point placeAfter(Count move) const { return placeOf(game_.stateAfter(move), towers_.n); }

    void trace(Count move) {
        if (trail_.back().move != move - 1) {
            trail_.push_back({move - 1, placeAfter(move - 1)});
        }
        trail_.push_back({move, placeAfter(move)});
    }

    void traceTasks(const std::vector<Task>& tasks, Count done) {
        for (const Task& task : tasks) {
            if (task.largest > towers_.n - tracedDisks) {
                if (task.single) {
                    trace(done + 1);
                }
                traceTasks(recursionOf(game_)->partsOf(task), done);
            }
            done += recursionOf(game_)->countOf(task);
        }
    }

    /// Labels the three towers, beside the lower corners or under them: whichever leaves the larger triangle.
    Plot drawCorners(Pen& pen) const {
        const double em = pen.em;
        double width = 0;
        for (const Words& label : towers_.places.labels) {
            width = std::max(width, pen.widthOf(label.text, Face::bold));
        }
        const Rect between = pen.body.inset(width + em * 0.6, em * 0.55);
        Rect above = pen.body.inset(em * 0.4, em * 0.55);
        above.cutBottom(em * 1.1);
        const bool under = plotIn(above).side > plotIn(between).side;
        const Rect room = under ? above : between;
        const Plot plot = plotIn(room);
        const double side = plot.side;
        for (int peg = 0; peg < 3; ++peg) {
            // Each label keeps to its own half of the panel.
            const Point corner = plot(unitCorners.at(peg));
            const bool low = under && peg > 0;
            const double inner = low ? em * 0.3 : std::abs(corner.x - room.centre().x) + em * 0.6;
            const double reach = pen.body.width / 2;
            const double own = std::min(pen.widthOf(towers_.label(peg), Face::bold), reach - inner);
            const double out =
                low ? std::max(inner + own / 2, std::min(side / 2, reach - own / 2)) : inner + own / 2;
            const Point centre{room.centre().x + (peg == 1 ? -out : out), corner.y + (low ? em * 1.1 : 0)};
            pen.write({towers_.label(peg)}, Rect::around(centre, own, em), Face::bold, pen.theme.muted,
                      Align::centre);
        }
        return plot;
    }

    Stroke edgeStroke(const Pen& pen) const {
        return {pen.theme.board, pen.canvas.lineWidth(towers_.n <= 4 ? 3 : 2)};
    }

    Stroke faintStroke(const Pen& pen) const {
        return {pen.theme.hairline(), edgeStroke(pen).width,
                towers_.n <= 4 ? Stroke::Dash::dashed : Stroke::Dash::solid};
    }

    /// Faint if the rule allows neither `move` nor its reverse, and with an arrowhead if it allows only one.
    void drawEdge(Pen& pen, Point from, Point to, Move move) const {
        const bool forth = towers_.allowsDirection(move);
        const bool back = towers_.allowsDirection({move.to, move.from});
        pen.canvas.line({from, to}, forth || back ? edgeStroke(pen) : faintStroke(pen));
        const double length = std::hypot(to.x - from.x, to.y - from.y);
        if (forth != back && length >= pen.em * 0.3) {
            const Point heading = (to - from) * ((forth ? 1 : -1) / length);
            const double head = std::min(length * 0.22, pen.em * 0.26);
            drawArrowhead(pen.canvas, (from + to) * 0.5 + heading * (head / 2), heading, head,
                          edgeStroke(pen));
        }
    }

    /// The graph of `disks` disks is three of one disk fewer, joined by an edge along each side.
    /// `pegs` tells where the largest of them is in each corner's third, and `larger` spells the other disks.
    /// Nodes that have a size are drawn later, with their names.
    void drawTriangles(Pen& pen, const Corners& corners, std::array<int, 3> pegs, const std::string& larger,
                       int disks, int levels, Point nodeSize) const {
        const double margin = std::min(pen.em * 0.4, (corners[2].x - corners[1].x) * 0.2);
        Rect room = Rect::around(corners[0], 0, 0);
        for (const Point corner : corners) {
            room = room.joined(Rect::around(corner, nodeSize.x + margin, nodeSize.y + margin));
        }
        const Naming part = pen.canvas.named(larger.empty() ? "nodes" : "nodes " + larger, room);
        if (levels == 1 && disks > 1) {
            // Its sides are paths only under the classic rule.
            pen.canvas.line({corners[0], corners[1], corners[2], corners[0]},
                            towers_.rule == Rule::classic ? edgeStroke(pen) : faintStroke(pen));
            return;
        }
        const double share = (std::ldexp(1.0, disks - 1) - 1) / (std::ldexp(1.0, disks) - 1);
        const auto towards = [&](int from, int to) {
            return corners.at(from) + (corners.at(to) - corners.at(from)) * share;
        };
        for (int corner = 0; corner < 3; ++corner) {
            const int next = (corner + 1) % 3;
            if (disks <= tracedDisks + 1) {
                drawEdge(pen, towards(corner, next), towards(next, corner), {pegs.at(corner), pegs.at(next)});
            }
            const std::string spelt = larger + letters_.at(pegs.at(corner));
            if (disks > 1) {
                std::array<int, 3> mirrored = pegs;
                std::swap(mirrored.at(next), mirrored.at(thirdPeg(corner, next)));
                drawTriangles(pen, {towards(corner, 0), towards(corner, 1), towards(corner, 2)}, mirrored,
                              spelt, disks - 1, levels - 1, nodeSize);
            } else if (nodeSize.x == 0) {
                const Naming node = pen.canvas.named(
                    "node " + spelt, Rect::around(corners.at(corner), pen.em * 0.9, pen.em * 0.9));
                if (towers_.n <= 3) {
                    pen.canvas.circle(corners.at(corner), pen.em * 0.14, pen.theme.board);
                }
            }
        }
    }

    /// The part of the graph within which the running call moves its tower.
    void drawRunningPart(Pen& pen, const Plot& plot, const Instant& instant) const {
        const Beat& beat = instant.beat;
        int disks = beat.call ? beat.call->piece.value_or(0) : 0;
        if (beat.load || instant.showsMove()) {
            disks = beat.load ? beat.load->pieces : diskOf(game_.step(instant.move));
        }
        if (recursionOf(game_) == nullptr || !instant.showsBeat() || disks == 0) {
            return;
        }
        State position = game_.stateAfter(instant.movesMade());
        std::vector<Point> outline;
        for (const int peg : {0, 1, 2, 0, 1}) {
            std::fill_n(position.begin(), disks, peg);
            outline.push_back(plot(placeOf(position, towers_.n)));
        }
        const Colour tint = mix(pen.theme.panel, pen.theme.piece(disks), 0.4);
        const Naming name = pen.canvas.named("call");
        pen.canvas.line(outline, {tint, pen.em * 0.8});
    }

    /// Each has the peg of each disk, from the largest.
    void drawNamedNodes(Pen& pen, const Plot& plot, const Instant& instant, Point here) const {
        const Theme& theme = pen.theme;
        const double width = nodeWidth(pen.canvas) * pen.em;
        const double height = namedHeight * pen.em;
        const auto walked = std::ranges::upper_bound(trail_, instant.movesMade(), {}, &Stop::move);
        for (int code = 0; code < std::lround(std::pow(3, towers_.n)); ++code) {
            State position;
            std::string spelt;
            for (int rest = code; std::ssize(position) < towers_.n; rest /= 3) {
                position.push_back(rest % 3);
                spelt.insert(0, letters_.at(rest % 3));
            }
            const Point place = placeOf(position, towers_.n);
            const bool isWalked = std::ranges::count(trail_.begin(), walked, place, &Stop::place) > 0;
            const bool isGoal = position == towers_.goal;
            const Naming name = pen.canvas.named("node " + spelt);
            pen.canvas.add(Box{Rect::around(plot(place), width, height), height * 0.35,
                               isWalked ? theme.highlight() : theme.panel,
                               Stroke{isGoal ? theme.good : (isWalked ? theme.accent : theme.board),
                                      pen.canvas.lineWidth(isGoal ? 5 : 2)}});
            pen.canvas.text(spelt, plot(place), {pen.em, isWalked ? Face::monoBold : Face::mono}, theme.text,
                            Align::centre);
        }
        const Naming name = pen.canvas.named("current");
        pen.canvas.add(Box{Rect::around(here, width, height), height * 0.35, std::nullopt,
                           Stroke{theme.accent, pen.canvas.lineWidth(7)}});
    }

    /// Gives its end.
    Point drawTrail(Pen& pen, const Plot& plot, const Instant& instant, double radius) const {
        const Stroke stroke{pen.theme.accent, std::max(1.5, radius * (towers_.n <= 4 ? 0.65 : 0.4))};
        const Count made = instant.movesMade();
        const auto end = std::ranges::upper_bound(trail_, made, {}, &Stop::move);
        // In short pieces, so that a move repaints only the last.
        constexpr std::size_t pieceLength = 8;
        std::vector<Point> piece;
        for (auto stop = trail_.begin(); stop != end; ++stop) {
            piece.push_back(plot(stop->place));
            if (piece.size() == pieceLength) {
                pen.canvas.line(piece, stroke);
                piece = {piece.back()};
            }
        }
        piece.push_back(plot(placeAfter(made)));
        pen.canvas.line(piece, stroke);
        Point here = piece.back();
        if (made != instant.move) {
            here = here + pen.canvas.snap((plot(placeAfter(instant.move)) - here) * ease(instant.progress));
            pen.canvas.line({piece.back(), here}, stroke);
        }
        return here;
    }

    const Game& game_;
    const Towers& towers_;
    std::array<std::string, 3> letters_;
    Language language_;
    std::vector<Stop> trail_;
};

}  // namespace

std::unique_ptr<const Panel> makeGraphPanel(const Game& game, const Language& language, const Place& place) {
    if (const int pegs = game.rules<Towers>().pegs; pegs != 3) {
        throw InputError(
            place,
            "the panel `graph` draws the states of three pegs, not of `pegs: " + std::to_string(pegs) + "`",
            "use three pegs, or another panel such as `stacks`");
    }
    return std::make_unique<GraphPanel>(game, language);
}

}  // namespace reel::hanoi
