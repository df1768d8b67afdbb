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

double GridBoard::numberSize(const Canvas& canvas, Rect area) const {
    const double side = std::min(area.width / (columns_ + 1), area.height / (rows() + 1));
    const double size = std::min({canvas.scaled(36), side * 0.6, std::min(area.width, area.height) * 0.075});
    return numbered_ && isLegible(canvas, size) ? size : 0;
}

Rect GridBoard::squareOf(const Canvas& canvas, Rect area, int place) const {
    const double size = numberSize(canvas, area);
    area.cutTop(size * 1.4);
    area = area.inset(size * 1.7, 0);
    const double side = std::floor(std::min(area.width / columns_, area.height / rows()));
    const Point corner = canvas.snap(area.centre() - Point{side * columns_, side * rows()} * 0.5);
    const int row = place / columns_;
    return {corner.x + side * (place % columns_), corner.y + side * row, side, side};
}

Rect GridBoard::boxOf(const Canvas& canvas, Rect area, int place, int /*piece*/) const {
    const Rect square = squareOf(canvas, area, place);
    return square.inset(std::round(square.width * 0.1));
}

Colour GridBoard::colourOf(const Theme& theme, int place) const {
    const bool dark = chequered_ && (place / columns_ + place % columns_) % 2 == 1;
    return dark ? mix(theme.background, theme.board, 0.42) : theme.square();
}

void GridBoard::drawSquare(Canvas& canvas, Rect square, int place, bool used) const {
    const Theme& theme = canvas.theme();
    const Naming name = canvas.named(places.name(place));
    if (!chequered_) {
        const double line = std::min(canvas.lineWidth(2), square.width * 0.04);
        canvas.add(Box{square.inset(square.width * 0.025 + line / 2), square.width * 0.12,
                       colourOf(theme, place), Stroke{used ? theme.accent : theme.board, line}});
        return;
    }
    const double line = used ? std::min(canvas.lineWidth(6), std::ceil(square.width * 0.06)) : 0;
    canvas.add(Box{square.inset(line / 2), 0, colourOf(theme, place),
                   used ? std::optional(Stroke{theme.accent, line}) : std::nullopt});
}

void GridBoard::drawNumbers(Canvas& canvas, Rect area, const Snapshot& snapshot) const {
    const double size = numberSize(canvas, area);
    const auto write = [&](int index, Point at, Align align, int first, int stride, int count) {
        bool used = false;
        for (int place = first; place < std::min(places.count, first + stride * count); place += stride) {
            used = used || snapshot.usesPlace(place);
        }
        canvas.text(std::to_string(index + places.firstNumber), at, {size, used ? Face::bold : Face::regular},
                    used ? canvas.theme().accent : canvas.theme().muted, align);
    };
    for (int row = 0; row < rows(); ++row) {
        const Rect square = squareOf(canvas, area, row * columns_);
        write(row, {square.x - size * 0.4, square.centre().y}, Align::right, row * columns_, 1, columns_);
    }
    for (int column = 0; column < columns_; ++column) {
        const Rect square = squareOf(canvas, area, column);
        write(column, {square.centre().x, square.y - size * 0.8}, Align::centre, column, columns_, rows());
    }
}

void GridBoard::drawPlaces(Canvas& canvas, Rect area, const Snapshot& snapshot) const {
    for (int first = 0; first < places.count; first += columns_) {
        const int last = std::min(first + columns_, places.count) - 1;
        const Naming row = canvas.named("row " + std::to_string(first / columns_ + places.firstNumber),
                                        squaresOf(canvas, area, first, last));
        for (int place = first; place <= last; ++place) {
            const Rect square = squareOf(canvas, area, place);
            if (first > 0) {
                drawSquare(canvas, square, place, snapshot.usesPlace(place));
                continue;
            }
            // A column's top square stands for it.
            const Naming column =
                canvas.named("column " + std::to_string(place + places.firstNumber),
                             squaresOf(canvas, area, place, place + (rows() - 1) * columns_));
            drawSquare(canvas, square, place, snapshot.usesPlace(place));
        }
    }
    if (chequered_) {
        const Naming name = canvas.named("border");
        const double line = canvas.lineWidth(2);
        canvas.add(Box{squaresOf(canvas, area, 0, rows() * columns_ - 1).inset(line / 2), 0, std::nullopt,
                       Stroke{canvas.theme().board, line}});
    }
    if (numberSize(canvas, area) > 0) {
        const Naming name = canvas.named("numbers");
        drawNumbers(canvas, area, snapshot);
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
