#include "boards/row.h"

#include <cmath>

namespace reel {

RowGround::RowGround(const Site& site, const Plan& own) : Ground(site, own.cells), plan(own), field(area) {
    lanes.count = snapshot.hasHeadroom ? plan.lanes : 0;
    const double cells = plan.hasBars ? 2.5 : (hasLowLanes() ? lanes.count * 0.5 + 1.25 : lanes.count + 1.5);
    const double tallest = std::min(area.height / cells, canvas.scaled(hasLowLanes() ? 440 : 260));
    // A word gets a wider tile.
    const double forWord = canvas.widthOf(plan.widest, {canvas.scaled(64), Face::bold}) / 0.62;
    pitch = std::min(area.width / plan.span, std::max(tallest, plan.hasBars ? 0 : forWord));
    pitch = pitch > 12 ? std::floor(pitch) : pitch;
    side = std::min(pitch, std::floor(tallest));
    left = std::round(area.centre().x - pitch * plan.span / 2);
    numberSize = std::min({canvas.scaled(36), std::max(pitch * 0.34, canvas.scaled(20)),
                           std::max(area.height * 0.09, std::min(area.height * 0.15, canvas.scaled(30)))});
    field.cutBottom(numberSize * 1.6);
}

/// Like a ruler where cells are narrow: only every so many.
void RowGround::drawNumber(int cell) const {
    const double width = canvas.widthOf(places.label(places.count - 1), {numberSize, Face::bold});
    const int stride = width * 1.2 <= pitch ? 1 : 5 * static_cast<int>(std::ceil(width * 0.3 / pitch));
    const double x = middleOf(cell);
    const bool sticksOut = std::min(x - left, left + pitch * places.count - x) < width / 2;
    if ((cell + places.firstNumber) % stride == 0 && !sticksOut) {
        drawLabel(cell, {x, numbersTop + numberSize * 0.95}, numberSize, uses(cell));
    }
}

TilesGround::TilesGround(const Site& site, const Plan& own) : RowGround(site, own) {
    lanes.pitch = hasLowLanes() ? std::min(side, (field.height - side) / std::max(1, lanes.count)) : side;
    const double middle =
        std::round(std::max(field.centre().y, field.y + lanes.pitch * lanes.count + side / 2));
    numbersTop = middle + side / 2;
    lanes.lowest = middle - (side + lanes.pitch) / 2;
}

void TilesGround::draw() const {
    for (int cell = 0; cell < places.count; ++cell) {
        const Naming name = canvas.named(places.name(cell), roomOf(cell));
        const double line = std::min(canvas.lineWidth(2), side * 0.04);
        canvas.add(Box{roomOf(cell).inset(side * 0.03 + line / 2), side * 0.14, theme.square(),
                       Stroke{theme.board, line}});
        drawNumber(cell);
    }
}

BarsGround::BarsGround(const Site& site, const Plan& own) : RowGround(site, own), width_(pitch * 0.78) {
    const double wanted = std::max(field.height * 0.058, std::min(field.height * 0.11, canvas.scaled(26)));
    const double fitted =
        canvas.shrunkToFit(plan.widest, {std::min(canvas.scaled(44), wanted), Face::bold}, width_).size;
    valueSize_ = isLegible(canvas, fitted) ? fitted : 0;
    band_ = std::round(valueSize_ * 1.35);
    lanes.pitch = band_ + std::min(canvas.scaled(22), field.height * 0.035);
    lanes.lowest = field.cutTop(lanes.pitch * lanes.count).bottom() - lanes.pitch / 2;
    numbersTop = field.bottom();
    field.cutTop(band_ + canvas.lineWidth(4));
    field.cutBottom(canvas.lineWidth(6));
    zero_ = std::round(field.bottom() - plan.belowZero * field.height);
}

Rect BarsGround::roomOf(int cell) const {
    const double top = lanes.lowest + lanes.pitch / 2;
    return {left + pitch * cell, top, pitch, numbersTop - top};
}

Rect BarsGround::boxOf(int look, Seat seat) const {
    const double size = lookOf(look).size;
    const double height = std::max(canvas.lineWidth(4), std::round(std::abs(size) * field.height));
    return {middleOf(seat.place) - width_ / 2, zero_ - band_ - (size < 0 ? 0 : height), width_,
            band_ + height};
}

void BarsGround::draw() const {
    const double thickness = canvas.lineWidth(6);
    const auto footUnder = [&](int cell) { return Rect{left + pitch * cell, zero_, pitch, thickness}; };
    // To a mark, a cell is as tall as its bar.
    std::vector<Rect> rooms(places.count);
    for (int cell = 0; cell < places.count; ++cell) {
        rooms[cell] = footUnder(cell).joined(Rect::around(footOf(cell), 0, 0));
    }
    for (const Layout* layout : {&snapshot.before, &snapshot.after}) {
        for (const Layout::Piece& piece : layout->parts[part].pieces) {
            const Rect bar = boxOf(piece.look, {piece.place}).inset(0, -canvas.lineWidth(4) / 2);
            rooms[piece.place] = rooms[piece.place].joined(bar);
        }
    }
    for (int cell = 0; cell < places.count; ++cell) {
        const Naming name = canvas.named(places.name(cell), rooms[cell]);
        canvas.add(Box{footUnder(cell).inset(pitch * 0.05, 0), thickness / 2,
                       uses(cell) ? theme.accent : theme.board});
        drawNumber(cell);
    }
}

void BarsGround::drawPiece(const PiecePose& pose) const {
    const Chip& own = lookOf(pose.look).chip;
    const bool isPlain = plan.colours > std::ssize(theme.pieces);
    const Chip chip = isPlain ? Chip::numbered(theme, pose.moving ? 3 : 2) : own;
    Rect box = pose.box;
    const double scale = std::min(1.0, box.width / width_);
    const Rect band = box.cutTop(std::min(band_ * scale, box.height * 0.95));
    if (isLegible(canvas, valueSize_ * scale)) {
        canvas.text(own.label, band.centre(), {valueSize_ * scale, Face::bold}, theme.text, Align::centre);
    }
    const double line = std::min({canvas.lineWidth(pose.moving ? 5 : 2), box.width * 0.16, box.height / 2});
    canvas.add(Box{box.inset(line / 2), std::min({canvas.scaled(10), box.width * 0.14, box.height / 2}),
                   chip.fill, Stroke{pose.moving ? theme.text : chip.edge, line}});
}

}  // namespace reel
