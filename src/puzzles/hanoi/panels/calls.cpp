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
        : towers_(game.rules<Towers>()),
          recursion_(*recursionOf(game)),
          language_(std::move(language)),
          hasEvents_(game.events() != nullptr),
          numbersLines_(game.detail() != Detail::moves) {
        for (const Task& task : recursion_.tasks()) {
            deepest_ = std::max(deepest_, depthOf(task));
        }
    }

    Needs needs(const Canvas& canvas) const override {
        const std::string widest = callText(towers_, {1, towers_.n, towers_.longestMove(), 1}).front();
        const int parts = towers_.rule == Rule::classic ? 3 : 5;
        const double state =
            hasEvents_ ? Pen::emsOf(canvas, waitingAt(8).front(), Face::regular) : parts * pipPitch;
        return {
            .width = Pen::margins + Pen::chipWidth + 1.1 + state + Pen::emsOf(canvas, widest, Face::monoBold),
            .height = Pen::heightFor(std::min(deepest_, 11)),
            .scrolls = deepest_ > 5};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        if (instant.event != nullptr) {
            drawEvent(pen, *instant.event);
            return;
        }
        std::vector<Call> calls;
        // Where each call is a step, none is open before the first.
        const bool isUnstarted = numbersLines_ && instant.opening && instant.move == 0;
        if (!instant.ended && !isUnstarted) {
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

    /// The calls that an event has open, each with what it is doing.
    void drawEvent(Pen& pen, const Event& event) const {
        std::vector<const OpenCall*> calls;
        for (const OpenCall* call = event.call.get(); call != nullptr; call = call->caller.get()) {
            calls.insert(calls.begin(), call);
        }
        pen.heading(language_.say("hanoi.calls.title"),
                    {language_.say("hanoi.calls.depth", {{"depth", calls.size()}})},
                    1.3 * std::min(deepest_, 4));
        const Rows rows = pen.rows(deepest_);
        const int hidden = std::max(0, static_cast<int>(calls.size()) - rows.count);
        for (int index = 0; index < rows.count; ++index) {
            const std::size_t depth = hidden + index;
            Rect row = rows[index];
            if (index == 0 && hidden > 0 && rows.count > 2) {
                drawOuterCalls(pen, row, hidden + 1);
                continue;
            }
            if (depth >= calls.size()) {
                pen.blank(row);
                continue;
            }
            const bool running = depth + 1 == calls.size();
            if (running) {
                pen.light(row);
            }
            const Naming name = pen.canvas.named(fmt::format("call {}", depth + 1), row);
            const int piece = calls[depth]->piece;
            pen.leadingChip(row, piece > 0 ? Chip::numbered(pen.theme, piece)
                                           : Chip{"0", pen.theme.panel, pen.theme.board});
            row.cutLeft(pen.write(calls[depth]->text, row, running ? Face::monoBold : Face::mono,
                                  running ? pen.theme.text : pen.theme.muted) +
                        pen.em * 0.5);
            Wordings doing = running ? doingOf(event) : waitingAt(calls[depth + 1]->callerLine);
            doing.emplace_back();
            pen.write(doing, row, running ? Face::semibold : Face::regular,
                      running ? pen.theme.accent : pen.theme.muted, Align::right);
        }
    }

    Wordings waitingAt(int line) const {
        return language_.wordings(numbersLines_ ? "hanoi.calls.waits_at" : "hanoi.calls.waits",
                                  {{"line", line + 1}});
    }

    Wordings doingOf(const Event& event) const {
        if (event.kind == Event::Kind::block) {
            return language_.wordings("pages.moves", {{"k", event.moves}});
        }
        return language_.wordings(event.kind == Event::Kind::leave ? "hanoi.calls.returns"
                                                                   : "hanoi.calls.runs");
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
        const Naming name = pen.canvas.named(fmt::format("call {}", depth + 1), row);
        pen.leadingChip(row, Chip::numbered(pen.theme, task.largest));
        row.cutLeft(
            pen.write(callText(towers_, task), row, lit ? Face::monoBold : Face::mono, pen.theme.text));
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
    bool hasEvents_;
    bool numbersLines_;
    int deepest_ = 1;
};

}  // namespace

std::unique_ptr<const Panel> makeCallsPanel(const Game& game, const Language& language,
                                            const Place& /*place*/) {
    return std::make_unique<CallsPanel>(game, language);
}

}  // namespace reel::hanoi
