#include <cmath>

#include "boards/ferry.h"
#include "boards/grid.h"
#include "boards/places.h"
#include "boards/row.h"
#include "boards/stacks.h"
#include "boards/values/dress.h"
#include "boards/vessels.h"

// Chooses a stock kind of part for each structure, and says how each value looks.
namespace reel::plain {
namespace {

/// A longer row of tiles is set in several rows.
constexpr int mostTilesInLine = 32;
constexpr int mostRowLanes = 2;
constexpr int mostStackLanes = 3;

bool isInLine(const PlainPart& structure) {
    return structure.board == BoardKind::row &&
           (structure.look == CellLook::bars || structure.places.count <= mostTilesInLine);
}

/// The numbers that the bars span, halved, so that their difference cannot overflow.
struct BarScale {
    explicit BarScale(const PlainBoard& plain) {
        for (const PlainPart& structure : plain.parts) {
            for (const auto& [look, copies] : structure.copies) {
                const double half =
                    structure.look == CellLook::bars ? plain.valueOf(look).number.value_or(0) / 2 : 0;
                lowest = std::min(lowest, half);
                highest = std::max(highest, half);
            }
        }
    }

    double sizeOf(double half) const {
        return highest > lowest ? std::clamp(half, lowest, highest) / (highest - lowest) : 0;
    }

    double lowest = 0;
    double highest = 0;
};

/// A row that shares the board keeps no more room than it must.
int lanesOf(const PlainBoard& plain, const PlainPart& row) {
    if (plain.parts.size() > 1 || plain.inPlace) {
        // All bars keep a lane, so that they have one scale.
        return row.rearranges || (row.look == CellLook::bars && !plain.inPlace) ? 1 : 0;
    }
    return std::clamp(row.mostLifted, row.spots ? 0 : 1, mostRowLanes);
}

/// Rows with one look have cells of one size, one under another.
RowGround::Plan rowPlanOf(const PlainBoard& plain, const PlainPart& own) {
    const BarScale scale(plain);
    RowGround::Plan plan{.cells = own.places,
                         .lanes = lanesOf(plain, own),
                         .hasBars = own.look == CellLook::bars,
                         .belowZero = scale.sizeOf(-scale.lowest)};
    plan.leaps = own.spots != nullptr;
    for (const PlainPart& structure : plain.parts) {
        if (!isInLine(structure) || structure.look != own.look) {
            continue;
        }
        plan.span = std::max(plan.span, structure.places.count);
        for (const auto& [look, copies] : structure.copies) {
            const PlainValue value = plain.valueOf(look);
            if (const std::string label = labelOf(value); label.size() > plan.widest.size()) {
                plan.widest = label;
            }
            plan.colours = std::max(plan.colours, value.colour);
        }
    }
    return plan;
}

/// What goes with those who cross water is a boat, unless it has a look of its own.
bool hasHull(const PlainBoard& plain, const PlainPart& banks) {
    return !banks.hasBridge && !plain.valueOf(PlainBoard::carrier).style;
}

/// A stock ground, with plain values on it.
template <class Stock>
class Dressed : public Stock {
public:
    Dressed(const Site& site, const typename Stock::Plan& own, const PlainBoard* plain)
        : Stock(site, own), plain_(*plain), part_(plain->parts[site.part]) {
        if (!part_.spots || !this->snapshot.move()) {
            return;
        }
        for (const Travel& travel : this->snapshot.changes.travels) {
            for (const Offset cell : valueOf(travel.look).cells) {
                this->use(placeOf(travel.start(), cell));
                this->use(placeOf(travel.end(), cell));
            }
        }
    }

    Rect boxOf(int look, Seat seat) const override {
        Rect box = Stock::boxOf(look, seat);
        if (!isFlat()) {
            return box;
        }
        const PlainValue& value = valueOf(look);
        for (const Offset cell : value.cells) {
            box = box.joined(Stock::boxOf(look, {placeOf(seat, cell)}));
        }
        if (value.isTrail) {
            return box.inset(std::round(box.width * 0.14));
        }
        return isWall(value) ? this->roomOf(seat.place) : box;
    }

    std::optional<Way> wayOf(const Travel& travel) const override {
        if (std::optional<Way> turn = part_.spots && isInLine(part_) && this->lanes.count > 0
                                          ? wayOfReversal(*this, travel)
                                          : std::nullopt) {
            return turn;
        }
        return part_.spots && isFlat() ? wayByHand(*this, plain_, travel) : Stock::wayOf(travel);
    }

    bool lingers(const Travel& leaver) const override {
        return part_.spots &&
               std::ranges::count(this->snapshot.changes.travels, leaver.from, &Travel::to) == 0;
    }

    std::string nameOf(int look) const override {
        return isHull(look) || isFixed(look) ? "" : Stock::nameOf(look);
    }

    void draw() const override {
        Stock::draw();
        drawUnderlay(*this, plain_);
        if (part_.spots) {
            drawTrail(*this, plain_);
        }
    }

    void drawPiece(const PiecePose& pose) const override {
        const PlainValue& value = valueOf(pose.look);
        if (isFixed(pose.look)) {
            // It is no piece to a worksheet, whose blank boards keep it.
            const Naming name = this->canvas.named(Stock::nameOf(pose.look));
            drawSingle(pose);
        } else if (part_.look == CellLook::bars || isHull(pose.look)) {
            Stock::drawPiece(pose);
        } else if (!value.cells.empty()) {
            drawBody(this->canvas, pose.box, this->roomOf(0).width, value, pose.moving);
        } else {
            drawSingle(pose);
        }
    }

    void drawOver() const override {
        if (!plain_.place || !part_.homes.empty()) {
            Stock::drawOver();
        } else if (!this->snapshot.step.objection.empty()) {
            drawRefusalBeside(*this);
        }
    }

private:
    void drawOutline(int look, Rect box, Stroke stroke) const override {
        if (isFlat() && isRound(valueOf(look))) {
            this->canvas.add(
                Box{box.inset(stroke.width / 2), std::min(box.width, box.height) / 2, std::nullopt, stroke});
        } else {
            Stock::drawOutline(look, box, stroke);
        }
    }

    void drawSingle(const PiecePose& pose) const {
        const PlainValue& value = valueOf(pose.look);
        // The walls of a grid join up.
        const bool isSquare = part_.board == BoardKind::grid && isWall(value);
        drawValue(this->canvas, pose.box, isSquare ? 0 : this->cornerOf(pose.box), value, pose.moving,
                  part_.board != BoardKind::stacks);
    }

    bool isFixed(int look) const { return isFlat() && valueOf(look).isFixed; }
    bool isFlat() const { return part_.hasCells() && part_.look != CellLook::bars; }
    bool isHull(int look) const { return look == PlainBoard::carrier && hasHull(plain_, part_); }
    int placeOf(Seat first, Offset cell) const {
        return first.place + cell.row * part_.tallest + cell.column;
    }

    const PlainValue& valueOf(int look) const {
        const auto [found, isNew] = values_.try_emplace(look);
        if (isNew) {
            found->second = plain_.valueOf(look);
            if (const std::optional<Place>& place = plain_.place) {
                this->canvas.requireGlyphs({labelOf(found->second), *place}, Face::bold);
            }
        }
        return found->second;
    }

    const PlainBoard& plain_;
    const PlainPart& part_;
    mutable std::unordered_map<int, PlainValue> values_;
};

PartKind sized(PartKind kind, double width, double height) {
    kind.size = {width, height};
    return kind;
}

/// A long row winds where that makes its cells clearly larger than they are in one line.
PartKind windingRow(const PlainBoard& plain, const PlainPart& row) {
    constexpr int mostLines = 6;
    auto plans = std::make_shared<std::vector<PlacesGround::Plan>>();
    for (int lines = 2; lines <= mostLines && lines * 5 <= row.places.count; ++lines) {
        plans->push_back(PlacesGround::Plan::winding(row.places, lines));
    }
    const PartKind straight = partKind<Dressed<TilesGround>>(rowPlanOf(plain, row), &plain);
    const auto layOut = [&plain, plans, straight](const Site& site) -> std::unique_ptr<Ground> {
        const auto sizeOf = [&](const PlacesGround::Plan& plan) {
            return plan.diameter *
                   std::min(site.area.width / plan.bounds.width, site.area.height / plan.bounds.height);
        };
        const PlacesGround::Plan& best = *std::ranges::max_element(*plans, {}, sizeOf);
        if (sizeOf(best) < 1.3 * site.area.width / best.places.count) {
            return straight.layOut(site);
        }
        return std::make_unique<Dressed<PlacesGround>>(site, best, &plain);
    };
    return {straight.aspect, layOut};
}

PartKind kindOf(const PlainBoard& plain, const PlainPart& structure) {
    const Places& places = structure.places;
    if (structure.board == BoardKind::stacks) {
        const int lanes = std::clamp(structure.mostLifted, 1, mostStackLanes);
        return sized(partKind<Dressed<StacksGround>>({places, structure.tallest, lanes}, &plain),
                     2.2 * places.count, 4);
    }
    if (!structure.homes.empty()) {
        const int members = static_cast<int>(structure.homes.size() / 2);
        return partKind<Dressed<FerryGround>>(
            {places, 2, members, structure.seats, true, structure.hasBridge, hasHull(plain, structure)},
            &plain);
    }
    if (structure.board == BoardKind::places) {
        return partKind<Dressed<PlacesGround>>({places, structure.spots, structure.edges}, &plain);
    }
    if (structure.board == BoardKind::banks) {
        return sized(partKind<Dressed<BanksGround>>(plain.banksOf(structure), &plain), 3.6 * places.count, 4);
    }
    if (structure.board == BoardKind::vessels) {
        return sized(
            vesselsKind(
                {.vessels = places, .capacities = structure.capacities, .movesNameVessels = !plain.place}),
            2.0 * places.count, 4);
    }
    // Only where no move takes more than one piece anywhere, which could not keep together round a bend.
    if (structure.mayWind() && structure.mostLifted <= 1) {
        return windingRow(plain, structure);
    }
    if (isInLine(structure)) {
        const RowGround::Plan row = rowPlanOf(plain, structure);
        return row.hasBars ? sized(partKind<Dressed<BarsGround>>(row, &plain), 0.8 * row.span, 4)
                           : sized(partKind<Dressed<TilesGround>>(row, &plain), row.span, row.lanes + 1.5);
    }
    GridGround::Plan grid{places, structure.tallest, structure.look == CellLook::chess, true};
    if (structure.board == BoardKind::row) {
        grid = {places, places.count > 100 ? 20 : 10};
    }
    return sized(partKind<Dressed<GridGround>>(grid, &plain), grid.columns + 1, grid.rows() + 0.5);
}

}  // namespace

std::unique_ptr<const Board> PlainBoard::board() const {
    std::vector<PartKind> kinds;
    kinds.reserve(parts.size() + 1);
    for (const PlainPart& part : parts) {
        kinds.push_back(kindOf(*this, part));
    }
    const bool hasBars = std::ranges::count(parts, CellLook::bars, &PlainPart::look) > 0;
    const auto looks = [this, hasBars, scale = BarScale(*this)](const Theme& theme, int look) {
        const PlainValue value = valueOf(look);
        return PieceLook{"piece " + value.text, chipOf(theme, value),
                         hasBars ? scale.sizeOf(value.number.value_or(0) / 2) : value.width};
    };
    if (fields.empty()) {
        return std::make_unique<Board>(std::move(kinds), looks);
    }
    const auto slots = [](const Canvas& canvas, Rect area) {
        const Rect strip = area.cutBottom(std::min(canvas.scaled(92), area.height * 0.17));
        return std::vector{area, strip};
    };
    const Sharing sharing{kinds.front().aspect, slots};
    kinds.push_back(fieldsKind(*this));
    return std::make_unique<Board>(std::move(kinds), looks, sharing);
}

}  // namespace reel::plain
