#include "boards/ferry.h"

#include <cmath>
#include <numbers>

#include "picture/icons.h"

namespace reel {
namespace {

using std::numbers::pi;

// In sizes of a piece.
constexpr double seatPitch = 0.84;
constexpr double bowAndStern = 0.7;
constexpr double boatHeight = 1.2;  ///< With its passengers.
constexpr double leastVoyage = 1.3;
constexpr double bankMargin = 0.4;
/// Of a move's time, at each end.
constexpr double boarding = 0.3;
/// A passenger comes this far above its seat, in this share of its boarding, and then sits down.
constexpr double hover = 0.36;
constexpr double approach = 0.75;

bool holds(const std::vector<int>& bank, int piece) {
    return std::ranges::count(bank, piece) > 0;
}

/// Faint enough for a mark's label to lie on.
Colour groundOf(const Theme& theme, Colour full) {
    double share = 0.7;
    while (contrast(mix(theme.background, full, share), theme.background) > 1.45) {
        share -= 0.02;
    }
    return mix(theme.background, full, share);
}

/// `box` has room for the passengers above the hull.
void drawHull(Canvas& canvas, Rect box, double size) {
    const Naming name = canvas.named("boat");
    const double top = box.bottom() - size * 0.4;
    const double tip = top - size * 0.1;
    const double end = size * 0.42;
    const Stroke edge{Colour::fromHex(0x4A2F1B), std::max(1.0, size * 0.024)};
    Contour hull{{box.x, tip}};
    hull.curveTo({box.x + end, top}, {box.x + end, top}, {box.centre().x, top})
        .curveTo({box.right() - end, top}, {box.right() - end, top}, {box.right(), tip})
        .curveTo({box.right() - end * 0.2, top + size * 0.2}, {box.right() - end * 0.5, box.bottom()},
                 {box.right() - end * 1.2, box.bottom()})
        .lineTo({box.x + end * 1.2, box.bottom()})
        .curveTo({box.x + end * 0.5, box.bottom()}, {box.x + end * 0.2, top + size * 0.2}, {box.x, tip})
        .close();
    canvas.add(Curve{{hull}, Colour::fromHex(0xC58A4E), edge});
    for (const double plank : {0.13, 0.26}) {
        const double inset = end * (0.25 + plank * 1.7);
        canvas.line({{box.x + inset, top + size * plank}, {box.right() - inset, top + size * plank}},
                    {Colour::fromHex(0x92602F), edge.width});
    }
}

}  // namespace

/// The scene in its own terms: `along` goes from the back of the first bank to the back of the second.
struct FerryBoard::Geometry {
    Rect scene;
    bool upright = false;
    double labelSize = 0;
    double size = 0;  ///< Of a piece.
    int lanes = 1;    ///< Of each party.
    int depth = 1;    ///< Of a lane, in pieces.
    double bank = 0;
    Point boat;  ///< Its width and height.

    double length() const { return upright ? scene.height : scene.width; }
    double breadth() const { return upright ? scene.width : scene.height; }
    Point at(double along, double across) const {
        return Point{scene.x, scene.y} + (upright ? Point{across, along} : Point{along, across});
    }
    /// Measured from the back of either bank.
    Point on(int side, double along, double across) const {
        return at(side == 0 ? along : length() - along, across);
    }
    Point mooring(int side) const {
        return on(side, bank + (upright ? boat.y : boat.x) / 2 + size * 0.1, breadth() / 2);
    }

    /// Those that leave first stand nearest the water.
    Point spot(int side, int piece, int parties, int members) const {
        const int member = (piece - 1) % members;
        const int lane = (piece - 1) / members * lanes + member % lanes;
        const int rank = side == 0 ? member / lanes : depth - 1 - member / lanes;
        const double pitch = std::min((breadth() - size * bankMargin) / (parties * lanes), size * 1.6);
        const double stagger = std::min((bank - (depth + bankMargin) * size) / 2, size * 0.4);
        return on(side,
                  bank / 2 - size * 0.05 + (rank - (depth - 1) / 2.0) * size +
                      (depth > 1 ? 0 : (lane % 2 == 0 ? stagger : -stagger)),
                  breadth() / 2 + (lane - (parties * lanes - 1) / 2.0) * pitch);
    }

    /// It keeps to its lane until it is clear of the others.
    Point onTheWay(Point spot, Point seat, double share) const {
        const Point above = seat - Point{0, size * hover};
        if (share >= approach) {
            return between(above, seat, ease((share - approach) / (1 - approach)));
        }
        const Point corner = upright ? Point{spot.x, above.y} : Point{above.x, spot.y};
        const double gone = share / approach;
        return corner + (spot - corner) * std::pow(1 - gone, 3) + (above - corner) * std::pow(gone, 3);
    }
};

FerryBoard::Geometry FerryBoard::geometryIn(const Canvas& canvas, Rect area) const {
    const double labelSize = std::min(canvas.scaled(44), std::min(area.width, area.height) * 0.11);
    const double boatLength = seats_ * seatPitch + bowAndStern;
    Geometry best;
    for (const bool upright : {false, true}) {
        for (int lanes = 1; lanes <= members_; ++lanes) {
            Geometry trial{area, upright, labelSize, 0, lanes, (members_ + lanes - 1) / lanes};
            trial.scene.cutBottom(labelSize * 1.5);
            trial.scene.cutTop(upright ? labelSize * 1.5 : 0);
            const double along =
                2 * (trial.depth + bankMargin) + (upright ? boatHeight : boatLength) + leastVoyage;
            const double across = std::max(parties_ * lanes + bankMargin, upright ? boatLength + 1.6 : 2.6);
            trial.size = std::min({trial.length() / along, trial.breadth() / across, canvas.scaled(240)});
            trial.bank =
                (trial.depth + bankMargin) * trial.size + (trial.length() - along * trial.size) * 0.3;
            trial.boat = Point{boatLength, boatHeight} * trial.size;
            best = trial.size > best.size * 1.03 ? trial : best;
        }
    }
    return best;
}

void FerryBoard::drawLandscape(Canvas& canvas, const Geometry& geometry, const Snapshot& snapshot) const {
    const Theme& theme = canvas.theme();
    const double breadth = geometry.breadth();
    const double bank = geometry.bank;
    const double swell = geometry.size * 0.14;
    const auto stretch = [&](int side, double from, double to) {
        return Rect::around(geometry.on(side, from, 0), 0, 0)
            .joined(Rect::around(geometry.on(side, to, breadth), 0, 0));
    };
    const Colour water = groundOf(theme, waterColour(theme));
    {
        const Naming name = canvas.named("river");
        canvas.add(Box{stretch(0, bank - swell, geometry.length() - bank + swell), 0, water});
        for (const Point share : {Point{0.2, 0.1}, {0.72, 0.15}, {0.14, 0.88}, {0.84, 0.92}}) {
            const Point at =
                geometry.at(std::lerp(bank, geometry.length() - bank, share.x), breadth * share.y);
            std::vector<Point> wave = arcPoints(at - Point{swell * 0.6, 0}, swell * 0.6, swell * 0.45, pi, 0);
            std::ranges::copy(arcPoints(at + Point{swell * 0.6, 0}, swell * 0.6, swell * 0.45, pi, 0),
                              std::back_inserter(wave));
            canvas.line(std::move(wave), {mix(water, theme.background, 0.7), swell * 0.2});
        }
    }
    const Colour grass =
        theme.name == "print" ? theme.background : groundOf(theme, Colour::fromHex(0x7DBB55));
    const double size = fitLabels(canvas, geometry.labelSize, geometry.upright ? breadth : bank).size;
    for (int side = 0; side < 2; ++side) {
        const auto on = [&](double along, double across) { return geometry.on(side, along, across); };
        const double round = std::min(canvas.scaled(24), bank * 0.15);
        Contour shore{on(bank, breadth)};
        shore.lineTo(on(bank - swell - round, breadth))
            .lineTo(on(bank - swell - round, 0))
            .lineTo(on(bank, 0));
        constexpr int bays = 3;
        for (int bay = 0; bay < bays; ++bay) {
            shore.curveTo(on(bank + 2 * swell, breadth * (bay + 0.35) / bays),
                          on(bank - 2 * swell, breadth * (bay + 0.65) / bays),
                          on(bank, breadth * (bay + 1) / bays));
        }
        const Naming name = canvas.named(places.name(side), stretch(side, 0, bank));
        canvas.add(Box{stretch(side, 0, bank - swell * 0.7), round, grass});
        canvas.add(Curve{{shore.close()}, grass});
        const double out = geometry.labelSize * 0.85;
        drawLabel(canvas, side, geometry.upright ? on(-out, breadth / 2) : on(bank / 2, breadth + out), size,
                  snapshot.move() && snapshot.step.move.to == side);
    }
}

void FerryBoard::draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const {
    const Theme& theme = canvas.theme();
    const Geometry geometry = geometryIn(canvas, area);
    const double size = geometry.size;
    const int boat = parties_ * members_ + 1;
    const int from = holds(snapshot.before[0], boat) ? 0 : 1;
    const int to = holds(snapshot.after[0], boat) ? 0 : 1;
    const double progress = from == to ? 1 : snapshot.progress;
    const bool refused = !snapshot.step.objection.empty();
    drawLandscape(canvas, geometry, snapshot);
    const Point sign = geometry.at(
        geometry.length() / 2,
        (geometry.breadth() * 1.5 + (geometry.upright ? geometry.boat.x : geometry.boat.y) / 2) / 2);
    if (from != to) {
        const Naming name = canvas.named("route");
        const Point way = geometry.on(from, size * 0.8, 0) - geometry.on(from, 0, 0);
        drawArrow(canvas, {sign - way, sign + way}, size * 0.17,
                  {refused ? theme.bad : theme.accent, std::max(1.5, size * 0.055)});
    }
    const Point voyage = geometry.mooring(to) - geometry.mooring(from);
    const Point afloat = canvas.snap(geometry.mooring(from)) +
                         canvas.snap(voyage * ease((progress - boarding) / (1 - 2 * boarding)));
    const auto crosses = [&](int piece) {
        return holds(snapshot.before[0], piece) != holds(snapshot.after[0], piece);
    };
    int passengers = 0;
    for (int piece = 1; piece < boat; ++piece) {
        passengers += crosses(piece) ? 1 : 0;
    }
    const double boarded = std::min(1.0, std::min(progress, 1 - progress) / boarding);
    const Rect hull = Rect::around(afloat, geometry.boat.x, geometry.boat.y);
    if (boarded < approach) {
        drawHull(canvas, hull, size);
    }
    for (int piece = 1, seated = 0; piece < boat; ++piece) {
        const int side = holds((progress < 0.5 ? snapshot.before : snapshot.after)[0], piece) ? 0 : 1;
        Point centre = geometry.spot(side, piece, parties_, members_);
        if (crosses(piece)) {
            const Point seat = afloat + Point{(seated++ - (passengers - 1) / 2.0) * seatPitch, -0.1} * size;
            centre = geometry.onTheWay(centre, seat, boarded);
        }
        centre = canvas.snap(centre);
        if (const bool danger = refused && isInDanger(snapshot, piece);
            progress >= 1 && (danger || crosses(piece))) {
            const double line = std::max(1.0, size * 0.045);
            canvas.add(Box{Rect::around(centre, size - line, size - line), size * 0.22,
                           mix(theme.panel, danger ? theme.bad : theme.accent, 0.28),
                           danger ? std::optional(Stroke{theme.bad, line}) : std::nullopt});
        }
        const Naming name = canvas.namedPiece(nameOf(piece));
        drawPiece(canvas, piece, Rect::around(centre, size * 0.92, size * 0.92));
    }
    if (boarded >= approach) {
        drawHull(canvas, hull, size);
    }
    if (refused) {
        drawNoEntry(canvas, sign, std::min(canvas.scaled(40), size * 0.3));
    }
}

}  // namespace reel
