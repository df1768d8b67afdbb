#include <cmath>
#include <numbers>

#include "boards/stacks.h"
#include "picture/icons.h"
#include "puzzles/hanoi/rules.h"

// What a variant adds under the pegs: the ways that a disk may go, and a goal that is not one tower.
namespace reel::hanoi {
namespace {

using std::numbers::pi;

// In label sizes.
constexpr double wayBackHeight = 0.75;
constexpr double goalPadding = 0.25;
constexpr double goalHeading = 0.72;

int tallestStack(const Towers& towers) {
    int tallest = 0;
    for (int peg = 0; peg < towers.pegs; ++peg) {
        tallest = std::max(tallest, static_cast<int>(std::ranges::count(towers.goal, peg)));
    }
    return tallest;
}

double wayBackRoom(const StacksGeometry& geometry, const Towers& towers) {
    return towers.rule == Rule::cyclic ? geometry.labelSize * wayBackHeight : 0;
}

/// The heading stands beside the first stack where a column has room for both.
bool headingFitsBeside(const StacksGeometry& geometry) {
    return geometry.column > geometry.labelSize * 8.5;
}

void drawDirections(Canvas& canvas, const StacksGeometry& geometry, const Towers& towers,
                    std::optional<Move> current) {
    const double size = geometry.labelSize;
    const auto drawWay = [&](Move way, std::vector<Point> points) {
        const Naming name = canvas.named("direction");
        const bool lit = way == current;
        drawArrow(canvas, std::move(points), std::min(size * 0.22, geometry.column * 0.07),
                  {lit ? canvas.theme().accent : canvas.theme().muted,
                   std::min(canvas.lineWidth(lit ? 6 : 3), size * (lit ? 0.16 : 0.1))});
    };
    const bool cyclic = towers.rule == Rule::cyclic;
    const int last = towers.pegs - 1;
    for (int peg = 0; peg < last; ++peg) {
        const double left = geometry.pegX(peg) + geometry.column * 0.34;
        const double right = geometry.pegX(peg + 1) - geometry.column * 0.34;
        const double upper = std::round(geometry.labelY - (cyclic ? 0 : size * 0.24));
        drawWay({peg, peg + 1}, {{left, upper}, {right, upper}});
        if (!cyclic) {
            const double lower = std::round(geometry.labelY + size * 0.26);
            drawWay({peg + 1, peg}, {{right, lower}, {left, lower}});
        }
    }
    if (cyclic) {
        const double top = geometry.footerArea.y;
        const double radius = size * 0.25;
        const double turn = std::round(top + size * 0.58) - radius;
        std::vector<Point> points{{geometry.pegX(last), top}};
        for (const std::vector<Point>& corner :
             {arcPoints({geometry.pegX(last) - radius, turn}, radius, radius, 0, pi / 2),
              arcPoints({geometry.pegX(0) + radius, turn}, radius, radius, pi / 2, pi)}) {
            points.insert(points.end(), corner.begin(), corner.end());
        }
        points.push_back({geometry.pegX(0), top});
        drawWay({last, 0}, points);
    }
}

double legendHeight(const Site& site, const Towers& towers) {
    const StacksGeometry plain(site.canvas, site.area, towers.pegs, towers.n,
                               site.snapshot.hasHeadroom ? 1 : 0, 0);
    if (towerPeg(towers.goal)) {
        return wayBackRoom(plain, towers);
    }
    const double size = plain.labelSize;
    // The goal's disks stay thinner than those on the board.
    const double pitch = std::min(size * 0.9, site.area.height * 0.4 / (towers.n + 1.5));
    const double stacks =
        std::max(size * 0.8,
                 std::min(tallestStack(towers) * pitch + site.canvas.lineWidth(2), site.area.height * 0.22));
    return wayBackRoom(plain, towers) + stacks +
           size * (2 * goalPadding + (headingFitsBeside(plain) ? 0 : 1));
}

/// The stock stacks, with a legend under them.
class TowersGround : public StacksGround {
public:
    TowersGround(const Site& site, const Plan& plan, const Towers& towers)
        : StacksGround(site, plan, legendHeight(site, towers)), towers_(towers) {}

    void draw() const override {
        StacksGround::draw();
        if (towers_.rule != Rule::classic) {
            drawDirections(canvas, geometry, towers_, snapshot.move());
        }
        if (!towerPeg(towers_.goal)) {
            drawGoal();
        }
    }

private:
    void drawGoalStack(int peg, Rect room) const {
        const double x = geometry.pegX(peg);
        const double line = canvas.lineWidth(2);
        const double pitch = (room.height - line) / tallestStack(towers_);
        const double shrink = headingFitsBeside(geometry) ? 0.48 : 0.8;
        canvas.add(Box{Rect::around({x, room.bottom() - line / 2}, geometry.column * shrink, line), line / 2,
                       theme.board});
        double y = room.bottom() - line - pitch / 2;
        for (const int disk : stackOf(towers_.goal, peg)) {
            const Rect rect = Rect::around({x, y}, boxOf(disk, {}).width * shrink, pitch);
            const Colour fill = theme.piece(disk);
            const double edge = std::min(canvas.lineWidth(1), pitch * 0.12);
            canvas.add(Box{rect.inset(edge / 2), std::min(pitch / 2, rect.width * 0.3), fill,
                           Stroke{theme.edgeOf(fill), edge}});
            const std::string number = std::to_string(disk);
            const TextStyle style = canvas.shrunkToFit(number, {pitch * 0.82, Face::bold}, rect.width * 0.8);
            if (isLegible(canvas, style.size)) {
                canvas.text(number, rect.centre(), style, inkOn(fill), Align::centre);
            }
            y -= pitch;
        }
    }

    void drawGoal() const {
        const Naming name = canvas.named("goal");
        const double size = geometry.labelSize;
        Rect card = geometry.footerArea;
        card.cutTop(wayBackRoom(geometry, towers_));
        const double line = canvas.lineWidth(2);
        canvas.add(Box{card.inset(line / 2), size * 0.35, theme.panel, Stroke{theme.hairline(), line}});
        Rect room = card.inset(size * 0.4, size * goalPadding);
        const Rect heading = headingFitsBeside(geometry) ? room : room.cutTop(size);
        canvas.text(snapshot.language.say("hanoi.goal"), {heading.x, heading.centre().y},
                    {size * goalHeading, Face::semibold}, theme.muted);
        for (int peg = 0; peg < towers_.pegs; ++peg) {
            drawGoalStack(peg, room);
        }
    }

    const Towers& towers_;
};

}  // namespace

std::unique_ptr<const Board> Towers::board() const {
    const auto looks = [largest = n](const Theme& theme, int disk) {
        return PieceLook{"disk " + std::to_string(disk), Chip::numbered(theme, disk),
                         (disk - 1.0) / std::max(1, largest - 1)};
    };
    const StacksGround::Plan plan{.pegs = places,
                                  .tallest = n,
                                  .narrowest = n == 1 ? 0.7 : std::max(0.16, 0.9 / (n + 0.2)),
                                  .widestLabel = rule == Rule::classic ? 0.92 : 0.6};
    return boardOf<TowersGround>(looks, plan, std::cref(*this));
}

}  // namespace reel::hanoi
