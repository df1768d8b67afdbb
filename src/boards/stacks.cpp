#include "boards/stacks.h"

#include <cmath>
#include <numbers>

#include "picture/icons.h"

namespace reel {
namespace {

using std::numbers::pi;

/// Up the peg, along the lane and down, at an even speed: the point at a share of the way.
Point overThePegs(Point from, Point to, double laneY, double radius, double share) {
    const double direction = to.x > from.x ? 1 : -1;
    const double rise = from.y - laneY - radius;
    const double fall = to.y - laneY - radius;
    const double turn = radius * pi / 2;
    const double across = std::abs(to.x - from.x) - 2 * radius;
    double along = share * (rise + turn + across + turn + fall);
    if (along <= rise) {
        return {from.x, from.y - along};
    }
    along -= rise;
    if (along < turn) {
        const double angle = along / radius;
        return {from.x + direction * radius * (1 - std::cos(angle)), laneY + radius * (1 - std::sin(angle))};
    }
    along -= turn;
    if (along <= across) {
        return {from.x + direction * (radius + along), laneY};
    }
    along -= across;
    if (along < turn) {
        const double angle = along / radius;
        return {to.x - direction * radius * (1 - std::sin(angle)), laneY + radius * (1 - std::cos(angle))};
    }
    return {to.x, laneY + radius + along - turn};
}

int lanesFor(const Snapshot& snapshot, const StacksGround::Plan& plan) {
    return snapshot.hasHeadroom ? plan.lanes : 0;
}

/// A plan that was made from a sample of the positions may fall short.
int tallestIn(const Site& site, const StacksGround::Plan& plan) {
    int tallest = plan.tallest;
    for (const Layout* layout : {&site.snapshot.before, &site.snapshot.after}) {
        for (const Layout::Piece& piece : layout->parts[site.part].pieces) {
            tallest = std::max(tallest, piece.level + 1);
        }
    }
    return tallest;
}

}  // namespace

StacksGeometry::StacksGeometry(const Canvas& canvas, Rect area, int pegs, int tallest, int headroom,
                               double footer) {
    const double width = std::min(area.width, area.height * 1.25 * pegs);
    column = width / pegs;
    labelSize = std::min({canvas.scaled(44), area.height * 0.11, column * 0.3});
    const double thickness = std::max(1.0, canvas.snap(std::min(canvas.scaled(18), area.height * 0.03)));
    const double labelBand = labelSize * 1.55;
    const double room = area.height - footer - labelBand - thickness;

    turnRadius = std::min(canvas.scaled(22), room * 0.04);
    const double leastLane = headroom > 0 ? std::min(canvas.scaled(44), room * 0.1) : 0;
    const double edge = canvas.lineWidth(5);
    const double free = room - turnRadius - edge;
    // In a tall room, a few slim disks would be lost among the pegs.
    const double plumpness = room > width * 0.55 && tallest <= 6 ? 0.42 : 0.3;
    diskPitch = std::min({column * plumpness, room * 0.26, free / (tallest + 0.45 + headroom),
                          (free - leastLane) / (tallest + 0.45)});
    // Whole steps keep every disk's edges sharp; very thin disks cannot spare the rounding.
    const double grid = canvas.snap(1.2);
    if (diskPitch >= 6 * grid) {
        diskPitch = std::floor(diskPitch / grid) * grid;
    }
    const double lane = std::max(diskPitch * headroom, leastLane) + turnRadius + edge;
    const double pegHeight = std::min(room - lane, std::max(width * 0.95, (tallest + 1.5) * diskPitch));

    const double top = area.y + (room - lane - pegHeight) / 2;
    base = {std::round(area.centre().x - width / 2), canvas.snap(top + lane + pegHeight), std::floor(width),
            thickness};
    pegXs.reserve(pegs);
    for (int peg = 0; peg < pegs; ++peg) {
        pegXs.push_back(canvas.snap(base.x + column * (peg + 0.5)));
    }
    pegWidth = std::max(1.0, 2 * std::round(std::min(thickness, column * 0.05) / 2));
    pegTop = std::ceil(top + lane);
    laneY = top + lane - turnRadius - (headroom > 1 ? diskPitch : std::max(diskPitch, leastLane)) / 2;
    ceiling = area.y + edge;
    labelY = base.bottom() + labelSize * 0.95;
    footerArea = {base.x, base.bottom() + labelBand, base.width, footer};
}

StacksGround::StacksGround(const Site& site, const Plan& plan, double footer)
    : Ground(site, plan.pegs),
      geometry(canvas, area, places.count, tallestIn(site, plan), lanesFor(snapshot, plan), footer),
      plan_(plan) {
    lanes = {lanesFor(snapshot, plan), geometry.laneY, geometry.diskPitch, true};
    const std::vector<Travel>& travels = snapshot.changes.travels;
    const auto goesWithFirst = [&](const Travel& travel) {
        const int above = static_cast<int>(&travel - travels.data());
        const Seat from = travels.front().start();
        const Seat to = travels.front().end();
        return from.place != to.place && travel.from == Seat{from.place, from.level + above, part} &&
               travel.to == Seat{to.place, to.level + above, part};
    };
    if (travels.empty() || lanes.count == 0 || !std::ranges::all_of(travels, goesWithFirst)) {
        return;
    }
    const double pitch = geometry.diskPitch;
    const double top = geometry.laneY - pitch * (static_cast<double>(travels.size()) - 0.5);
    const double sinking = std::ssize(travels) <= lanes.count ? 0 : std::max(0.0, geometry.ceiling - top);
    const auto staysOnItsPeg = [&](const Travel& rest) {
        return rest.end().part != part || centreOf(rest.end()).y - pitch / 2 >= geometry.pegTop + sinking;
    };
    if (sinking == 0 || std::ranges::all_of(snapshot.changes.resting, staysOnItsPeg)) {
        block_ = travels;
        sinking_ = sinking;
    }
}

/// They are down before the block has risen, and up again as it settles.
double StacksGround::pegTop() const {
    return geometry.pegTop + canvas.snap(sinking_ * ease(std::min(legs[1], 1 - legs[1]) / 0.2));
}

Point StacksGround::centreOf(Seat seat) const {
    return {geometry.pegX(seat.place), geometry.base.y - geometry.diskPitch * (seat.level + 0.5)};
}

Rect StacksGround::roomOf(int peg) const {
    const double across = geometry.column * 0.96;
    return {geometry.pegX(peg) - across / 2, geometry.pegTop, across,
            geometry.labelY + geometry.labelSize * 0.45 - geometry.pegTop};
}

Rect StacksGround::boxOf(int look, Seat seat) const {
    const double pitch = geometry.diskPitch;
    const double widest = geometry.column * 0.93;
    const double narrowest = std::min(widest, std::max(pitch * 1.35, geometry.column * plan_.narrowest));
    const double width = std::lerp(narrowest, widest, lookOf(look).size);
    const double gap = pitch >= 16 ? std::round(std::min(pitch * 0.05, canvas.scaled(4))) : 0;
    // Among many disks, rounding would give neighbours one width.
    const double across = plan_.tallest <= 12 ? 2 * std::round(width / 2) : width;
    const Point centre = centreOf(seat);
    return {centre.x - across / 2, centre.y - pitch / 2 + gap, across, pitch - gap};
}

std::optional<Way> StacksGround::wayOf(const Travel& travel) const {
    if (block_.empty() || !travel.moves()) {
        return std::nullopt;
    }
    // The others follow the lowest.
    const Seat from = block_.front().start();
    const Seat to = block_.front().end();
    Way way{.arrowhead = arrowhead()};
    way.bends[1] = [this, start = centreOf(from), end = centreOf(to)](double share) {
        return overThePegs(start, end, geometry.laneY + sinking_, geometry.turnRadius, share) - start;
    };
    if (travel.from == from) {
        way.route = routeOf({from.place, to.place});
    }
    return way;
}

std::vector<Point> StacksGround::routeOf(Move move) const {
    const double left = geometry.pegX(std::min(move.from, move.to));
    const double right = geometry.pegX(std::max(move.from, move.to));
    const double y = std::round(geometry.laneY);
    const double foot = y + (geometry.pegTop - y) * 0.84;
    const double radius = std::min((foot - y) * 0.62, geometry.column * 0.4);
    std::vector<Point> points{{left, foot}};
    for (const std::vector<Point>& turn :
         {arcPoints({left + radius, y + radius}, radius, radius, pi, 1.5 * pi),
          arcPoints({right - radius, y + radius}, radius, radius, 1.5 * pi, 2 * pi)}) {
        points.insert(points.end(), turn.begin(), turn.end());
    }
    points.push_back({right, foot});
    if (move.from > move.to) {
        std::ranges::reverse(points);
    }
    return points;
}

void StacksGround::draw() const {
    const double size = fitLabels(geometry.labelSize, geometry.column * plan_.widestLabel);
    const double width = geometry.pegWidth;
    for (int peg = 0; peg < places.count; ++peg) {
        const double x = geometry.pegX(peg);
        const Naming name = canvas.named(places.name(peg), roomOf(peg));
        canvas.add(
            Box{{x - width / 2, pegTop(), width, geometry.base.bottom() - pegTop()}, width / 2, theme.board});
        drawLabel(peg, {x, geometry.labelY}, size, uses(peg));
    }
    const Naming name = canvas.named("base");
    canvas.add(Box{geometry.base, geometry.base.height / 2, theme.board});
}

/// A block has one outline, from its lowest disk's.
void StacksGround::drawOutline(int look, Rect box, Stroke stroke) const {
    if (block_.size() < 2) {
        Ground::drawOutline(look, box, stroke);
        return;
    }
    stroke.width = canvas.lineWidth(3);
    const Rect foot = box.inset(stroke.width);
    const Rect top = boxOf(block_.back().look, block_.back().end());
    const Point corner{foot.x, foot.bottom()};
    canvas.line({corner, {top.x, top.y}, {top.right(), top.y}, {foot.right(), foot.bottom()}, corner},
                stroke);
}

void StacksGround::drawOver() const {
    const Step& step = snapshot.step;
    if (step.kind != Step::Kind::refusal && step.kind != Step::Kind::attempt) {
        return;
    }
    const double x = (geometry.pegX(step.move.from) + geometry.pegX(step.move.to)) / 2;
    if (step.kind == Step::Kind::refusal) {
        drawRefusal(step.move, {x, geometry.laneY});
        return;
    }
    const Colour colour = step.objection.empty() ? theme.good : theme.bad;
    drawRoute(canvas, routeOf(step.move), arrowhead(), colour, Stroke::Dash::solid);
    const Point middle{x, std::round(geometry.laneY)};
    const double radius = std::min(canvas.scaled(30), laneDepth() * 0.6);
    canvas.circle(middle, radius, theme.panel, Stroke{colour, canvas.lineWidth(3)});
    drawVerdict(canvas, middle, radius * 1.15, step.objection.empty());
}

void StacksGround::drawRefusal(Move move, Point middle) const {
    const Lists stacks = snapshot.before.parts[part].piles(places.count);
    const auto heightOf = [&](int peg) { return static_cast<int>(stacks[peg].size()); };
    if (move.from != move.to) {
        drawRoute(canvas, routeOf(move), arrowhead(), theme.bad);
    }
    if (heightOf(move.from) > 0 && move.from != move.to) {
        const int disk = stacks[move.from].back();
        drawOutline(disk, boxOf(disk, {move.from, heightOf(move.from) - 1}),
                    {theme.bad, std::min(canvas.lineWidth(6), geometry.diskPitch * 0.16)});
        drawLanding(disk, boxOf(disk, {move.to, heightOf(move.to)}), theme.bad);
    }
    drawNoEntry(canvas, middle, std::min({canvas.scaled(36), laneDepth() * 0.6, geometry.column * 0.3}));
}

}  // namespace reel
