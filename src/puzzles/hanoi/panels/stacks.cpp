#include <fmt/format.h>

#include "puzzles/hanoi/panels/panels.h"

namespace reel::hanoi {
namespace {

// In ems.
constexpr double cellPitch = 1.55;
constexpr double rowPitch = 1.75;

/// Each peg as a buffer of n cells, filled from the left.
class StacksPanel : public Panel {
public:
    StacksPanel(const Game& game, Language language)
        : game_(game), towers_(game.rules<Towers>()), language_(std::move(language)) {}

    Needs needs(const Canvas& canvas) const override {
        const double row = labelEms(canvas) + cellPitch * std::min(towers_.n, 10) + topEms(canvas);
        return {.width = Pen::margins + std::max(row + 0.1, 13.0),
                .height = Pen::heightFor(0) + rowPitch * towers_.pegs};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        State position = game_.stateAfter(instant.movesMade());
        std::optional<Move> move;
        Wordings note;
        const bool flying = instant.showsMove() && !instant.isChoosing() && instant.progress < 1;
        if (instant.showsMove() && !instant.isChoosing()) {
            const Step step = game_.step(instant.move);
            move = step.move;
            note = {fmt::format("push({}, pop({}))", towers_.label(move->to), towers_.label(move->from))};
            // A disk in flight is in no buffer.
            position[diskOf(step) - 1] = flying ? -1 : move->to;
        }
        const int pegs = towers_.pegs;
        pen.heading(language_.say("hanoi.stacks.title"), note, 1.4 * pegs);
        const Rows rows = pen.rows(pegs);
        const int first = rows.firstAround(move ? move->to : 0, pegs);
        pen.scrollbar(rows, first, pegs);
        const double besideCells = pen.body.width - cellPitch * pen.em * std::min(towers_.n, 4);
        const double labelWidth =
            std::min(labelEms(canvas) * pen.em, std::max(pen.body.width * 0.35, besideCells));
        const double topWidth = topEms(canvas) * pen.em;
        const bool namesTops =
            pen.body.width - labelWidth - topWidth >= cellPitch * pen.em * std::min(towers_.n, 4);
        for (int peg = first; peg < first + rows.count; ++peg) {
            Rect row = rows[peg - first];
            const Naming name = canvas.named("stack " + towers_.label(peg), row);
            const bool used = move && (peg == move->from || peg == move->to);
            pen.write({towers_.label(peg)}, row.cutLeft(labelWidth), Face::bold,
                      used ? pen.theme.accent : pen.theme.muted);
            if (namesTops) {
                pen.write({topText(topOf(position, peg))}, row.cutRight(topWidth), Face::regular,
                          used ? pen.theme.text : pen.theme.muted, Align::right);
            }
            drawBuffer(pen, row, stackOf(position, peg), flying && move && peg == move->to);
        }
    }

private:
    std::string topText(int disk) const {
        return language_.say(disk == 0 ? "hanoi.stacks.empty" : "hanoi.stacks.top", {{"disk", disk}});
    }

    double topEms(const Canvas& canvas) const {
        return Pen::emsOf(canvas, topText(towers_.n < 10 ? 8 : 88), Face::regular) + 0.6;
    }

    double labelEms(const Canvas& canvas) const {
        double widest = 0;
        for (const Words& label : towers_.places.labels) {
            widest = std::max(widest, Pen::emsOf(canvas, label.text, Face::bold));
        }
        return widest + 0.5;
    }

    /// A buffer that is too long loses its bottom, since the top is where things happen.
    void drawBuffer(Pen& pen, Rect row, const std::vector<int>& disks, bool awaitsDisk) const {
        const int cells = std::clamp(static_cast<int>(row.width / (cellPitch * pen.em) + 0.01), 1, towers_.n);
        const double pitch = std::min(row.width / cells, 2.4 * pen.em);
        const int height = static_cast<int>(disks.size());
        const int hidden = std::max(0, height + (awaitsDisk ? 1 : 0) - cells);
        for (int level = hidden; level < hidden + cells; ++level) {
            const Rect cell = Rect::around(row.cutLeft(pitch).centre(), pitch - pen.em * 0.12,
                                           std::min(row.height - pen.em * 0.14, pen.em * 1.5));
            if (level == hidden && hidden > 0) {
                pen.dots(cell.centre(), {1, 0});
            } else if (level < height) {
                pen.chip(cell, Chip::numbered(pen.theme, disks[level]));
                if (level == height - 1) {
                    const double line = pen.canvas.lineWidth(4);
                    pen.canvas.add(
                        Box{cell.inset(line / 2), pen.em * 0.33, std::nullopt, Stroke{pen.theme.text, line}});
                }
            } else {
                const double line = pen.canvas.lineWidth(2);
                const Stroke edge = awaitsDisk && level == height
                                        ? Stroke{pen.theme.accent, line, Stroke::Dash::dashed}
                                        : Stroke{pen.theme.board, pen.canvas.lineWidth(1)};
                pen.canvas.add(Box{cell.inset(line / 2), pen.em * 0.35, std::nullopt, edge});
            }
        }
    }

    const Game& game_;
    const Towers& towers_;
    Language language_;
};

}  // namespace

std::unique_ptr<const Panel> makeStacksPanel(const Game& game, const Language& language,
                                             const Place& /*place*/) {
    return std::make_unique<StacksPanel>(game, language);
}

}  // namespace reel::hanoi
