#include "boards/grid.h"

#include <cmath>

namespace reel {
namespace {

/// The water between two banks, in widths of a bank.
constexpr double riverWidth = 0.7;

double bankLabelSize(const Canvas& canvas, Rect area) {
    return std::min(canvas.scaled(44), area.height * 0.11);
}

}  // namespace

void GlidingBoard::draw(Canvas& canvas, Rect area, const Snapshot& snapshot) const {
    const auto drawAt = [&](int piece, Rect box, bool moving) {
        const Naming name = canvas.namedPiece(nameOf(piece));
        drawPiece(canvas, piece, box, moving);
    };
    drawPlaces(canvas, area, snapshot);
    snapshot.forEachResting(
        [&](int piece, Seat seat) { drawAt(piece, boxOf(canvas, area, seat.place, piece), false); });
    const double eased = ease(snapshot.progress);
    for (const Travel& travel : snapshot.travels) {
        const Seat from = travel.from.value_or(travel.to.value_or(Seat{}));
        const Rect start = boxOf(canvas, area, from.place, travel.piece);
        const Rect end = boxOf(canvas, area, travel.to.value_or(from).place, travel.piece);
        const Point centre = start.centre() + canvas.snap((end.centre() - start.centre()) * eased);
        const Fading fading = canvas.faded(!travel.from ? eased : (travel.to ? 1 : 1 - eased));
        drawAt(travel.piece, Rect::around(centre, start.width, start.height),
               start != end || !travel.from || !travel.to);
    }
    if (!snapshot.step.objection.empty()) {
        const Rect box = boxOf(canvas, area, std::clamp(snapshot.step.move.to, 0, places.count - 1), 1);
        drawNoEntry(canvas, box.centre(), std::min(canvas.scaled(36), box.width * 0.35));
    }
}

void GlidingBoard::drawPiece(Canvas& canvas, int piece, Rect box, bool moving) const {
    drawTile(canvas, box, box.width * 0.14, chipOf(canvas.theme(), piece), moving);
}

Rect GridBoard::squareOf(const Canvas& canvas, Rect area, int place) const {
    const double side = std::floor(std::min(area.width / columns_, area.height / rows()));
    const Point corner = canvas.snap(area.centre() - Point{side * columns_, side * rows()} * 0.5);
    const int row = place / columns_;
    return {corner.x + side * (place % columns_), corner.y + side * row, side, side};
}

Rect GridBoard::boxOf(const Canvas& canvas, Rect area, int place, int /*piece*/) const {
    const Rect square = squareOf(canvas, area, place);
    return square.inset(std::round(square.width * 0.1));
}

void GridBoard::drawPlaces(Canvas& canvas, Rect area, const Snapshot& snapshot) const {
    const Theme& theme = canvas.theme();
    for (int place = 0; place < places.count; ++place) {
        const Naming name = canvas.named(places.name(place));
        const Rect square = squareOf(canvas, area, place);
        const bool dark = chequered_ && (place / columns_ + place % columns_) % 2 == 1;
        const double line = std::min(canvas.lineWidth(2), square.width * 0.04);
        canvas.add(Box{square.inset(square.width * 0.025 + line / 2), square.width * 0.12,
                       dark ? mix(theme.background, theme.board, 0.42) : theme.square(),
                       Stroke{snapshot.usesPlace(place) ? theme.accent : theme.board, line}});
    }
}

Rect BanksBoard::bankOf(const Canvas& canvas, Rect area, int place) const {
    area.cutBottom(bankLabelSize(canvas, area) * 1.55);
    const double width = area.width / (places.count + (places.count - 1) * riverWidth);
    return {area.x + place * width * (1 + riverWidth), area.y, width, area.height};
}

Rect BanksBoard::boxOf(const Canvas& canvas, Rect area, int place, int piece) const {
    const Rect bank = bankOf(canvas, area, place);
    const auto rowsWith = [&](int columns) { return (pieces_ + columns - 1) / columns; };
    const auto sideWith = [&](int columns) {
        return std::min(bank.width / columns, bank.height / rowsWith(columns)) * 0.92;
    };
    int columns = 1;
    for (int other = 2; other <= pieces_; ++other) {
        columns = sideWith(other) > sideWith(columns) ? other : columns;
    }
    const double side = std::min(sideWith(columns), canvas.scaled(220));
    const int row = (piece - 1) / columns;
    const Point offset{(piece - 1) % columns - (columns - 1) / 2.0, row - (rowsWith(columns) - 1) / 2.0};
    return Rect::around(canvas.snap(bank.centre() + offset * side), side * 0.86, side * 0.86);
}

void BanksBoard::drawPlaces(Canvas& canvas, Rect area, const Snapshot& snapshot) const {
    const Theme& theme = canvas.theme();
    const Rect first = bankOf(canvas, area, 0);
    const double size = fitLabels(canvas, bankLabelSize(canvas, area), first.width).size;
    const double radius = std::min(canvas.scaled(24), first.width * 0.1);
    canvas.add(Box{Rect{area.x, area.y, area.width, first.height}.inset(first.width / 2, radius), 0,
                   mix(theme.background, waterColour(theme), 0.55)});
    for (int place = 0; place < places.count; ++place) {
        const Naming name = canvas.named(places.name(place));
        const Rect bank = bankOf(canvas, area, place);
        const double line = canvas.lineWidth(2);
        canvas.add(Box{bank.inset(line / 2), radius, theme.square(), Stroke{theme.board, line}});
        drawLabel(canvas, place, {bank.centre().x, bank.bottom() + size * 0.95}, size,
                  snapshot.usesPlace(place));
    }
}

}  // namespace reel
