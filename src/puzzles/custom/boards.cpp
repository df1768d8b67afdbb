#include <fmt/format.h>

#include <cmath>

#include "boards/flights.h"
#include "boards/grid.h"
#include "boards/stacks.h"
#include "boards/vessels.h"
#include "puzzles/custom/states.h"

// The stock boards, with a trace's values for their pieces.
namespace reel::custom {
namespace {

/// A longer row of tiles is set in several rows.
constexpr int mostTilesInLine = 32;
constexpr int mostRowLanes = 2;
constexpr int mostStackLanes = 3;

Chip chipFor(const Theme& theme, const TracedPiece& piece) {
    if (piece.text == "#") {
        return {piece.text, theme.muted, theme.muted};
    }
    if (piece.colour == 0) {
        return {piece.text, theme.panel, theme.board};
    }
    return {piece.text, theme.piece(piece.colour), theme.edgeOf(theme.piece(piece.colour))};
}

Rect raisedTo(Rect box, double y) {
    return Rect::around({box.centre().x, y}, box.width, box.height);
}

/// Pieces as tiles, which go straight or else make themselves small to pass each other.
class Tiles : public Seating {
public:
    using BoxOf = std::function<Rect(int piece, Seat seat)>;

    /// `rounding` is the corners' share of the shorter side.
    Tiles(const States& states, double rounding, BoxOf boxes)
        : states_(states), rounding_(rounding), boxOf_(std::move(boxes)) {}

    Rect boxOf(int piece, Seat seat) const override { return boxOf_(piece, seat); }

    std::vector<Way> waysBetween(Rect start, Rect end, int travellers) const override {
        const Point way = end.centre() - start.centre();
        const double longer = std::max({std::abs(way.x), std::abs(way.y), 1.0});
        const Point aside{-way.y / longer * start.width * 0.26, way.x / longer * start.height * 0.26};
        const auto small = [&](Rect box) {
            return Rect::around(box.centre() + aside, box.width * 0.48, box.height * 0.48);
        };
        const Way straight{start, end};
        const Way squeezed{small(start), small(end)};
        return travellers == 1 ? std::vector{straight, squeezed} : std::vector{squeezed};
    }

    void drawPiece(Canvas& canvas, int piece, Rect box, bool moving) const override {
        const Naming name = canvas.namedPiece("piece " + states_.piece(piece).text);
        Chip chip = chipFor(canvas.theme(), states_.piece(piece));
        // A label that had to shrink past reading is left out, as one on too small a tile is.
        if (const double ems = canvas.widthOf(chip.label, {1, Face::bold});
            !isLegible(canvas, box.width * 0.8 / ems)) {
            chip.label.clear();
        }
        drawTile(canvas, box, std::min(box.width, box.height) * rounding_, chip, moving);
    }

protected:
    const States& states() const { return states_; }

private:
    const States& states_;
    double rounding_;
    BoxOf boxOf_;
};

/// Tiles that lift into a lane above the rest to cross.
class Lifting : public Tiles {
public:
    using Ways = std::function<std::vector<Way>(Rect start, Rect end, int travellers)>;

    Lifting(const States& states, double rounding, BoxOf boxes, Ways ways)
        : Tiles(states, rounding, std::move(boxes)), ways_(std::move(ways)) {}

    std::vector<Way> waysBetween(Rect start, Rect end, int travellers) const override {
        return ways_(start, end, travellers);
    }

private:
    Ways ways_;
};

/// A bar's box has its value at the top. To cross, it draws itself up into a lane.
class Bars : public Lifting {
public:
    Bars(const States& states, BoxOf boxes, Ways ways, double valueSize, double zero)
        : Lifting(states, 0, std::move(boxes), std::move(ways)), valueSize_(valueSize), zero_(zero) {}

    static double bandFor(double valueSize) { return std::round(valueSize * 1.35); }

    Point seedOf(Rect box) const override { return {box.centre().x, zero_}; }

    void drawPiece(Canvas& canvas, int piece, Rect box, bool moving) const override {
        const Naming name = canvas.namedPiece("piece " + states().piece(piece).text);
        // More values than colours would be a confusion of them.
        const bool isPlain = states().pieces.size() > canvas.theme().pieces.size();
        TracedPiece drawn = states().piece(piece);
        drawn.colour = isPlain ? (moving ? 3 : 2) : drawn.colour;
        const Chip chip = chipFor(canvas.theme(), drawn);
        const double scale = std::min(1.0, box.width / boxOf(piece, {}).width);
        const Rect band = box.cutTop(std::min(bandFor(valueSize_) * scale, box.height * 0.95));
        if (isLegible(canvas, valueSize_ * scale)) {
            canvas.text(chip.label, band.centre(), {valueSize_ * scale, Face::bold}, canvas.theme().text,
                        Align::centre);
        }
        const double line = std::min({canvas.lineWidth(moving ? 5 : 2), box.width * 0.16, box.height / 2});
        canvas.add(Box{box.inset(line / 2), std::min({canvas.scaled(10), box.width * 0.14, box.height / 2}),
                       chip.fill, Stroke{moving ? canvas.theme().text : chip.edge, line}});
    }

private:
    double valueSize_;
    double zero_;
};

/// Numbered cells in one line, with tiles in them or bars on them.
class CellRow : public Board {
public:
    explicit CellRow(const States& states) : Board(states.places, "piece"), states_(states) {
        for (const TracedPiece& piece : states.pieces) {
            lowest_ = std::min(lowest_, piece.number / 2);
            highest_ = std::max(highest_, piece.number / 2);
            widest_ = piece.text.size() > widest_.size() ? piece.text : widest_;
        }
    }

    double aspect(const Canvas& /*canvas*/, Rect /*stage*/) const override {
        return states_.look == CellLook::bars ? std::clamp(places.count / 5.0, 1.0, 2.2) : places.count / 3.0;
    }

    void draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const override {
        const bool bars = states_.look == CellLook::bars;
        const int lanes = snapshot.headroom > 0 ? std::min(states_.mostLifted, mostRowLanes) : 0;
        const double tallest = std::min(area.height / (bars ? 2.5 : lanes + 1.5), canvas.scaled(260));
        // A word gets a wider tile.
        const double stretch = std::max(
            1.0, bars ? 1 : canvas.widthOf(widest_, {canvas.scaled(64), Face::bold}) / tallest / 0.62);
        Cells cells{.pitch = std::min(area.width / places.count, tallest * stretch)};
        cells.pitch = cells.pitch > 12 ? std::floor(cells.pitch) : cells.pitch;
        cells.height = std::min(cells.pitch, std::floor(tallest));
        cells.left = std::round(area.centre().x - cells.pitch * places.count / 2);
        cells.numberSize = std::min(
            {canvas.scaled(36), std::max(cells.pitch * 0.34, canvas.scaled(20)), area.height * 0.09});
        area.cutBottom(cells.numberSize * 1.6);
        if (bars) {
            drawBars(canvas, area, cells, lanes, snapshot);
        } else {
            drawTiles(canvas, area, cells, lanes, snapshot);
        }
    }

private:
    /// Where the cells are, across the page.
    struct Cells {
        double pitch = 0;
        double height = 0;  ///< Of a tile's.
        double left = 0;
        double numberSize = 0;

        double middleOf(int cell) const { return left + pitch * (cell + 0.5); }
    };

    /// Along the row itself, or else in the lowest lane that is free.
    static Lifting::Ways waysOver(double top, double laneHeight, int lanes) {
        return [=](Rect start, Rect end, int /*travellers*/) {
            std::vector<Way> ways{{start, end}};
            for (int lane = 1; lane <= lanes; ++lane) {
                const double height = std::min(start.height, laneHeight * 0.94);
                const double y = top - laneHeight * (lane - 0.5) - height / 2;
                ways.push_back({{start.x, y, start.width, height}, {end.x, y, end.width, height}});
            }
            return ways;
        };
    }

    /// Like a ruler where cells are narrow: only every so many.
    void drawNumber(Canvas& canvas, const Cells& cells, int cell, double top,
                    const Snapshot& snapshot) const {
        const double width = canvas.widthOf(places.label(places.count - 1), {cells.numberSize, Face::bold});
        const int stride =
            width * 1.2 <= cells.pitch ? 1 : 5 * static_cast<int>(std::ceil(width * 0.3 / cells.pitch));
        const double x = cells.middleOf(cell);
        const bool sticksOut =
            std::min(x - cells.left, cells.left + cells.pitch * places.count - x) < width / 2;
        if ((cell + places.firstNumber) % stride == 0 && !sticksOut) {
            drawLabel(canvas, cell, {x, top + cells.numberSize * 0.95}, cells.numberSize,
                      snapshot.usesPlace(cell));
        }
    }

    void drawTiles(Canvas& canvas, Rect area, const Cells& cells, int lanes, const Snapshot& snapshot) const {
        const Theme& theme = canvas.theme();
        const double side = cells.height;
        const double y = std::round(std::max(area.centre().y, area.y + side * (lanes + 0.5)));
        const auto squareOf = [&](int cell) {
            return Rect::around({cells.middleOf(cell), y}, cells.pitch, side);
        };
        for (int cell = 0; cell < places.count; ++cell) {
            const Naming name = canvas.named(places.name(cell), squareOf(cell));
            const double line = std::min(canvas.lineWidth(2), side * 0.04);
            canvas.add(Box{squareOf(cell).inset(side * 0.03 + line / 2), side * 0.14, theme.square(),
                           Stroke{theme.board, line}});
            drawNumber(canvas, cells, cell, y + side / 2, snapshot);
        }
        const auto boxOf = [&](int /*piece*/, Seat seat) { return squareOf(seat.place).inset(side * 0.11); };
        drawFlights(canvas, Lifting(states_, 0.15, boxOf, waysOver(y - side / 2, side, lanes)), snapshot);
    }

    void drawBars(Canvas& canvas, Rect area, const Cells& cells, int lanes, const Snapshot& snapshot) const {
        const double width = cells.pitch * 0.78;
        const TextStyle full{std::min(canvas.scaled(44), area.height * 0.058), Face::bold};
        const double fitted = canvas.shrunkToFit(widest_, full, width).size;
        const double valueSize = isLegible(canvas, fitted) ? fitted : 0;
        const double band = Bars::bandFor(valueSize);
        const double laneHeight = band + std::min(canvas.scaled(22), area.height * 0.035);
        const double top = area.cutTop(laneHeight * lanes).bottom();
        const double thickness = canvas.lineWidth(6);
        const double least = canvas.lineWidth(4);
        area.cutTop(band + least);
        area.cutBottom(thickness);
        const double span = highest_ > lowest_ ? highest_ - lowest_ : 1;
        const double zero = std::round(area.bottom() + lowest_ / span * area.height);
        const auto boxOf = [&](int piece, Seat seat) {
            const double number = states_.piece(piece).number;
            const double height = std::max(least, std::round(std::abs(number / 2) / span * area.height));
            return Rect{cells.middleOf(seat.place) - width / 2, zero - band - (number < 0 ? 0 : height),
                        width, band + height};
        };
        for (int cell = 0; cell < places.count; ++cell) {
            const Rect foot{cells.left + cells.pitch * cell, zero, cells.pitch, thickness};
            Rect room = foot.joined({foot.x, area.bottom(), foot.width, thickness + cells.numberSize * 1.55});
            for (const std::vector<int>& held : {snapshot.before[cell], snapshot.after[cell]}) {
                room = held.empty() ? room : room.joined(boxOf(held.front(), {cell}).inset(0, -least / 2));
            }
            const Naming name = canvas.named(places.name(cell), room);
            canvas.add(Box{foot.inset(cells.pitch * 0.05, 0), thickness / 2,
                           snapshot.usesPlace(cell) ? canvas.theme().accent : canvas.theme().board});
            drawNumber(canvas, cells, cell, area.bottom() + thickness, snapshot);
        }
        drawFlights(canvas, Bars(states_, boxOf, waysOver(top, laneHeight, lanes), valueSize, zero),
                    snapshot);
    }

    const States& states_;
    // Halved, so that their difference cannot overflow.
    double lowest_ = 0;
    double highest_ = 0;
    std::string widest_;
};

class CellGrid : public GridBoard {
public:
    CellGrid(const States& states, int columns)
        : GridBoard(states.places, "piece", columns, states.look == CellLook::chess,
                    states.board == BoardKind::grid),
          states_(states) {}

    void draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const override {
        drawPlaces(canvas, area, snapshot);
        // A tiny square has no room for a margin round its piece.
        const bool isTiny = squareOf(canvas, area, 0).width < canvas.scaled(40);
        const auto boxes = [&](int piece, Seat seat) {
            return isTiny ? squareOf(canvas, area, seat.place) : boxOf(canvas, area, seat.place, piece);
        };
        drawFlights(canvas, Tiles(states_, states_.look == CellLook::chess ? 0.5 : 0.14, boxes), snapshot);
    }

private:
    const States& states_;
};

/// A piece is as wide as its value is large among the others.
class Stacks : public StacksBoard {
public:
    explicit Stacks(const States& states)
        : StacksBoard(states.places, "piece", states.tallest), states_(states) {}

    void draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const override {
        const int lanes = snapshot.headroom > 0 ? std::min(states_.mostLifted, mostStackLanes) : 0;
        const StacksGeometry geometry = geometryIn(canvas, area, lanes);
        drawStand(canvas, geometry, snapshot);
        const auto boxOf = [&](int piece, Seat seat) {
            const Rect disk = geometry.diskAt(1, geometry.seat(seat.place, seat.level));
            const double widest = geometry.column * 0.92;
            const double narrowest =
                std::min(widest, std::max(geometry.diskPitch * 1.4, geometry.column * 0.34));
            // Texts come after the numbers, and have no size.
            const double share = states_.numberCount < 2 || piece > states_.numberCount
                                     ? 0.7
                                     : (piece - 1.0) / (states_.numberCount - 1);
            return Rect::around(disk.centre(), 2 * std::round(std::lerp(narrowest, widest, share) / 2),
                                disk.height);
        };
        const auto ways = [&](Rect start, Rect end, int travellers) {
            std::vector<Way> found(start.centre().x == end.centre().x ? 1 : 0, {start, end});
            // The upper pieces choose first, and leave the lanes under theirs to the rest.
            for (int lane = std::min(lanes, travellers); lane > 0; --lane) {
                const double y = geometry.laneY - geometry.diskPitch * (lane - 1);
                found.push_back({raisedTo(start, y), raisedTo(end, y)});
            }
            return found;
        };
        drawFlights(canvas, Lifting(states_, 0.4, boxOf, ways), snapshot);
    }

private:
    const States& states_;
};

/// Each value has a row of its own across all the banks, so its way over the water is free.
class Banks : public BanksBoard {
public:
    explicit Banks(const States& states) : BanksBoard(states.places, "piece", 1), states_(states) {}

    void draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const override {
        drawPlaces(canvas, area, snapshot);
        Snapshot spots = snapshot;
        spots.before = states_.inSpots(snapshot.before);
        spots.after = states_.inSpots(snapshot.after);
        spots.travels = spots.inFlight() ? travelsBetween(spots.before, spots.after) : std::vector<Travel>{};
        const auto rows = static_cast<int>(states_.pieces.size());
        const auto boxes = [&](int piece, Seat seat) {
            Rect bank = bankOf(canvas, area, seat.place / (rows * states_.columns));
            bank = bank.inset(std::min(bank.width, bank.height) * 0.05);
            const double across = bank.width / states_.columns;
            const double height = std::min({bank.height / rows, across, canvas.scaled(200)});
            const bool isWord = states_.piece(piece).text.size() > 2;
            const double width = isWord ? std::min(across, height * 3) : height;
            const Point offset{
                (seat.place % states_.columns - (states_.piece(piece).copies - 1) / 2.0) * width,
                (piece - (rows + 1) / 2.0) * height};
            return Rect::around(canvas.snap(bank.centre() + offset), width, height).inset(height * 0.07);
        };
        drawFlights(canvas, Tiles(states_, 0.2, boxes), spots);
    }

private:
    const States& states_;
};

}  // namespace

std::unique_ptr<const Board> makeBoard(const States& states) {
    const int count = states.places.count;
    switch (states.board) {
    case BoardKind::row:
        if (states.look == CellLook::tiles && count > mostTilesInLine) {
            return std::make_unique<CellGrid>(states, count > 100 ? 20 : 10);
        }
        return std::make_unique<CellRow>(states);
    case BoardKind::grid:
        return std::make_unique<CellGrid>(states, states.columns);
    case BoardKind::stacks:
        return std::make_unique<Stacks>(states);
    case BoardKind::banks:
        return std::make_unique<Banks>(states);
    case BoardKind::vessels:
        break;
    }
    return std::make_unique<VesselsBoard>(states.places, states.capacities);
}

}  // namespace reel::custom
