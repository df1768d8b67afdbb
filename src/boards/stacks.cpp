#include "boards/stacks.h"

#include <cmath>

#include "picture/icons.h"

namespace reel {
namespace {

double cornerOf(Rect disk) {
    return std::min(disk.height / 2, disk.width * 0.3);
}

void drawGhost(Canvas& canvas, const StacksGeometry& geometry, int disk, Point centre, Colour colour) {
    const Naming name = canvas.named("landing");
    const double line = std::min(canvas.lineWidth(3), geometry.diskPitch * 0.2);
    const Rect ghost = geometry.diskAt(disk, centre);
    canvas.add(Box{ghost.inset(line / 2), cornerOf(ghost), std::nullopt,
                   Stroke{colour, line, Stroke::Dash::dashed}});
}

void drawLiftRoute(Canvas& canvas, const StacksGeometry& geometry, Move move, Colour colour,
                   Stroke::Dash dash = Stroke::Dash::dotted) {
    const Naming name = canvas.named("route");
    drawArrow(canvas, geometry.route(move), std::min(canvas.scaled(15), geometry.laneDepth() * 0.35),
              {colour, canvas.lineWidth(5), dash});
}

double middleOf(const StacksGeometry& geometry, Move move) {
    return (geometry.pegX(move.from) + geometry.pegX(move.to)) / 2;
}

void drawRefusal(Canvas& canvas, const StacksGeometry& geometry, const Layout& stacks, Move move) {
    const Colour bad = canvas.theme().bad;
    const auto heightOf = [&](int peg) { return static_cast<int>(stacks[peg].size()); };
    if (move.from != move.to) {
        drawLiftRoute(canvas, geometry, move, bad);
    }
    if (heightOf(move.from) > 0 && move.from != move.to) {
        const int disk = stacks[move.from].back();
        const double line = std::min(canvas.lineWidth(6), geometry.diskPitch * 0.16);
        const Rect rect = geometry.diskAt(disk, geometry.seat(move.from, heightOf(move.from) - 1));
        canvas.add(Box{rect.inset(line / 2), cornerOf(rect), std::nullopt, Stroke{bad, line}});
        drawGhost(canvas, geometry, disk, geometry.seat(move.to, heightOf(move.to)), bad);
    }
    drawNoEntry(canvas, {middleOf(geometry, move), geometry.laneY},
                std::min({canvas.scaled(36), geometry.laneDepth() * 0.6, geometry.column * 0.3}));
}

void drawAttempt(Canvas& canvas, const StacksGeometry& geometry, const Step& step) {
    const Theme& theme = canvas.theme();
    const Colour colour = step.objection.empty() ? theme.good : theme.bad;
    drawLiftRoute(canvas, geometry, step.move, colour, Stroke::Dash::solid);
    const Point middle{middleOf(geometry, step.move), std::round(geometry.laneY)};
    const double radius = std::min(canvas.scaled(30), geometry.laneDepth() * 0.6);
    canvas.circle(middle, radius, theme.panel, Stroke{colour, canvas.lineWidth(3)});
    drawVerdict(canvas, middle, radius * 1.15, step.objection.empty());
}

}  // namespace

double StacksBoard::aspect(const Canvas& /*canvas*/, Rect /*stage*/) const {
    return places.count * (pieces_ <= 5 ? 0.6 : 0.5);
}

StacksGeometry StacksBoard::geometryIn(const Canvas& canvas, Rect area, int headroom) const {
    const StacksGeometry plain(canvas, area, places.count, pieces_, headroom, 0);
    return {canvas, area, places.count, pieces_, headroom, legendHeight(canvas, area, plain)};
}

void StacksBoard::draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const {
    const StacksGeometry geometry = geometryIn(canvas, area, snapshot.headroom);
    drawStand(canvas, geometry, snapshot);
    drawLegend(canvas, geometry, snapshot);
    snapshot.forEachResting([&](int disk, Seat seat) {
        drawDisk(canvas, geometry, disk, geometry.seat(seat.place, seat.level), false);
    });
    const std::vector<Travel>& travels = snapshot.travels;
    const auto goesWithFirst = [&](const Travel& travel) {
        const auto placeOf = [](const std::optional<Seat>& seat) { return seat ? seat->place : -1; };
        return travel.from && travel.to && placeOf(travel.from) != placeOf(travel.to) &&
               placeOf(travel.from) == placeOf(travels.front().from) &&
               placeOf(travel.to) == placeOf(travels.front().to);
    };
    if (!travels.empty() && std::ranges::all_of(travels, goesWithFirst)) {
        drawBlock(canvas, geometry, travels, snapshot.progress);
    } else {
        for (const Travel& travel : travels) {
            drawTravel(canvas, geometry, travel, snapshot.progress);
        }
    }
    if (snapshot.step.kind == Step::Kind::refusal) {
        drawRefusal(canvas, geometry, snapshot.before, snapshot.step.move);
    } else if (snapshot.step.kind == Step::Kind::attempt) {
        drawAttempt(canvas, geometry, snapshot.step);
    }
}

void StacksBoard::drawStand(Canvas& canvas, const StacksGeometry& geometry, const Snapshot& snapshot) const {
    const TextStyle style = fitLabels(canvas, geometry.labelSize, geometry.column * labelShare());
    const double width = geometry.pegWidth;
    for (int peg = 0; peg < places.count; ++peg) {
        const double x = geometry.pegX(peg);
        const double across = geometry.column * 0.96;
        const Naming name = canvas.named(places.name(peg),
                                         Rect{x - across / 2, geometry.pegTop, across,
                                              geometry.labelY + geometry.labelSize * 0.45 - geometry.pegTop});
        canvas.add(Box{{x - width / 2, geometry.pegTop, width, geometry.base.bottom() - geometry.pegTop},
                       width / 2,
                       canvas.theme().board});
        drawLabel(canvas, peg, {x, geometry.labelY}, style.size, snapshot.usesPlace(peg));
    }
    const Naming name = canvas.named("base");
    canvas.add(Box{geometry.base, geometry.base.height / 2, canvas.theme().board});
}

void StacksBoard::drawDisk(Canvas& canvas, const StacksGeometry& geometry, int disk, Point centre,
                           bool moving) const {
    const Naming name = canvas.namedPiece(nameOf(disk));
    const Rect rect = geometry.diskAt(disk, centre);
    drawTile(canvas, rect, cornerOf(rect), chipOf(canvas.theme(), disk), moving);
}

void StacksBoard::drawTravel(Canvas& canvas, const StacksGeometry& geometry, const Travel& travel,
                             double progress) const {
    const Seat from = travel.from.value_or(travel.to.value_or(Seat{}));
    const Seat to = travel.to.value_or(from);
    const Point start = geometry.seat(from.place, from.level);
    const Point end = geometry.seat(to.place, to.level);
    const double eased = ease(progress);
    if (from.place == to.place) {
        const Fading fading = canvas.faded(!travel.from ? eased : (travel.to ? 1 : 1 - eased));
        drawDisk(canvas, geometry, travel.piece, start + canvas.snap((end - start) * eased), true);
        return;
    }
    drawBlock(canvas, geometry, {travel}, progress);
}

void StacksBoard::drawBlock(Canvas& canvas, const StacksGeometry& geometry,
                            const std::vector<Travel>& travels, double progress) const {
    const Seat from = travels.front().from.value_or(Seat{});
    const Seat to = travels.front().to.value_or(Seat{});
    const Point start = geometry.seat(from.place, from.level);
    const Point end = geometry.seat(to.place, to.level);
    const Point rise{0, -geometry.diskPitch};
    const Colour accent = canvas.theme().accent;
    if (travels.size() == 1) {
        drawGhost(canvas, geometry, travels.front().piece, end, accent);
    } else {
        const Naming name = canvas.named("landing");
        const Rect foot = geometry.diskAt(travels.front().piece, end).inset(canvas.lineWidth(3));
        const Rect top = geometry.diskAt(travels.back().piece, end + rise * (std::ssize(travels) - 1.0));
        canvas.line({{foot.x, foot.bottom()},
                     {top.x, top.y},
                     {top.right(), top.y},
                     {foot.right(), foot.bottom()},
                     {foot.x, foot.bottom()}},
                    {accent, canvas.lineWidth(3), Stroke::Dash::dashed});
    }
    drawLiftRoute(canvas, geometry, {from.place, to.place}, accent);
    Point centre = start + canvas.snap(geometry.flight(start, end, ease(progress)) - start);
    // Snapping must not sink the disk into the one that it lands on.
    centre.y = centre.x == end.x ? std::min(centre.y, end.y) : centre.y;
    for (const Travel& travel : travels) {
        drawDisk(canvas, geometry, travel.piece, centre, true);
        centre = centre + rise;
    }
}

}  // namespace reel
