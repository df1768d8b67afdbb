#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <numbers>
#include <numeric>
#include <random>
#include <utility>

#include "boards/ground.h"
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

/// One stack on a plate. A spatula slides in, turns the top part over as one, and slides out: the three legs
/// of a move.
class Plate : public Ground {
public:
    struct Plan {
        Places plate{"plate", 1};
        int n = 0;

        double aspect(const Canvas& /*canvas*/, Rect /*stage*/) const { return 1.5; }
    };

    Plate(const Site& site, const Plan& plan)
        : Ground(site, plan.plate), n_(plan.n), flipped_(snapshot.inFlight() ? snapshot.step.move.what : 0) {
        // The spatula's handle needs room at the side, and the turning part needs room above.
        const bool flips = snapshot.hasHeadroom;
        // Where the pancakes would be too thin for their numbers, they turn at a flatter angle instead.
        const double spare = area.height * 0.93 - (n_ - 0.5) * thickEnough;
        const double broad = area.height * (spare > 0 ? 1.6 : 1.25);
        widest_ = 2 * std::round(std::min(area.width * (flips ? 0.6 : 0.86), broad) / 2);
        rim_ = std::max(2.0, canvas.snap(widest_ * 0.022));
        const double plumpness = area.height > area.width * 0.75 ? 0.32 : 0.15;
        ample_ = widest_ * (flips ? 0.24 : plumpness / 2);
        above_ = std::clamp(spare, widest_ * 0.06, ample_);
        pitch_ =
            std::floor(std::clamp((area.height - above_ - 2 * rim_) / (n_ - 0.5), 1.0, widest_ * plumpness));
        foot_ = canvas.snap(area.centre() + Point{0, (pitch_ * (n_ - 0.5) + above_) / 2 - rim_});
    }

    Rect roomOf(int /*place*/) const override {
        return {foot_.x - widest_ * 0.56, foot_.y - pitch_ * n_, widest_ * 1.12, pitch_ * n_ + 2 * rim_};
    }

    Rect boxOf(int size, Seat seat) const override {
        return Rect::around(foot_ - Point{0, pitch_ * (seat.level + 0.5)},
                            2 * std::round(widest_ * (0.11 + 0.39 * size / n_)), pitch_);
    }

    /// Round the spatula. The middle one of an odd number comes back to its own seat.
    std::optional<Way> wayOf(const Travel& travel) const override {
        const double fromMiddle = pitch_ * (n_ - flipped_ / 2.0 - travel.start().level - 0.5);
        if (travel.start().level < n_ - flipped_) {
            return std::nullopt;
        }
        Way way{.ends = 0.18, .turns = true};
        way.bends[1] = [this, fromMiddle](double share) {
            const double angle = std::numbers::pi * share;
            return pivotAt(angle) - pivotAt(0) + Point{0, fromMiddle * (std::cos(angle) - 1)};
        };
        return way;
    }

    void draw() const override {
        const Naming name = canvas.named(places.name(0));
        canvas.add(Box{{foot_.x - widest_ * 0.56, foot_.y, widest_ * 1.12, rim_}, rim_ / 2, theme.board});
        canvas.add(Box{{foot_.x - widest_ * 0.3, foot_.y, widest_ * 0.6, 2 * rim_}, rim_, theme.board});
    }

    void drawCarrier() const override {
        if (flipped_ == 0) {
            return;
        }
        const double inserted = ease(std::min(legs[0], 1 - legs[2]));
        const Naming name = canvas.named("spatula");
        const Fading fading = canvas.faded(inserted);
        // Under thin pancakes it keeps clear of the number below.
        const double under = pitch_ * flipped_ / 2 - (pitch_ < thickEnough ? widest_ * 0.008 : 0);
        const Point centre =
            pivotAt(tilt()) + Point{widest_ * 0.12 * (1 - inserted), under * std::cos(tilt())};
        const double thin = widest_ * 0.016;
        const double height = thin + faceOf(widest_ * 0.8);
        const Point neck = centre + Point{widest_ * 0.53, 0};
        const Point grip = neck + Point{widest_ * 0.07, -widest_ * 0.035 * std::cos(tilt())};
        canvas.add(Box{{centre.x - widest_ * 0.4, centre.y - height / 2, widest_ * 0.93, height},
                       std::min(height / 2, 2 * thin),
                       theme.muted});
        canvas.line({neck, grip}, {theme.muted, thin});
        canvas.line({grip, grip + Point{widest_ * 0.09, 0}}, {theme.text, 2.6 * thin});
    }

    void drawPiece(const PiecePose& pose) const override {
        const double angle = pose.moving ? tilt() : 0;
        const Point centre = pose.box.centre();
        const double width = pose.box.width;
        const Chip& chip = lookOf(pose.look).chip;
        const double edge = (pitch_ - std::round(pitch_ * 0.06)) * std::cos(angle);
        const double face = pose.moving ? faceOf(width) : 0;
        const Rect box = Rect::around(centre, width, std::abs(edge) + face);
        if (face < 0.5 && pitch_ < thickEnough - 2) {
            // Digits are well short of their font's size, so on a thin pancake they can fill it.
            const double lettering = box.height * 1.05;
            drawTile(canvas, box, box.height / 2, {"", chip.fill, chip.edge}, pose.moving);
            canvas.text(isLegible(canvas, lettering) ? chip.label : "", centre, {lettering, Face::bold},
                        inkOn(chip.fill), Align::centre);
            return;
        }
        if (face < 0.5) {
            drawTile(canvas, box, box.height / 2, chip, pose.moving);
            return;
        }
        const Stroke outline{theme.text, std::min(canvas.lineWidth(4), pitch_ * 0.16)};
        const double end = std::lerp(std::min(width, pitch_) / 2, width / 2, face / box.height);
        canvas.add(
            Curve{{discOutline(box.inset(outline.width / 2), end - outline.width / 2)}, chip.fill, outline});
        const Rect top = Rect::around(centre - Point{0, edge * 0.4}, width * 0.8, face * 0.7);
        canvas.add(Curve{{discOutline(top, top.width / 2)}, mix(chip.fill, Colour::fromHex(0xFFFFFF), 0.35)});
        // The number goes before the face of another pancake can reach it.
        const double opacity = 1 - std::max(1.2 * face / pitch_, 3 * std::sin(angle));
        const double height = std::min(pitch_ * 0.53, canvas.scaled(64));
        if (opacity > 0 && isLegible(canvas, height)) {
            const Fading fading = canvas.faded(opacity);
            canvas.text(chip.label, centre + Point{0, std::copysign(face / 2, edge)}, {height, Face::bold},
                        inkOn(chip.fill), Align::centre);
        }
    }

    /// A refusal, or a bracket beside the part that has just been flipped.
    void drawOver() const override {
        const Rect stack = roomOf(0);
        if (!snapshot.step.objection.empty()) {
            const double radius = std::min(canvas.scaled(36), ample_ * 0.28);
            const Point offset = above_ < ample_ ? Point{widest_ * 0.6, radius} : Point{0, -above_ * 0.35};
            drawNoEntry(canvas, Point{foot_.x, stack.y} + offset, radius);
        }
        if (const std::optional<Move> made = snapshot.move(); made && flipped_ == 0) {
            const Naming name = canvas.named("flipped");
            Rect box{stack.x, stack.y, widest_ * 0.025, pitch_ * made->what};
            box = box.inset(0, std::min(canvas.lineWidth(5), box.height / 4));
            canvas.line(
                {{box.right(), box.y}, {box.x, box.y}, {box.x, box.bottom()}, {box.right(), box.bottom()}},
                {theme.accent, canvas.lineWidth(5)});
        }
    }

private:
    /// In pixels, for a number of the usual size.
    static constexpr double thickEnough = 14;

    /// How far the flipped part has turned.
    double tilt() const { return std::numbers::pi * ease(legs[1]); }
    /// How tall the top of a disc of that width looks now.
    double faceOf(double width) const { return width * above_ / widest_ / 1.2 * std::sin(tilt()); }

    /// The flipped part rises by just as much as keeps its lowest edge clear of the pancakes under it.
    Point pivotAt(double angle) const {
        const double half = pitch_ * flipped_ / 2;
        const double reach = half * std::abs(std::cos(angle)) + above_ / 2 * std::sin(angle);
        return foot_ - Point{0, pitch_ * (n_ - flipped_) + std::max(half, reach)};
    }

    int n_;
    int flipped_;  ///< How many are turning.
    double widest_ = 0;
    double rim_ = 0;
    double ample_ = 0;  ///< The room over the stack that a turn would like, and that it has.
    double above_ = 0;
    double pitch_ = 0;
    Point foot_;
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
    Layout layout(const State& state) const override { return Layout::ofPiles({state}); }
    std::unique_ptr<const Board> board() const override {
        return boardOf<Plate>(numberedLooks("pancake"), {.n = n_});
    }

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
    Cost estimate(const State& state) const override {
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

void walkGreedily(RunLog& log) {
    enum Line { loop, largest, depth, toTop, down };
    for (log.skipToFirstShown(); log.hasMovesLeft();) {
        const Step step = log.game.step(log.done() + 1);
        const int size = misplacedIn(step.before);
        const int above = step.before.back() == size ? 1 : step.move.what;
        const std::vector<Field> fields{{"p", size}, {"k", above}};
        log.variables = {};
        log.line(loop, {"pancakes.run.unsorted"});
        log.variables = {fmt::format("p={}", size)};
        log.line(largest, {"pancakes.run.largest", fields});
        log.variables.push_back(fmt::format("k={}", above));
        log.line(depth, {"pancakes.run.depth", fields});
        if (above == 1) {
            log.line(toTop, {"pancakes.run.on_top", fields});
        } else {
            log.move(toTop);
        }
        log.move(down);
    }
    log.line(loop, {"pancakes.run.sorted"});
}

Solution solveGreedily(const std::shared_ptr<const Rules>& rules, const Setup& /*setup*/) {
    const auto moves = std::make_shared<Recording>(rules);
    for (const State& stack = moves->state(); !rules->solved(stack);) {
        const int size = misplacedIn(stack);
        const auto depth = static_cast<int>(stack.end() - std::ranges::find(stack, size));
        moves->make({.what = depth > 1 ? depth : size});
    }
    return {.moves = moves,
            .pseudocode = {{"until sorted:", "  p = largest misplaced", "  k = depth of p",
                            "  if k > 1: flip(k)", "  flip(p)"},
                           walkGreedily,
                           {fmt::format("n={}", moves->state().size())}},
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
