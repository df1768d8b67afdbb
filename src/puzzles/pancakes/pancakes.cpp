#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <numbers>
#include <numeric>
#include <random>
#include <utility>

#include "boards/board.h"
#include "engine/game.h"
#include "engine/search.h"
#include "puzzles/registry.h"

// A state holds the pancakes' sizes, from the bottom. A move's `what` is how many it flips.
namespace reel {
namespace {

constexpr int mostPancakes = 20;

/// A box whose ends are halves of an ellipse: a disc seen from any height.
Contour discOutline(Rect box, double end) {
    constexpr double handle = 0.448;
    const double across = end * handle;
    const double down = box.height / 2 * handle;
    const auto [left, top, right, bottom] = std::array{box.x, box.y, box.right(), box.bottom()};
    return Contour{{left + end, top}}
        .lineTo({right - end, top})
        .curveTo({right - across, top}, {right, top + down}, {right, box.centre().y})
        .curveTo({right, bottom - down}, {right - across, bottom}, {right - end, bottom})
        .lineTo({left + end, bottom})
        .curveTo({left + across, bottom}, {left, bottom - down}, {left, box.centre().y})
        .curveTo({left, top + down}, {left + across, top}, {left + end, top})
        .close();
}

/// One stack on a plate. A spatula slides in, lifts the top part, turns it over as one, and slides out.
class Plate : public Board {
public:
    explicit Plate(int n) : Board({"plate", 1}, "pancake"), n_(n) {}

    double aspect(const Canvas& /*canvas*/, Rect /*stage*/) const override { return 1.5; }

    void draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const override {
        // The spatula's handle needs room at the side, and the turning part needs room above.
        const bool flips = snapshot.headroom > 0;
        // Where the pancakes would be too thin for their numbers, they turn at a flatter angle instead.
        const double spare = area.height * 0.93 - (n_ - 0.5) * thickEnough;
        const double broad = area.height * (spare > 0 ? 1.6 : 1.25);
        const double widest = 2 * std::round(std::min(area.width * (flips ? 0.6 : 0.86), broad) / 2);
        const double rim = std::max(2.0, canvas.snap(widest * 0.022));
        const double plumpness = area.height > area.width * 0.75 ? 0.32 : 0.15;
        const double ample = widest * (flips ? 0.24 : plumpness / 2);
        const double above = std::clamp(spare, widest * 0.06, ample);
        const double faceDepth = above / widest / 1.2;
        const double pitch =
            std::floor(std::clamp((area.height - above - 2 * rim) / (n_ - 0.5), 1.0, widest * plumpness));
        const Point foot = canvas.snap(area.centre() + Point{0, (pitch * (n_ - 0.5) + above) / 2 - rim});
        const auto widthOf = [&](int size) { return 2 * std::round(widest * (0.11 + 0.39 * size / n_)); };
        {
            const Naming name = canvas.named(places.name(0));
            canvas.add(
                Box{{foot.x - widest * 0.56, foot.y, widest * 1.12, rim}, rim / 2, canvas.theme().board});
            canvas.add(
                Box{{foot.x - widest * 0.3, foot.y, widest * 0.6, 2 * rim}, rim, canvas.theme().board});
        }
        const std::vector<int>& stack = (snapshot.inFlight() ? snapshot.before : snapshot.after).front();
        const int count = snapshot.inFlight() ? snapshot.step.move.what : 0;
        for (int level = 0; level < n_ - count; ++level) {
            drawPancake(canvas, stack[level], foot - Point{0, pitch * (level + 0.5)},
                        {widthOf(stack[level]), pitch}, {}, false);
        }
        if (!snapshot.step.objection.empty()) {
            const double radius = std::min(canvas.scaled(36), ample * 0.28);
            const Point offset = above < ample ? Point{widest * 0.6, radius} : Point{0, -above * 0.35};
            drawNoEntry(canvas, foot - Point{0, pitch * n_} + offset, radius);
        }
        if (count == 0) {
            if (const std::optional<Move> made = snapshot.move()) {
                drawBracket(canvas, {foot.x - widest * 0.56, foot.y - pitch * n_, widest * 0.025,
                                     pitch * made->what});
            }
            return;
        }
        const double turned = ease((snapshot.progress - 0.18) / 0.64);
        const double angle = std::numbers::pi * turned;
        const double half = pitch * count / 2;
        // It rises by just as much as keeps its lowest edge clear of the pancakes under it.
        const double reach = half * std::abs(std::cos(angle)) + above / 2 * std::sin(angle);
        const Point pivot = foot - Point{0, pitch * (n_ - count) + std::max(half, reach)};
        const double inserted = ease(std::min(snapshot.progress, 1 - snapshot.progress) / 0.18);
        // Under thin pancakes it keeps clear of the number below.
        const double raised = pitch < thickEnough ? widest * 0.008 : 0;
        drawSpatula(canvas, pivot + Point{widest * 0.12 * (1 - inserted), (half - raised) * std::cos(angle)},
                    widest, {angle, faceDepth}, inserted);
        for (int index = 0; index < count; ++index) {
            const int size = stack[n_ - count + index];
            drawPancake(canvas, size, pivot + Point{0, (half - pitch * (index + 0.5)) * std::cos(angle)},
                        {widthOf(size), pitch}, {angle, faceDepth}, true);
        }
    }

private:
    /// In pixels, for a number of the usual size.
    static constexpr double thickEnough = 14;

    /// How far a disc's top has turned towards the viewer.
    struct Tilt {
        double angle = 0;
        double faceDepth = 0;  ///< How tall it looks when it stands on its edge, for each unit of its width.
    };

    /// `extent` is its width and thickness.
    void drawPancake(Canvas& canvas, int size, Point centre, Point extent, Tilt tilt, bool moving) const {
        const Naming name = canvas.namedPiece(nameOf(size));
        const auto [angle, faceDepth] = tilt;
        const Chip chip = chipOf(canvas.theme(), size);
        const double edge = (extent.y - std::round(extent.y * 0.06)) * std::cos(angle);
        const double face = extent.x * faceDepth * std::sin(angle);
        const Rect box = Rect::around(centre, extent.x, std::abs(edge) + face);
        if (face < 0.5 && extent.y < thickEnough - 2) {
            // Digits are well short of their font's size, so on a thin pancake they can fill it.
            const double lettering = box.height * 1.05;
            drawTile(canvas, box, box.height / 2, {"", chip.fill, chip.edge}, moving);
            canvas.text(isLegible(canvas, lettering) ? chip.label : "", centre, {lettering, Face::bold},
                        inkOn(chip.fill), Align::centre);
            return;
        }
        if (face < 0.5) {
            drawTile(canvas, box, box.height / 2, chip, moving);
            return;
        }
        const Stroke outline{canvas.theme().text, std::min(canvas.lineWidth(4), extent.y * 0.16)};
        const double end = std::lerp(std::min(extent.x, extent.y) / 2, extent.x / 2, face / box.height);
        canvas.add(
            Curve{{discOutline(box.inset(outline.width / 2), end - outline.width / 2)}, chip.fill, outline});
        const Rect top = Rect::around(centre - Point{0, edge * 0.4}, extent.x * 0.8, face * 0.7);
        canvas.add(Curve{{discOutline(top, top.width / 2)}, mix(chip.fill, Colour::fromHex(0xFFFFFF), 0.35)});
        // The number goes before the face of another pancake can reach it.
        const double opacity = 1 - std::max(1.2 * face / extent.y, 3 * std::sin(angle));
        const double height = std::min(extent.y * 0.53, canvas.scaled(64));
        if (opacity > 0 && isLegible(canvas, height)) {
            const Fading fading = canvas.faded(opacity);
            canvas.text(chip.label, centre + Point{0, std::copysign(face / 2, edge)}, {height, Face::bold},
                        inkOn(chip.fill), Align::centre);
        }
    }

    /// Beside the part that has just been flipped.
    static void drawBracket(Canvas& canvas, Rect box) {
        const Naming name = canvas.named("flipped");
        box = box.inset(0, std::min(canvas.lineWidth(5), box.height / 4));
        canvas.line(
            {{box.right(), box.y}, {box.x, box.y}, {box.x, box.bottom()}, {box.right(), box.bottom()}},
            {canvas.theme().accent, canvas.lineWidth(5)});
    }

    static void drawSpatula(Canvas& canvas, Point centre, double widest, Tilt tilt, double opacity) {
        const auto [angle, faceDepth] = tilt;
        const Naming name = canvas.named("spatula");
        const Fading fading = canvas.faded(opacity);
        const double thin = widest * 0.016;
        const double height = thin + widest * faceDepth * 0.8 * std::sin(angle);
        const Point neck = centre + Point{widest * 0.53, 0};
        const Point grip = neck + Point{widest * 0.07, -widest * 0.035 * std::cos(angle)};
        canvas.add(Box{{centre.x - widest * 0.4, centre.y - height / 2, widest * 0.93, height},
                       std::min(height / 2, 2 * thin),
                       canvas.theme().muted});
        canvas.line({neck, grip}, {canvas.theme().muted, thin});
        canvas.line({grip, grip + Point{widest * 0.09, 0}}, {canvas.theme().text, 2.6 * thin});
    }

    int n_;
};

/// The same on every machine, and with no pancake in its place.
State shuffled(int n) {
    State stack(n);
    std::iota(stack.rbegin(), stack.rend(), 1);
    std::mt19937 random(n);
    for (int level = n - 1; level > 0; --level) {
        std::swap(stack[level], stack[random() % level]);
    }
    return stack;
}

/// One stack to sort.
class Pancakes : public Rules {
public:
    explicit Pancakes(const Setup& setup) : start_(setup.has("start") ? State{} : shuffled(setup.size())) {
        const Setup::Numbers sizes = setup.numbers("start");
        for (const auto& [size, place] : sizes) {
            if (std::ranges::count(start_, size) > 0 || size > std::ssize(sizes)) {
                throw InputError(
                    place,
                    fmt::format("pancake {} is {}", size,
                                size > std::ssize(sizes) ? "too large" : "listed twice"),
                    fmt::format("list each of the sizes 1..{} once, from the bottom", sizes.size()));
            }
            start_.push_back(size);
        }
        if (start_.empty()) {
            throw InputError(setup.placeOf("start"), "`start` has no pancakes",
                             "list their sizes, as in [3, 1, 2]");
        }
        n_ = setup.sizeImpliedBy("start", static_cast<int>(start_.size()), "pancakes");
    }

    State start() const override { return start_; }
    bool solved(const State& state) const override { return std::ranges::is_sorted(state, std::greater{}); }
    Layout layout(const State& state) const override { return {state}; }
    std::unique_ptr<const Board> board() const override { return std::make_unique<Plate>(n_); }

    std::vector<Move> candidates(const State& /*state*/) const override {
        std::vector<Move> flips;
        for (int count = 2; count <= n_; ++count) {
            flips.push_back({.what = count});
        }
        return flips;
    }

    Objection apply(State& state, Move move) const override {
        if (move.what < 1 || move.what > n_) {
            return "pancakes.out_of_range";
        }
        std::reverse(state.end() - move.what, state.end());
        return {};
    }

    Description describe(const State& /*before*/, Move move) const override {
        return {move.what == n_ && n_ > 1 ? "pancakes.flip_all" : "pancakes.flip",
                "pancakes.brief",
                {{"count", move.what}, {"n", n_}}};
    }

    Summary summary() const override {
        return {.n = n_,
                .title = {"pancakes.title"},
                .subtitle = {"pancakes.subtitle", {{"n", n_}}},
                .task = {solved(start_) ? "pancakes.no_task" : "pancakes.task", {{"n", n_}}},
                .places = {"plate", 1},
                .stateHeadings = {"stack"},
                .legend = Message{"pancakes.legend"}};
    }

    std::string nickname(const State& state, const Language& /*language*/) const override {
        return fmt::format("{}", fmt::join(state, n_ < 10 ? "" : ","));
    }

    /// A flip parts only one pair of neighbours, so each pair that differs by more than one size needs its
    /// own.
    int estimate(const State& state) const override {
        int breaks = 0;
        int below = n_ + 1;
        for (const int size : state) {
            breaks += std::abs(std::exchange(below, size) - size) > 1 ? 1 : 0;
        }
        return breaks;
    }

    /// Any count is a move to judge, even one that the stack does not have.
    Meaning interpret(const State& /*state*/, const WrittenMove& move,
                      std::optional<Move> /*undoing*/) const override {
        return {{.what = readInt(Value::scalar(move.said("count"), move.place), "the number to flip", 0,
                                 1'000'000)}};
    }

    void addColumns(const Game& game, std::vector<Column>& columns) const override {
        const std::optional<Count> least = game.solution().least;
        columns.push_back({least ? Field("least", *least) : Field("least", std::string("?")), "table.least"});
    }

private:
    State start_;
    int n_ = 0;
};

/// The largest pancake that is out of place.
int misplacedIn(const State& stack) {
    int size = static_cast<int>(stack.size());
    while (size > 0 && stack[stack.size() - size] == size) {
        --size;
    }
    return size;
}

Solution solveGreedily(const std::shared_ptr<const Rules>& rules, const Setup& /*setup*/) {
    const auto moves = std::make_shared<Recording>(rules);
    for (const State& stack = moves->state(); !rules->solved(stack);) {
        const int size = misplacedIn(stack);
        const auto depth = static_cast<int>(stack.end() - std::ranges::find(stack, size));
        moves->make({.what = depth > 1 ? depth : size});
    }
    const auto at = [](const Game& /*game*/, const Step& step, double /*progress*/) {
        const int size = misplacedIn(step.before);
        const bool onTop = step.before.back() == size;
        return Program::Point{onTop ? 4 : 3,
                              {fmt::format("p={}", size), fmt::format("k={}", onTop ? 1 : step.move.what)}};
    };
    const auto run = [at](Teller& teller) {
        const Game& game = teller.game;
        for (teller.skipToFirstShown(); teller.done() < game.moveCount() && !teller.isOver();) {
            const Step step = game.step(teller.done() + 1);
            const Program::Point point = at(game, step, 0);
            const bool onTop = point.line == 4;
            const std::vector<Field> fields{{"p", misplacedIn(step.before)},
                                            {"k", onTop ? 1 : step.move.what}};
            teller.variables = {};
            teller.line(0, {"pancakes.run.unsorted"});
            teller.variables = {point.variables.front()};
            teller.line(1, {"pancakes.run.largest", fields});
            teller.variables = point.variables;
            teller.line(2, {"pancakes.run.depth", fields});
            if (onTop) {
                teller.line(3, {"pancakes.run.on_top", fields});
            } else {
                teller.move(3);
            }
            teller.move(4);
        }
        teller.line(0, {"pancakes.run.sorted"});
    };
    return {.moves = moves,
            .program = {{"until sorted:", "  p = largest misplaced", "  k = depth of p",
                         "  if k > 1: flip(k)", "  flip(p)"},
                        at,
                        {fmt::format("n={}", moves->state().size())},
                        "p=20  k=20",
                        0,
                        run},
            .least = rules->leastMoves()};
}

}  // namespace

Puzzle pancakesPuzzle() {
    return {
        .name = "pancakes",
        .help = "Pancake sorting: flip the top few until the largest is at the bottom",
        .largestN = mostPancakes,
        .parameters = {{"start",
                        Parameter::Type::numbers,
                        "the sizes, from the bottom",
                        1,
                        mostPancakes,
                        {},
                        "[2, 3, 1]"}},
        .makeRules = makeRules<Pancakes>,
        .solvers = {{"greedy", "flip the largest misplaced pancake to the top, then down", solveGreedily},
                    {"search", "the fewest flips, by A*", solveBySearch, true}},
        .fields = {"count"},
        .keyFields = {"count"},
        .targets = {"pancake 3", "pancakes 1..2", "plate 1"},
    };
}

}  // namespace reel
