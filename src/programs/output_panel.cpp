// The panel `output`: what a traced program has printed, as a terminal would show it.
#include "panels/code_rows.h"
#include "panels/pen.h"
#include "panels/program_panels.h"
#include "programs/showing.h"
#include "programs/trace_panels.h"
#include "support/characters.h"
#include "words/unicode.h"

namespace reel::programs {
namespace {

class OutputPanel : public Panel {
public:
    OutputPanel(const Game& game, Language language)
        : game_(game), trace_(*game.program().recorded), language_(std::move(language)), end_(lastStop()) {
        std::set<char32_t> known;
        const std::string_view printed = trace_.printed;
        for (std::size_t index = 0; index < trace_.prints.size() && trace_.prints[index].stop <= end_;
             ++index) {
            const auto [stop, offset] = trace_.prints[index];
            const std::size_t end =
                index + 1 < trace_.prints.size() ? trace_.prints[index + 1].offset : printed.size();
            for (std::size_t at = offset; at < end; at += lines_.back().text.size() + 1) {
                lines_.push_back({stop, printed.substr(at, printed.find('\n', at) - at)});
                measure(lines_.back(), known);
            }
        }
    }

    bool isEmpty() const { return lines_.empty(); }

    Needs needs(const Canvas& canvas) const override {
        constexpr int mostRowsWanted = 8;
        requireGlyphs(canvas, characters_, Face::mono);
        const double letter = Pen::emsOf(canvas, "0", Face::mono);
        const double title = Pen::emsOf(canvas, language_.say("program.output"), Face::semibold);
        return {.width = Pen::margins + std::max(title, letter * (columns_ + 0.5)),
                .height = Pen::heightFor(std::min(rows_, mostRowsWanted)),
                .scrolls = rows_ > 4};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        constexpr int fewestColumns = 8;
        Pen pen(canvas, slot);
        pen.heading(language_.say("program.output"), {}, 1.3 * std::min(rows_, 2));
        const int columns =
            std::max(fewestColumns, static_cast<int>(pen.body.width / pen.widthOf("0", Face::mono)));
        // In a narrow panel, more lines wrap.
        const Rows rows = pen.rows(columns < columns_ ? 2 * static_cast<Count>(rows_) : rows_);
        const int count = linesBy(instant);
        // While hurried, it stands still on its first lines.
        int last = instant.hurried ? std::min(count, rows.count) : count;
        for (const Sought& each : canvas.sought("output")) {
            if (!instant.hurried && each.first + rows.count <= static_cast<Count>(last)) {
                last = static_cast<int>(std::min(each.last, each.first + rows.count - 1));
            }
        }
        const int first = std::max(0, last - rows.count);
        std::vector<CodeLine> lines;
        for (const Line& line : std::span(lines_).subspan(first, last - first)) {
            lines.push_back({{.text = asOnScreen(line.text)}});
        }
        const std::vector<CodeRow> all = rowsOfCode(pen.theme, lines, columns);
        const std::size_t fitting = std::min<std::size_t>(all.size(), rows.count);
        std::span<const CodeRow> shown =
            instant.hurried ? std::span(all).first(fitting) : std::span(all).last(fitting);
        if (instant.hurried && (count > last || all.size() > fitting)) {
            shown = shown.first(fitting - 1);
            pen.dots(rows[rows.count - 1].cutLeft(pen.em).centre(), {0, 1});
        }
        if (instant.showsBeat() && !shown.empty() && last == count) {
            const auto newest =
                static_cast<int>(std::ranges::count(shown, shown.back().line, &CodeRow::line));
            Rect band = rows[static_cast<int>(shown.size()) - newest];
            band.height *= newest;
            pen.light(band);
        }
        int index = 0;
        for (const CodeRow& code : shown) {
            const Rect row = rows[index++];
            const Naming name = canvas.named("output " + std::to_string(first + code.line + 1), row);
            canvas.text(code.runs, {row.x, row.centre().y},
                        canvas.shrunkToFit(code.runs, {pen.em, Face::mono}, row.width), pen.theme.text);
        }
        if (!instant.hurried && !shown.empty()) {
            const int top = first + static_cast<int>(shown.front().line);
            pen.scrollbar({rows.area, last - top}, top, count);
        }
    }

private:
    struct Line {
        int stop = 0;
        std::string_view text;
    };

    /// A call's result is printed once it has returned, so the last picture goes on to the function's next
    /// call.
    int lastStop() const {
        const int last = game_.program().end(game_).stop;
        const Display* display = displayOf(game_);
        if (display == nullptr) {
            return last;
        }
        const auto next = std::ranges::find_if(trace_.heap.frames, [&](const Heap::Frame& frame) {
            return frame.firstStop > last && frame.function == display->names.scope.function;
        });
        return next != trace_.heap.frames.end() ? next->firstStop : static_cast<int>(trace_.stops.size()) - 1;
    }

    void measure(const Line& line, std::set<char32_t>& known) {
        constexpr int mostColumns = 40;
        const std::string text = asOnScreen(line.text);
        const int length = displayWidth(text);
        columns_ = std::max(columns_, std::min(length, mostColumns));
        rows_ += 1 + (length > mostColumns ? length / (mostColumns * 3 / 4) : 0);
        for (const char32_t code : codePoints(text)) {
            if (needsGlyph(code) && known.insert(code).second) {
                characters_.push_back({"", trace_.placeOf(trace_.stops[line.stop].offset, "out")});
                appendCharacter(characters_.back().text, code);
            }
        }
    }

    int linesBy(const Instant& instant) const {
        using Kind = Trace::Stop::Kind;
        int stop = instant.ended ? end_ : stopAt(game_, instant);
        // A line is shown with what it prints.
        if (stop >= 0 && instant.showsBeat() && trace_.stops[stop].kind == Kind::line) {
            while (stop < end_ && trace_.stops[stop + 1].kind == Kind::out) {
                ++stop;
            }
        }
        return static_cast<int>(std::ranges::upper_bound(lines_, stop, {}, &Line::stop) - lines_.begin());
    }

    const Game& game_;
    const Trace& trace_;
    Language language_;
    int end_;
    std::vector<Line> lines_;
    std::vector<Words> characters_;  ///< Beyond ASCII.
    int columns_ = 0;
    int rows_ = 0;
};

}  // namespace

std::unique_ptr<const Panel> makeOutputPanel(const Game& game, const Language& language, const Place& place) {
    auto panel = std::make_unique<OutputPanel>(game, language);
    if (panel->isEmpty()) {
        throw InputError(place, "the program prints nothing for the panel `output` to show",
                         "drop the panel");
    }
    return panel;
}

}  // namespace reel::programs
