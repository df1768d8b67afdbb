#include <cmath>

#include "panels/moves_panel.h"
#include "picture/icons.h"
#include "puzzles/stones/panels/panels.h"
#include "puzzles/stones/pieces.h"
#include "puzzles/stones/track.h"

namespace reel::stones {
namespace {

constexpr double leastRowPitch = 1.05;

/// Where the squares stand across the panel.
struct Squares {
    double first = 0;
    double pitch = 0;

    double x(int square) const { return first + square * pitch; }
};

/// The rows so far, oldest first, each stone under its square.
class HistoryPanel : public Panel {
public:
    explicit HistoryPanel(const Game& game) : game_(game), squares_(game.summary().places.count) {}

    Needs needs(const Canvas& canvas) const override {
        const double gutter = countColumnEms(canvas, game_.moveCount()) + 1;
        return {.width = 2 * gutter + std::clamp(squares_ * 0.9, 9.0, 22.0),
                .height = 1 + 1.15 * static_cast<double>(std::clamp<Count>(game_.moveCount() + 1, 3, 16)),
                .scrolls = true,
                .underBoard = true,
                .boardInset = gutter,
                .wholeList = wholeListExtents(game_.moveCount() + 1,
                                              {gutter + std::max(squares_, 7) * 1.0, leastRowPitch}, 1)};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        const double numberWidth = countColumnEms(canvas, game_.moveCount()) * slot.em;
        Slot used = slot;
        const std::optional<Squares> aligned = underTheSquares(canvas, slot, numberWidth);
        if (aligned) {
            const double spare =
                aligned->x(0) - aligned->pitch / 2 - numberWidth - slot.em * 1.3 - slot.frame.x;
            used.frame = slot.frame.inset(std::max(0.0, std::floor(spare)), 0);
        }
        Pen pen(canvas, used);
        const std::vector<Rect> rows = listRows(pen, game_.moveCount() + 1, slot.columns, leastRowPitch);
        const Count made = instant.movesMade();
        int index = 0;
        // The row of the move in flight is already scrolled in, so the list moves only once for each move.
        for (const std::optional<Count> move : scrolledItems(rows.size(), 0, game_.moveCount(), instant.move,
                                                             instant.hurried, canvas.sought("row"))) {
            Rect row = rows[index++];
            Rect field = row;
            field.cutLeft(numberWidth + pen.em * 0.2);
            const double pitch = field.width / squares_;
            const Squares columns = aligned.value_or(Squares{field.x + pitch / 2, pitch});
            if (row.y == rows.front().y) {
                const auto count = std::ranges::count(rows, row.x, &Rect::x);
                drawSquares(pen, columns, {row.x, row.y, row.width, row.height * static_cast<double>(count)});
            }
            if (!move) {
                pen.dots({(columns.x(0) + columns.x(squares_ - 1)) / 2, row.centre().y}, {0, 1});
                continue;
            }
            const bool current = instant.showsMove() && *move == instant.move;
            if (current) {
                pen.light(row);
            }
            const Naming name = canvas.named("row " + std::to_string(*move), row);
            pen.write({shortCount(*move)}, row.cutLeft(numberWidth), current ? Face::bold : Face::regular,
                      current ? pen.theme.accent : pen.theme.muted, Align::right);
            if (*move > made) {
                pen.blank({field.x + pen.em * 0.3, row.y, field.width - pen.em * 0.3, row.height});
            } else {
                drawRow(pen, columns, row, *move, !instant.hurried);
            }
        }
    }

private:
    std::optional<Squares> underTheSquares(const Canvas& canvas, const Slot& slot, double numberWidth) const {
        Rect field = slot.frame.inset(slot.em * Pen::margins / 2, 0);
        field.cutLeft(numberWidth + slot.em * 0.2);
        const Track track(canvas, slot.board, squares_, game_.rules<Swap>().look, slot.hasHeadroom, false);
        const bool under =
            track.at(-0.45).x >= field.x - 1 && track.at(squares_ - 0.55).x <= field.right() + 1;
        if (!under || track.isWinding() || slot.columns > 1) {
            return std::nullopt;
        }
        return Squares{track.at(0).x, track.at(1).x - track.at(0).x};
    }

    /// Each square goes on downwards as a stripe.
    void drawSquares(Pen& pen, const Squares& columns, Rect area) const {
        for (int square = 0; square < squares_ && columns.pitch > pen.em; ++square) {
            pen.canvas.add(
                Box{Rect::around({columns.x(square), area.centre().y}, columns.pitch * 0.92, area.height),
                    pen.em * 0.25, mix(pen.theme.panel, pen.theme.board, 0.12)});
        }
    }

    void drawRow(Pen& pen, const Squares& columns, Rect area, Count move, bool withMove) const {
        const Theme& theme = pen.theme;
        const State row = game_.stateAfter(move);
        const double y = pen.canvas.snap(area.centre().y);
        // An arrowhead needs room between two stones.
        const bool arrows = columns.pitch > pen.em * 0.8;
        const double radius = std::min(area.height * 0.42, columns.pitch * (arrows ? 0.33 : 0.43));
        const double line = std::min(pen.canvas.lineWidth(2), radius * 0.35);
        if (move > 0 && withMove && arrows) {
            // From the square that was left, behind any stone that was jumped.
            const Move made = game_.step(move).move;
            const double end = columns.x(made.to) + (made.to > made.from ? -1 : 1) * (radius + 2 * line);
            drawArrow(pen.canvas, {{columns.x(made.from), y}, {end, y}}, radius * 0.5,
                      {made.undo ? theme.bad : theme.accent, line * 1.3,
                       made.undo ? Stroke::Dash::dashed : Stroke::Dash::solid});
        }
        for (int square = 0; square < squares_; ++square) {
            const Point centre{columns.x(square), y};
            if (const int side = row[square]; side != gap) {
                const Naming name = pen.canvas.named(nameOf(side));
                pen.canvas.circle(centre, radius - line / 2, fillOf(theme, side),
                                  Stroke{edgeOf(theme, side), line});
            } else {
                pen.canvas.circle(centre, radius * 0.3, theme.accent);
            }
        }
    }

    const Game& game_;
    int squares_;
};

}  // namespace

std::unique_ptr<const Panel> makeHistoryPanel(const Game& game, const Language& /*language*/,
                                              const Place& /*place*/) {
    return std::make_unique<HistoryPanel>(game);
}

}  // namespace reel::stones
