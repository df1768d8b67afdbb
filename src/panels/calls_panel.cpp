#include <fmt/format.h>

#include "panels/pen.h"
#include "panels/program_panels.h"

namespace reel {
namespace {

// In ems.
constexpr double callIndent = 0.6;
constexpr double pipPitch = 0.55;
constexpr double widestCall = 20.5;

/// The outer calls of a solver last long enough to be read while the clip hurries.
constexpr std::size_t steadyCalls = 3;

using Stack = std::vector<const OpenCall*>;

Stack stackOf(const Beat& beat) {
    Stack stack(beat.call ? beat.call->depth : 0);
    for (const OpenCall* call = beat.call.get(); call != nullptr; call = call->caller) {
        stack[call->depth - 1] = call;
    }
    return stack;
}

class CallsPanel : public Panel {
public:
    CallsPanel(const Game& game, Language language)
        : game_(game), board_(game.rules().board()), language_(std::move(language)) {
        for (const Beat& beat : game.program().samples(game)) {
            for (const OpenCall* call : stackOf(beat)) {
                deepest_ = std::max(deepest_, call->depth);
                widest_ = call->text.front().size() > widest_.size() ? call->text.front() : widest_;
                mostParts_ = std::max(mostParts_, game.stepping().isPlain() ? call->parts : 0);
                hasPieces_ = hasPieces_ || call->piece;
            }
        }
    }

    bool isEmpty() const { return deepest_ == 0; }

    Needs needs(const Canvas& canvas) const override {
        requireGlyphs(canvas, game_.program().charactersOfCode, Face::mono);
        const double call =
            Pen::margins + std::min(widestCall, Pen::emsOf(canvas, widest_, Face::monoBold)) + 0.2;
        const double lead = hasPieces_ ? Pen::chipWidth + 0.3 : (rowsWanted() - 1) * callIndent;
        const Wordings waiting = waitingAt(hasPieces_ ? 8 : 88);
        const double doing =
            mostParts_ > 0
                ? mostParts_ * pipPitch
                : Pen::emsOf(canvas, hasPieces_ ? waiting.front() : waiting.back(), Face::semibold);
        return {.width = call + lead + 0.6 + doing,
                .height = Pen::heightFor(rowsWanted()),
                .scrolls = deepest_ > 5,
                .leastWidth = hasPieces_ ? 0 : call};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        const bool isPaused = instant.hurried || instant.opening;
        const Beat beat = isPaused ? steadyAt(instant) : game_.standingAt(instant);
        Stack stack = stackOf(beat);
        Wordings note;
        if (!isPaused && !stack.empty()) {
            note = {language_.say("hanoi.calls.depth", {{"depth", stack.size()}})};
        }
        pen.heading(language_.say("hanoi.calls.title"), note, 1.3 * std::min(deepest_, 4));
        if (instant.ended && stack.empty()) {
            pen.write(language_.wordings("hanoi.calls.done"), pen.body, Face::regular, pen.theme.muted,
                      Align::centre);
            return;
        }
        const Rows rows = pen.rows(deepest_);
        if (isPaused) {
            stack.resize(std::min(
                {stack.size(), instant.hurried ? steadyCalls : 1, static_cast<std::size_t>(rows.count)}));
        }
        int hidden = std::max(0, static_cast<int>(stack.size()) - rows.count);
        for (const Sought& each : canvas.sought("call")) {
            // The first row stands for the calls that are hidden, and for its own.
            const int own = rows.count > 2 ? 1 : 0;
            hidden =
                static_cast<int>(std::min<Count>(hidden, each.first - std::min<Count>(each.first, 1 + own)));
        }
        for (int index = 0; index < rows.count; ++index) {
            const std::size_t depth = hidden + index;
            Rect row = rows[index];
            if (index == 0 && hidden > 0 && rows.count > 2) {
                pen.dots(row.cutLeft((hasPieces_ ? Pen::chipWidth : 0.5) * pen.em).centre(), {0, 1});
                row.cutLeft(pen.em * 0.5);
                pen.write({language_.say("hanoi.calls.outer", {{"k", hidden + 1}})}, row, Face::regular,
                          pen.theme.muted);
            } else if (depth < stack.size()) {
                const OpenCall* callee = depth + 1 < stack.size() ? stack[depth + 1] : nullptr;
                drawCall(pen, row, indentOf(pen, rows) * index, *stack[depth], callee,
                         isPaused ? Wordings{} : doingOf(beat, instant));
            } else if (instant.hurried && depth == stack.size()) {
                pen.dots({row.x + Pen::chipWidth * pen.em / 2, row.centre().y}, {0, 1});
            } else {
                pen.blank(row);
            }
        }
    }

private:
    int rowsWanted() const { return std::min(deepest_, hasPieces_ ? 11 : 6); }

    /// Where no beat is shown, the calls that are known to last: those of a plan whose moves are counted.
    Beat steadyAt(const Instant& instant) const {
        // Where each call is a step, none is open before the first.
        const bool isUnstarted = instant.move == 0 && game_.stepping().detail != Detail::moves;
        if (!hasPieces_ || isUnstarted) {
            return {};
        }
        return game_.program().follow(
            game_, std::min(game_.moveCount(), instant.opening ? instant.move + 1 : instant.move));
    }

    Wordings waitingAt(int line) const {
        const bool isNumbered =
            line > 0 && (game_.program().file || game_.stepping().detail != Detail::moves);
        return language_.wordings(isNumbered ? "hanoi.calls.waits_at" : "hanoi.calls.waits",
                                  {{"line", line}});
    }

    /// Of the innermost call.
    Wordings doingOf(const Beat& beat, const Instant& instant) const {
        if (beat.fails) {
            return language_.wordings("trace.fails");
        }
        if (instant.ended && game_.program().ending.isCutShort()) {
            return language_.wordings("trace.halts");
        }
        if (beat.kind == Beat::Kind::block) {
            return language_.wordings("pages.moves", {{"k", beat.moves}});
        }
        if (mostParts_ > 0) {
            return {""};
        }
        return language_.wordings(beat.kind == Beat::Kind::leave ? "hanoi.calls.returns"
                                                                 : "hanoi.calls.runs");
    }

    /// Calls that have no pieces to tell them apart step to the right.
    double indentOf(const Pen& pen, const Rows& rows) const {
        const double spare = pen.body.width - pen.widthOf(widest_, Face::monoBold) -
                             pen.widthOf(waitingAt(88).back(), Face::semibold) - 0.8 * pen.em;
        return hasPieces_ ? 0 : std::clamp(spare / rows.count, 0.0, callIndent * pen.em);
    }

    /// `doing` is empty where no call is seen to run.
    void drawCall(Pen& pen, Rect row, double indent, const OpenCall& call, const OpenCall* callee,
                  Wordings doing) const {
        const bool runs = callee == nullptr && !doing.empty();
        if (runs) {
            pen.light(row);
        }
        const Naming name = pen.canvas.named(fmt::format("call {}", call.depth), row);
        row.cutLeft(indent);
        if (call.piece) {
            pen.leadingChip(row, *call.piece > 0 ? board_->chipOf(pen.theme, *call.piece)
                                                 : Chip{"0", pen.theme.panel, pen.theme.board});
        }
        const bool isFaint = callee != nullptr && call.parts == 0;
        row.cutLeft(pen.write(call.text, row, runs ? Face::monoBold : Face::mono,
                              isFaint ? pen.theme.muted : pen.theme.text));
        if (callee != nullptr && call.parts > 0) {
            drawPips(pen, row, call.parts, callee->part);
            return;
        }
        if (callee != nullptr) {
            doing = waitingAt(callee->callerLine);
            // One wording for all the rows, whatever their indents.
            const double lead = hasPieces_ ? Pen::chipWidth + 1 : 0.5 + callIndent * rowsWanted();
            if (pen.widthOf(waitingAt(hasPieces_ ? 8 : 88).front(), Face::regular) +
                    pen.widthOf(widest_, Face::mono) + lead * pen.em >
                pen.body.width) {
                doing = {doing.back()};
            }
        }
        row.cutLeft(pen.em * 0.5);
        doing.emplace_back();
        pen.write(doing, row, runs ? Face::semibold : Face::regular,
                  runs ? pen.theme.accent : pen.theme.muted, Align::right);
    }

    /// One for each part of a call, filled up to the one that it has reached.
    static void drawPips(Pen& pen, Rect row, int parts, int reached) {
        if (row.width < (parts * pipPitch + 0.3) * pen.em) {
            return;
        }
        for (int part = parts - 1; part >= 0; --part) {
            const Colour colour = part == reached ? pen.theme.accent : pen.theme.muted;
            pen.canvas.circle(
                row.cutRight(pipPitch * pen.em).centre(), pen.em * (part == reached ? 0.19 : 0.13),
                part <= reached ? colour : pen.theme.panel, Stroke{colour, pen.canvas.lineWidth(2)});
        }
    }

    const Game& game_;
    std::unique_ptr<const Board> board_;
    Language language_;
    int deepest_ = 0;
    int mostParts_ = 0;
    bool hasPieces_ = false;
    std::string widest_;
};

}  // namespace

std::unique_ptr<const Panel> makeCallsPanel(const Game& game, const Language& language, const Place& place) {
    auto panel = std::make_unique<CallsPanel>(game, language);
    if (panel->isEmpty() && game.program().file) {
        throw InputError(place, "the trace has no `calls` for the panel `calls` to show", "drop the panel");
    }
    return panel;
}

}  // namespace reel
