#include "puzzles/hanoi/board.h"

#include <cmath>
#include <numbers>

#include "picture/marks.h"

namespace reel::hanoi {
namespace {

using std::numbers::pi;

// In label sizes.
constexpr double wayBackHeight = 0.75;
constexpr double goalPadding = 0.25;
constexpr double goalHeading = 0.72;

int tallestStack(const Setup& setup) {
    int tallest = 0;
    for (int peg = 0; peg < setup.rules.pegs; ++peg) {
        tallest = std::max(tallest, setup.goal.height(peg));
    }
    return tallest;
}

double wayBackRoom(const BoardLayout& layout, const Setup& setup) {
    return setup.rules.rule == Rule::cyclic ? layout.labelSize * wayBackHeight : 0;
}

/// The heading stands beside the first stack where a column has room for both.
bool headingFitsBeside(const BoardLayout& layout) {
    return layout.column > layout.labelSize * 8.5;
}

void drawDirections(Canvas& canvas, const BoardLayout& layout, const Setup& setup,
                    std::optional<Move> current) {
    const double size = layout.labelSize;
    const auto drawWay = [&](Move way, std::vector<Point> points) {
        const bool lit = way == current;
        drawArrow(canvas, std::move(points), std::min(size * 0.22, layout.column * 0.07),
                  {lit ? canvas.theme().accent : canvas.theme().muted,
                   std::min(canvas.lineWidth(lit ? 6 : 3), size * (lit ? 0.16 : 0.1))});
    };
    const bool cyclic = setup.rules.rule == Rule::cyclic;
    const int last = setup.rules.pegs - 1;
    for (int peg = 0; peg < last; ++peg) {
        const double left = layout.pegX(peg) + layout.column * 0.34;
        const double right = layout.pegX(peg + 1) - layout.column * 0.34;
        const double upper = std::round(layout.labelY - (cyclic ? 0 : size * 0.24));
        drawWay({peg, peg + 1}, {{left, upper}, {right, upper}});
        if (!cyclic) {
            const double lower = std::round(layout.labelY + size * 0.26);
            drawWay({peg + 1, peg}, {{right, lower}, {left, lower}});
        }
    }
    if (cyclic) {
        const double top = layout.footerArea.y;
        const double radius = size * 0.25;
        const double turn = std::round(top + size * 0.58) - radius;
        std::vector<Point> points{{layout.pegX(last), top}};
        for (const std::vector<Point>& corner :
             {arcPoints({layout.pegX(last) - radius, turn}, radius, radius, 0, pi / 2),
              arcPoints({layout.pegX(0) + radius, turn}, radius, radius, pi / 2, pi)}) {
            points.insert(points.end(), corner.begin(), corner.end());
        }
        points.push_back({layout.pegX(0), top});
        drawWay({last, 0}, points);
    }
}

void drawGoalStack(Canvas& canvas, const BoardLayout& layout, const Setup& setup, int peg, Rect room) {
    const Theme& theme = canvas.theme();
    const double x = layout.pegX(peg);
    const double line = canvas.lineWidth(2);
    const double pitch = (room.height - line) / tallestStack(setup);
    const double shrink = headingFitsBeside(layout) ? 0.48 : 0.8;
    canvas.add(Box{Rect::around({x, room.bottom() - line / 2}, layout.column * shrink, line), line / 2,
                   theme.board});
    double y = room.bottom() - line - pitch / 2;
    for (const int disk : setup.goal.stack(peg)) {
        const Rect rect = Rect::around({x, y}, layout.diskAt(disk, {}).width * shrink, pitch);
        const Colour fill = theme.piece(disk);
        const double edge = std::min(canvas.lineWidth(1), pitch * 0.12);
        canvas.add(Box{rect.inset(edge / 2), std::min(pitch / 2, rect.width * 0.3), fill,
                       Stroke{theme.edgeOf(fill), edge}});
        const std::string number = std::to_string(disk);
        const TextStyle style = canvas.shrunkToFit(number, {pitch * 0.82, Face::bold}, rect.width * 0.8);
        if (style.size >= std::max(7.0, canvas.scaled(11))) {
            canvas.text(number, rect.centre(), style, inkOn(fill), Align::centre);
        }
        y -= pitch;
    }
}

void drawGoal(Canvas& canvas, const BoardLayout& layout, const Setup& setup) {
    const Theme& theme = canvas.theme();
    const double size = layout.labelSize;
    Rect card = layout.footerArea;
    card.cutTop(wayBackRoom(layout, setup));
    const double line = canvas.lineWidth(2);
    canvas.add(Box{card.inset(line / 2), size * 0.35, theme.panel, Stroke{theme.hairline(), line}});
    Rect room = card.inset(size * 0.4, size * goalPadding);
    const Rect heading = headingFitsBeside(layout) ? room : room.cutTop(size);
    canvas.text(Phrase{"Goal", "목표"}.in(setup.language), {heading.x, heading.centre().y},
                {size * goalHeading, Face::semibold}, theme.muted);
    for (int peg = 0; peg < setup.rules.pegs; ++peg) {
        drawGoalStack(canvas, layout, setup, peg, room);
    }
}

}  // namespace

double legendHeight(const Canvas& canvas, Rect area, const Setup& setup) {
    const BoardLayout layout(canvas, area, setup);
    if (setup.goalPeg()) {
        return wayBackRoom(layout, setup);
    }
    const double size = layout.labelSize;
    // The goal's disks stay thinner than those on the board.
    const double pitch = std::min(size * 0.9, area.height * 0.4 / (setup.n + 1.5));
    const double stacks =
        std::max(size * 0.8, std::min(tallestStack(setup) * pitch + canvas.lineWidth(2), area.height * 0.22));
    return wayBackRoom(layout, setup) + stacks +
           size * (2 * goalPadding + (headingFitsBeside(layout) ? 0 : 1));
}

void drawLegend(Canvas& canvas, const BoardLayout& layout, const Setup& setup, std::optional<Move> current) {
    if (setup.rules.rule != Rule::classic) {
        drawDirections(canvas, layout, setup, current);
    }
    if (!setup.goalPeg()) {
        drawGoal(canvas, layout, setup);
    }
}

}  // namespace reel::hanoi
