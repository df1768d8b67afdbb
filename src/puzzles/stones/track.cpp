#include "puzzles/stones/track.h"

#include <cmath>
#include <numbers>

namespace reel::stones {
namespace {

using std::numbers::pi;

// All in cells.
constexpr double bendRadius = 1.7;
constexpr double lowJump = 1.08;
constexpr double jumpSide = lowJump + 0.55;
constexpr double numberSide = 1.05;

/// The room that the pieces of a straight row need.
struct Proportions {
    double jump = 0;
    double above = 0;   ///< From the track to the top of a jumping piece.
    double atRest = 0;  ///< And to the top of one that stands.
    double widestPitch = 0;
};

/// `hop` is the size of a piece at the top of its jump.
Proportions proportionsOf(Look look, bool jumps, double hop = 1) {
    if (look == Look::people) {
        // Both crouch, as in leapfrog.
        const double jump = 0.88 + 0.32 * hop;
        return {jump, jumps ? jump + 0.9 * hop : 1.2, 1.2, 2};
    }
    const double jump = look == Look::stones ? 0.4 + 0.48 * hop : lowJump * (1 + hop) / 2;
    return {jump, jumps ? jump + (look == Look::stones ? 0.49 : 0.55) * hop : 0.55, 0.55, 1};
}

double labelSizeFor(const Canvas& canvas, double cell) {
    return std::min(canvas.scaled(44), std::max(cell * 0.44, std::min(cell * 0.56, 12.0)));
}

double straightHeight(const Canvas& canvas, double cell, Proportions proportions) {
    return cell * (proportions.above + 0.5) + 1.6 * labelSizeFor(canvas, cell);
}

/// The measures of a track with so many rows.
struct Winding {
    int rows = 1;
    double straight = 0;
    double runUp = 0;
    double left = 0;  ///< From the left edge to the start of the straights.
    double width = 0;
    double height = 0;

    double cellIn(Rect area) const { return std::min(area.width / width, area.height / height); }
};

Winding windingOf(int rows, int squares) {
    const double length = squares - 1 - (rows - 1) * pi * bendRadius;
    // The first and last rows run on beside the bends, where there are any on their side.
    const double runUp = rows == 2 ? 0 : std::clamp(length / 2, 0.0, bendRadius);
    const double straight = (length - 2 * runUp) / rows;
    const double left = rows == 2 ? 0.55 : bendRadius + numberSide;
    return {rows,
            straight,
            runUp,
            left,
            left + straight + bendRadius + jumpSide,
            jumpSide + 2 * bendRadius * (rows - 1) + (rows % 2 == 0 ? jumpSide : numberSide)};
}

}  // namespace

double Track::naturalHeight(const Canvas& canvas, double width, int squares, Look look) {
    return straightHeight(canvas, width / squares, proportionsOf(look, true));
}

Track::Track(const Canvas& canvas, Rect area, int squares, Look look, bool jumps, bool maySlope) {
    const double smallestHop = look == Look::frogs ? 0.45 : 0.6;
    cell_ = area.width / squares;
    while (jumps && hop_ > smallestHop + 0.01 &&
           straightHeight(canvas, cell_, proportionsOf(look, jumps, hop_)) > area.height) {
        hop_ -= 0.05;
    }
    const Proportions proportions = proportionsOf(look, jumps, hop_);
    headroom_ = proportions.above;
    while (cell_ > 1 && straightHeight(canvas, cell_, proportions) > area.height) {
        cell_ *= 0.99;
    }
    pitch_ = std::min(area.width / squares, cell_ * proportions.widestPitch);
    const double grid = canvas.snap(1.2);
    if (pitch_ >= 16 * grid) {
        pitch_ = std::floor(pitch_ / grid) * grid;
        cell_ = std::min(cell_, pitch_);
    }
    // The row at rest stands as near the middle as its jumps allow, and small pieces use the rest to jump
    // higher, which makes them easier to spot.
    const double spare = std::max(0.0, area.height - straightHeight(canvas, cell_, proportions)) / cell_;
    const double lane = proportions.above - proportions.atRest;
    const double lower = std::clamp((spare + lane) * 0.52 - lane, 0.0, spare);
    jumpHeight_ = proportions.jump + (jumps ? std::min(lower, 1.0) : 0);
    origin_ = {std::round(area.centre().x - pitch_ * (squares - 1) / 2),
               std::round(area.y + cell_ * (proportions.above + lower))};
    labelSize_ = labelSizeFor(canvas, cell_);
    const bool isThin = cell_ < std::min(area.width, area.height) / 10;
    if (maySlope && canvas.size().height > canvas.size().width && area.height > area.width * 0.75) {
        slope(area, squares);
    }
    if (isThin) {
        wind(area, squares);
    }
    hop_ = isWinding() ? 1 : hop_;
    headroom_ = isWinding() ? jumpSide : headroom_;
}

void Track::slope(Rect area, int squares) {
    // It still runs to the right, as the rules and the captions say.
    double best = cell_ * 1.15;
    for (int degrees = 30; degrees <= 72; degrees += 3) {
        const Point along{std::cos(degrees * pi / 180), std::sin(degrees * pi / 180)};
        const Point up{along.y, -along.x};
        Rect extent = Rect::around({}, 1.1, 1.1);
        for (const double end : {0.0, squares - 1.0}) {
            extent = extent.joined(Rect::around(along * end, 1.1, 1.1))
                         .joined(Rect::around(along * end - up * 0.8, 0.45, 0.45));
        }
        for (const double middle : {1.0, squares - 2.0}) {
            for (int part = 1; part < 8; ++part) {
                const double angle = part * pi / 8;
                extent = extent.joined(Rect::around(
                    along * (middle - std::cos(angle)) + up * (lowJump * std::sin(angle)), 1.1, 1.1));
            }
        }
        if (const double cell = std::min(area.width / extent.width, area.height / extent.height);
            cell > best) {
            best = pitch_ = cell_ = cell;
            slope_ = along;
            jumpHeight_ = lowJump;
            labelSize_ = cell_ * 0.28;
            origin_ = area.centre() - extent.centre() * cell_;
        }
    }
}

void Track::wind(Rect area, int squares) {
    // One row is easier to read, so winding has to gain a lot.
    double best = cell_ * (isWinding() ? 1.1 : 1.5);
    for (Winding winding = windingOf(2, squares); winding.straight >= 0;
         winding = windingOf(winding.rows + 1, squares)) {
        if (winding.cellIn(area) > best) {
            best = pitch_ = cell_ = winding.cellIn(area);
            rows_ = winding.rows;
            straight_ = winding.straight;
            runUp_ = winding.runUp;
            jumpHeight_ = lowJump;
            labelSize_ = cell_ * 0.33;
            origin_ = area.centre() +
                      Point{winding.left - winding.width / 2, jumpSide - winding.height / 2} * cell_;
        }
    }
}

Track::Bearing Track::bearingAt(double square) const {
    if (rows_ == 1) {
        return {slope_ * square, slope_};
    }
    const double lap = straight_ + pi * bendRadius;
    const double along = square - runUp_;
    const int row = std::clamp(static_cast<int>(std::floor(along / lap)), 0, rows_ - 1);
    const double inRow = along - row * lap;
    const double direction = row % 2 == 0 ? 1 : -1;
    const Point rowStart{row % 2 == 0 ? 0 : straight_, 2 * bendRadius * row};
    if (inRow <= straight_ || row == rows_ - 1) {
        return {rowStart + Point{direction * inRow, 0}, {direction, 0}};
    }
    const double angle = (inRow - straight_) / bendRadius;
    return {rowStart + Point{direction * (straight_ + bendRadius * std::sin(angle)),
                             bendRadius * (1 - std::cos(angle))},
            {direction * std::cos(angle), std::sin(angle)}};
}

Point Track::at(double square, double lift) const {
    const Bearing bearing = bearingAt(square);
    return origin_ + bearing.place * pitch_ + Point{bearing.heading.y, -bearing.heading.x} * (lift * cell_);
}

Point Track::labelAt(int square) const {
    return at(square, isWinding() ? -0.8 : -0.5 - labelSize_ * 0.95 / cell_);
}

double Track::sizeAt(Move move, double progress) const {
    const double lift = std::abs(move.to - move.from) < 2 ? 0 : std::sin(progress * pi);
    return std::lerp(1, hop_, lift * lift);
}

Point Track::flight(Move move, double progress) const {
    if (std::abs(move.to - move.from) < 2) {
        return at(std::lerp(move.from, move.to, progress));
    }
    const double angle = progress * pi;
    return at(std::lerp(move.from, move.to, (1 - std::cos(angle)) / 2), jumpHeight_ * std::sin(angle));
}

}  // namespace reel::stones
