#include "boards/stacks.h"

#include <cmath>

#include "picture/marks.h"
#include "picture/paragraph.h"
#include "puzzles/hanoi/board.h"

namespace reel::hanoi {
namespace {

double cornerOf(Rect disk) {
    return std::min(disk.height / 2, disk.width * 0.3);
}

void drawStand(Canvas& canvas, const BoardLayout& layout, const Setup& setup, std::optional<Move> current) {
    const Theme& theme = canvas.theme();
    TextStyle style{layout.labelSize, Face::bold};
    const double labelWidth = layout.column * (setup.rules.rule == Rule::classic ? 0.92 : 0.6);
    for (const Words& label : setup.labels) {
        canvas.requireGlyphs(label, style.face);
        style = canvas.shrunkToFit(label.text, style, labelWidth);
        if (style.size < layout.labelSize * 0.5) {
            throwDoesNotFit(canvas, label, "the peg's label");
        }
    }
    for (int peg = 0; peg < setup.rules.pegs; ++peg) {
        const double x = layout.pegX(peg);
        canvas.add(Box{
            {x - layout.pegWidth / 2, layout.pegTop, layout.pegWidth, layout.base.bottom() - layout.pegTop},
            layout.pegWidth / 2,
            theme.board});
        const bool used = current && (peg == current->from || peg == current->to);
        canvas.text(setup.label(peg), {x, layout.labelY}, {style.size, used ? Face::bold : Face::regular},
                    used ? theme.accent : theme.muted, Align::centre);
    }
    canvas.add(Box{layout.base, layout.base.height / 2, theme.board});
    drawLegend(canvas, layout, setup, current);
}

void drawDisk(Canvas& canvas, const BoardLayout& layout, int disk, Point centre, bool moving) {
    const Theme& theme = canvas.theme();
    const Rect rect = layout.diskAt(disk, centre);
    const Colour fill = theme.piece(disk);
    const double line =
        std::min(std::round(canvas.lineWidth(moving ? 5 : 2)), rect.height * (moving ? 0.16 : 0.1));
    canvas.add(Box{rect.inset(line / 2), cornerOf(rect), fill,
                   Stroke{moving ? theme.text : theme.edgeOf(fill), line}});

    const double size =
        std::min(std::max(rect.height * 0.56, std::min(rect.height * 0.9, 13.0)), canvas.scaled(64));
    const double smallestLegible = std::max(7.0, canvas.scaled(11));
    if (size >= smallestLegible) {
        const std::string number = std::to_string(disk);
        canvas.text(number, rect.centre(), canvas.shrunkToFit(number, {size, Face::bold}, rect.width * 0.8),
                    inkOn(fill), Align::centre);
    }
}

void drawDisks(Canvas& canvas, const BoardLayout& layout, const Setup& setup, const Position& position,
               int exceptDisk) {
    for (int peg = 0; peg < setup.rules.pegs; ++peg) {
        int level = 0;
        for (const int disk : position.stack(peg)) {
            if (disk != exceptDisk) {
                drawDisk(canvas, layout, disk, layout.seat(peg, level++), false);
            }
        }
    }
}

void drawGhost(Canvas& canvas, const BoardLayout& layout, int disk, Point centre, Colour colour) {
    const double line = std::min(canvas.lineWidth(3), layout.diskPitch * 0.2);
    const Rect ghost = layout.diskAt(disk, centre);
    canvas.add(Box{ghost.inset(line / 2), cornerOf(ghost), std::nullopt,
                   Stroke{colour, line, Stroke::Dash::dashed}});
}

void drawRoute(Canvas& canvas, const BoardLayout& layout, Move move, Colour colour) {
    drawArrow(canvas, layout.route(move), std::min(canvas.scaled(15), (layout.pegTop - layout.laneY) * 0.35),
              {colour, canvas.lineWidth(5), Stroke::Dash::dotted});
}

void drawRefusal(Canvas& canvas, const BoardLayout& layout, const Position& position, Move move) {
    const Colour bad = canvas.theme().bad;
    const auto [from, to] = move;
    if (from != to) {
        drawRoute(canvas, layout, move, bad);
    }
    if (const int disk = position.top(from); disk != 0 && from != to) {
        const double line = std::min(canvas.lineWidth(6), layout.diskPitch * 0.16);
        const Rect rect = layout.diskAt(disk, layout.seat(from, position.height(from) - 1));
        canvas.add(Box{rect.inset(line / 2), cornerOf(rect), std::nullopt, Stroke{bad, line}});
        drawGhost(canvas, layout, disk, layout.seat(to, position.height(to)), bad);
    }
    drawNoEntry(canvas, {(layout.pegX(from) + layout.pegX(to)) / 2, layout.laneY},
                std::min({canvas.scaled(36), (layout.pegTop - layout.laneY) * 0.6, layout.column * 0.3}));
}

void drawFlight(Canvas& canvas, const BoardLayout& layout, const Proposal& proposal, double progress) {
    const Colour accent = canvas.theme().accent;
    const auto [from, to] = proposal.move;
    const Point start = layout.seat(from, proposal.before.height(from) - 1);
    const Point end = layout.seat(to, proposal.before.height(to));

    drawGhost(canvas, layout, proposal.disk(), end, accent);
    drawRoute(canvas, layout, proposal.move, accent);

    const Point centre = start + canvas.snap(layout.flight(start, end, ease(progress)) - start);
    // Snapping must not sink the disk into the one that it lands on.
    drawDisk(canvas, layout, proposal.disk(),
             {centre.x, centre.x == end.x ? std::min(centre.y, end.y) : centre.y}, true);
}

}  // namespace

BoardLayout drawBoard(Canvas& canvas, Rect area, const Game& game, const Instant& instant) {
    const Setup& setup = game.setup();
    const BoardLayout layout(canvas, area, setup, legendHeight(canvas, area, setup));
    if (!instant.showsMove()) {
        drawStand(canvas, layout, setup, std::nullopt);
        const Position position = game.positionAfter(instant.move);
        drawDisks(canvas, layout, setup, position, 0);
        if (const std::optional<Move> refused = game.refused(); refused && instant.ended) {
            drawRefusal(canvas, layout, position, *refused);
        }
        return layout;
    }
    const Proposal proposal = game.solver().propose(instant.move);
    const bool decided = instant.leadIn == Instant::allSteps;
    drawStand(canvas, layout, setup, decided ? std::optional(proposal.move) : std::nullopt);
    if (!decided) {
        drawDisks(canvas, layout, setup, proposal.before, 0);
    } else if (instant.progress >= 1) {
        drawDisks(canvas, layout, setup, setup.rules.apply(proposal.before, proposal.move), 0);
    } else {
        drawDisks(canvas, layout, setup, proposal.before, proposal.disk());
        drawFlight(canvas, layout, proposal, instant.progress);
    }
    return layout;
}

}  // namespace reel::hanoi
