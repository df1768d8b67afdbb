#include <fmt/format.h>

#include <bit>

#include "puzzles/hanoi/panels/panels.h"

namespace reel::hanoi {
namespace {

/// The outer calls last long enough to be read while the clip hurries.
constexpr std::size_t steadyCalls = 3;
constexpr double pipPitch = 0.55;

/// The calls that are open, outermost first.
class CallsPanel : public Panel {
public:
    CallsPanel(const Game& game, Language language)
        : towers_(game.rules<Towers>()), recursion_(*recursionOf(game)), language_(std::move(language)) {
        for (const Task& task : recursion_.tasks()) {
            deepest_ = std::max(deepest_, depthOf(task));
        }
    }

    Needs needs(const Canvas& canvas) const override {
        const std::string widest = wordingsOf({1, towers_.n, towers_.longestMove(), 1}).front();
        const int parts = towers_.rule == Rule::classic ? 3 : 5;
        return {.width = Pen::margins + Pen::chipWidth + 1.1 + parts * pipPitch +
                         Pen::emsOf(canvas, widest, Face::monoBold),
                .height = Pen::heightFor(std::min(deepest_, 11)),
                .scrolls = deepest_ > 5};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        std::vector<Call> calls;
        if (!instant.ended) {
            calls = recursion_.callsAt(instant.opening ? instant.move + 1 : instant.move);
        }
        Wordings note;
        if (instant.showsMove()) {
            note = {language_.say("hanoi.calls.depth", {{"depth", calls.size()}})};
        }
        pen.heading(language_.say("hanoi.calls.title"), note, 1.3 * std::min(deepest_, 4));
        if (instant.ended) {
            pen.write(language_.wordings("hanoi.calls.done"), pen.body, Face::regular, pen.theme.muted,
                      Align::centre);
            return;
        }
        const Rows rows = pen.rows(deepest_);
        if (!instant.showsMove()) {
            calls.resize(std::min(
                {calls.size(), instant.hurried ? steadyCalls : 1, static_cast<std::size_t>(rows.count)}));
        }
        const int hidden = std::max(0, static_cast<int>(calls.size()) - rows.count);
        for (int index = 0; index < rows.count; ++index) {
            const std::size_t depth = hidden + index;
            if (index == 0 && hidden > 0 && rows.count > 2) {
                drawOuterCalls(pen, rows[index], hidden + 1);
            } else if (depth < calls.size()) {
                drawCall(pen, rows[index], calls, depth, instant.showsMove());
            } else if (instant.hurried && depth == calls.size()) {
                pen.dots({rows.area.x + Pen::chipWidth * pen.em / 2, rows[index].centre().y}, {0, 1});
            } else {
                pen.blank(rows[index]);
            }
        }
    }

private:
    int depthOf(const Task& task) const {
        if (task.single || task.disks() == 0) {
            return task.single ? 1 : 0;
        }
        if (std::popcount(task.spares) == 1) {
            return task.disks() + 1;
        }
        const std::vector<Task> parts = recursion_.partsOf(task);
        return 1 + std::max(depthOf(parts[0]), depthOf(parts[1]));
    }

    Wordings wordingsOf(const Task& task) const {
        const std::string pegs = arrowText(towers_, task.move, ", ");
        const std::string brief = arrowText(towers_, task.move, "→");
        if (task.single) {
            return {towers_.pegs > 3 ? fmt::format("move({})", pegs)
                                     : fmt::format("move({}, {})", task.largest, pegs),
                    "move " + brief, brief};
        }
        const std::string via =
            towers_.pegs > 3 ? "" : ", " + towers_.label(thirdPeg(task.move.from, task.move.to));
        return {fmt::format("hanoi({}, {}{})", task.disks(), pegs, via), "hanoi " + brief, brief};
    }

    void drawOuterCalls(Pen& pen, Rect row, int count) const {
        pen.dots(row.cutLeft(Pen::chipWidth * pen.em).centre(), {0, 1});
        row.cutLeft(pen.em * 0.5);
        pen.write({language_.say("hanoi.calls.outer", {{"k", count}})}, row, Face::regular, pen.theme.muted);
    }

    void drawCall(Pen& pen, Rect row, const std::vector<Call>& calls, std::size_t depth, bool running) const {
        const Task& task = calls[depth].task;
        const bool lit = running && task.single;
        if (lit) {
            pen.light(row);
        }
        pen.leadingChip(row, Chip::numbered(pen.theme, task.largest));
        row.cutLeft(pen.write(wordingsOf(task), row, lit ? Face::monoBold : Face::mono, pen.theme.text));
        // A pip for each part of the call, filled up to the one that it has reached.
        const int parts = static_cast<int>(recursion_.partsOf(task).size());
        if (depth + 1 == calls.size() || row.width < (parts * pipPitch + 0.3) * pen.em) {
            return;
        }
        for (int part = parts - 1; part >= 0; --part) {
            const int reached = calls[depth + 1].part;
            const Colour colour = part == reached ? pen.theme.accent : pen.theme.muted;
            pen.canvas.circle(
                row.cutRight(pipPitch * pen.em).centre(), pen.em * (part == reached ? 0.19 : 0.13),
                part <= reached ? colour : pen.theme.panel, Stroke{colour, pen.canvas.lineWidth(2)});
        }
    }

    const Towers& towers_;
    const Recursion& recursion_;
    Language language_;
    int deepest_ = 1;
};

}  // namespace

std::unique_ptr<const Panel> makeCallsPanel(const Game& game, const Language& language,
                                            const Place& /*place*/) {
    return std::make_unique<CallsPanel>(game, language);
}

}  // namespace reel::hanoi
