#include "boards/stacks_geometry.h"

#include <cmath>
#include <numbers>

#include "picture/icons.h"

namespace reel {

using std::numbers::pi;

StacksGeometry::StacksGeometry(const Canvas& canvas, Rect area, int pegs, int disks, int headroom,
                               double footer)
    : canvas_(canvas), n_(disks) {
    const double width = std::min(area.width, area.height * 1.25 * pegs);
    column = width / pegs;
    labelSize = std::min({canvas.scaled(44), area.height * 0.11, column * 0.3});
    const double thickness = std::max(1.0, canvas.snap(std::min(canvas.scaled(18), area.height * 0.03)));
    const double labelBand = labelSize * 1.55;
    const double room = area.height - footer - labelBand - thickness;

    turnRadius_ = std::min(canvas.scaled(22), room * 0.04);
    const double leastLane = headroom > 0 ? std::min(canvas.scaled(44), room * 0.1) : 0;
    const double edge = canvas.lineWidth(5);
    const double free = room - turnRadius_ - edge;
    // On a tall page, a few slim disks would be lost among the pegs.
    const double plumpness = room > width && n_ <= 6 ? 0.42 : 0.3;
    diskPitch = std::min(
        {column * plumpness, room * 0.26, free / (n_ + 0.45 + headroom), (free - leastLane) / (n_ + 0.45)});
    // Whole steps keep every disk's edges sharp; very thin disks cannot spare the rounding.
    const double grid = canvas.snap(1.2);
    if (diskPitch >= 6 * grid) {
        diskPitch = std::floor(diskPitch / grid) * grid;
    }
    const double lane = std::max(diskPitch * headroom, leastLane) + turnRadius_ + edge;
    const double pegHeight = std::min(room - lane, std::max(width * 0.95, (n_ + 1.5) * diskPitch));

    const double top = area.y + (room - lane - pegHeight) / 2;
    base = {std::round(area.centre().x - width / 2), canvas.snap(top + lane + pegHeight), std::floor(width),
            thickness};
    pegWidth = std::max(1.0, 2 * std::round(std::min(thickness, column * 0.05) / 2));
    pegTop = std::ceil(top + lane);
    laneY = top + lane - turnRadius_ - (headroom > 1 ? diskPitch : std::max(diskPitch, leastLane)) / 2;
    labelY = base.bottom() + labelSize * 0.95;
    footerArea = {base.x, base.bottom() + labelBand, base.width, footer};
}

double StacksGeometry::pegX(int peg) const {
    return canvas_.snap(base.x + column * (peg + 0.5));
}

Point StacksGeometry::seat(int peg, int level) const {
    return {pegX(peg), base.y - diskPitch * (level + 0.5)};
}

Rect StacksGeometry::diskAt(int disk, Point centre) const {
    const double widest = column * (n_ == 1 ? 0.7 : 0.93);
    const double narrowest =
        std::min(widest, std::max(diskPitch * 1.35, column * std::max(0.16, 0.9 / (n_ + 0.2))));
    const double width = n_ == 1 ? widest : std::lerp(narrowest, widest, (disk - 1.0) / (n_ - 1));
    const double gap = diskPitch >= 16 ? std::round(std::min(diskPitch * 0.05, canvas_.scaled(4))) : 0;
    const double across = n_ <= 12 ? 2 * std::round(width / 2) : width;
    return {centre.x - across / 2, centre.y - diskPitch / 2 + gap, across, diskPitch - gap};
}

Point StacksGeometry::flight(Point from, Point to, double progress) const {
    const double radius = turnRadius_;
    const double direction = to.x > from.x ? 1 : -1;
    const double rise = from.y - laneY - radius;
    const double fall = to.y - laneY - radius;
    const double turn = radius * pi / 2;
    const double across = std::abs(to.x - from.x) - 2 * radius;
    double along = progress * (rise + turn + across + turn + fall);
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

std::vector<Point> StacksGeometry::route(Move move) const {
    const double left = pegX(std::min(move.from, move.to));
    const double right = pegX(std::max(move.from, move.to));
    const double y = std::round(laneY);
    const double foot = y + (pegTop - y) * 0.84;
    const double radius = std::min((foot - y) * 0.62, column * 0.4);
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

}  // namespace reel
