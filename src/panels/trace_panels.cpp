#include "panels/trace_panels.h"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "engine/trace/traced_run.h"
#include "panels/code_rows.h"
#include "panels/pen.h"
#include "support/characters.h"
#include "words/unicode.h"

namespace reel {
namespace {

using Stop = Trace::Stop;

// In ems.
constexpr double linePitch = 1.3;
constexpr double ruleHeight = 0.5;
constexpr double callIndent = 0.6;
// In characters.
constexpr int fewestColumns = 24;
constexpr int mostColumns = 46;
constexpr int variableGap = 2;

constexpr int mostLinesWanted = 12;
constexpr int mostCallsWanted = 6;

int columnsOf(std::string_view text) {
    int columns = 0;
    for (const char32_t code : codePoints(text)) {
        columns += displayWidth(code);
    }
    return columns;
}

/// Null where no line is running, or lines change too fast to follow.
const Stop* runningAt(const TracedRun& run, const Instant& instant) {
    if (instant.event != nullptr) {
        return &run.stopOf(*instant.event);
    }
    if (instant.ended) {
        return &run.lastStop();
    }
    return instant.showsMove() ? &run.stopOfMove(instant.move) : nullptr;
}

/// Halves the indents if they are of four spaces, to leave the board more room.
std::vector<CodeLine> narrowed(std::vector<CodeLine> lines) {
    const auto indentOf = [](const CodeLine& line) {
        const std::size_t indent = textOf(line).find_first_not_of(' ');
        return indent == std::string::npos ? 0 : indent;
    };
    if (std::ranges::count(lines, 2, indentOf) > 0) {
        return lines;
    }
    for (CodeLine& line : lines) {
        if (const std::size_t indent = indentOf(line); indent > 0) {
            line.front().text.erase(0, indent / 2);
        }
    }
    return lines;
}

/// The source, with its running line lit, over the variables.
class SourcePanel : public Panel {
public:
    SourcePanel(const Game& game, Language language)
        : game_(game),
          run_(*game.solution().traced),
          trace_(run_.trace()),
          language_(std::move(language)),
          lines_(narrowed(run_.code())) {
        std::vector<bool> runs(lines_.size() + 1, lines_.size() <= mostLinesWanted);
        for (const Stop& stop : trace_.stops) {
            runs[stop.line] = true;
        }
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            const int length = runs[index + 1] ? columnsOf(textOf(lines_[index])) : 0;
            // One that wraps in any case needs only the width of its longer row.
            columns_ = std::max(columns_, length > mostColumns ? length * 2 / 3 : length);
        }
        columns_ = std::min(columns_, mostColumns);
        const auto [first, last] = longestStretch();
        for (int line = first; line <= last; ++line) {
            rows_ =
                std::min(mostLinesWanted, rows_ + 1 + (columnsOf(textOf(lines_[line - 1])) - 1) / columns_);
        }
        // A second row is not kept for the odd line that could use it.
        const auto crowded = std::ranges::count_if(trace_.variables, [&](const std::string& variables) {
            return std::ssize(variables) + std::ranges::count(variables, '\n') * (variableGap - 1) > columns_;
        });
        variableRows_ = trace_.variables.empty() ? 0 : (crowded * 10 > std::ssize(trace_.variables) ? 2 : 1);
    }

    Needs needs(const Canvas& canvas) const override {
        requireGlyphs(canvas, trace_, trace_.ofCode, Face::mono);
        const double lead = Pen::margins + numberEms(canvas);
        const double letter = Pen::emsOf(canvas, "0", Face::mono);
        return {.width = lead + letter * (columns_ + 0.5),
                .height = Pen::heightFor(0) + linePitch * rows_ + variablesEms() + 0.1,
                .leastWidth = lead + letter * fewestColumns};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        const Stop* running = runningAt(run_, instant);
        // A program that has run to its end stands on no line.
        running = instant.ended && game_.solved() ? nullptr : running;
        const std::string name = std::filesystem::path(trace_.programName).filename();
        pen.heading(name.empty() ? language_.say("trace.program") : name, {},
                    variablesEms() + linePitch * std::min(rows_, 5));
        if (variableRows_ > 0 && pen.body.height >= (variablesEms() + 3 * linePitch) * pen.em) {
            drawVariables(pen, pen.body.cutBottom(variablesEms() * pen.em), running);
        }
        const double gutter = numberEms(canvas) * pen.em;
        const int columns =
            std::max(8, static_cast<int>((pen.body.width - gutter) / pen.widthOf("0", Face::mono)));
        const int room = std::max(1, static_cast<int>(pen.body.height / (linePitch * pen.em)));
        const std::vector<CodeRow> shown =
            window(pen.theme, running != nullptr && running->line > 0 ? *running : restingAt(instant),
                   columns, room);
        const Rows rows = pen.rows(shown.size(), linePitch);
        const int lit = running != nullptr ? running->line - 1 : -1;
        std::vector<CodeRow> litRows;
        if (lit >= 0) {
            const auto first = std::ranges::find(shown, lit, &CodeRow::line) - shown.begin();
            Rect band = rows[static_cast<int>(first)];
            band.height *= static_cast<double>(std::ranges::count(shown, lit, &CodeRow::line));
            pen.light(band);
            litRows =
                rowsOfCode(pen.theme, std::span(lines_).subspan(lit, 1), columns, pen.theme.highlight());
        }
        for (std::size_t index = 0, litIndex = 0; index < shown.size(); ++index) {
            const CodeRow& code = shown[index];
            const bool isLit = std::cmp_equal(code.line, lit);
            const std::string number = std::to_string(code.line + 1);
            Rect row = rows[static_cast<int>(index)];
            const Naming naming = canvas.named("line " + number, row);
            const Rect numberCell = row.cutLeft(gutter).inset(pen.em * 0.3, 0).moved({-pen.em * 0.3, 0});
            if (!code.continues) {
                pen.write({number}, numberCell, isLit ? Face::monoBold : Face::mono,
                          isLit ? pen.theme.accent : pen.theme.muted, Align::right);
            }
            const StyledLine& runs = isLit ? litRows[litIndex++].runs : code.runs;
            canvas.text(runs, {row.x, row.centre().y},
                        canvas.shrunkToFit(runs, {pen.em, Face::mono}, row.width), pen.theme.text);
        }
        const auto visible = static_cast<int>(shown.back().line - shown.front().line + 1);
        pen.scrollbar({rows.area, visible}, static_cast<int>(shown.front().line),
                      static_cast<int>(lines_.size()));
    }

private:
    /// The first and last lines that run in the longest function; without functions, those of the file.
    std::pair<int, int> longestStretch() const {
        std::pair longest{1, 0};
        for (const Stop& stop : trace_.stops) {
            const int first = stop.call >= 0 ? trace_.calls[stop.call].firstLine : 0;
            if (first > 0 && stop.line - first > longest.second - longest.first) {
                longest = {first, stop.line};
            }
        }
        constexpr int fewestLines = 4;
        return longest.second - longest.first < fewestLines - 1
                   ? std::pair(1, static_cast<int>(lines_.size()))
                   : longest;
    }

    double numberEms(const Canvas& canvas) const {
        return Pen::emsOf(canvas, std::to_string(lines_.size()), Face::mono) + 0.7;
    }
    double variablesEms() const { return variableRows_ > 0 ? ruleHeight + linePitch * variableRows_ : 0; }

    /// The stop whose surroundings are shown while no line is lit.
    const Stop& restingAt(const Instant& instant) const {
        return run_.stopOfMove(std::min(game_.moveCount(), instant.hurried ? 1 : instant.move + 1));
    }

    /// The rows to show round a stop. They start where its call does, so that they stand still while it
    /// runs, and go on by half a page where it is longer than that.
    std::vector<CodeRow> window(const Theme& theme, const Stop& stop, int columns, int room) const {
        const auto wrapped = [&](int first, int end) {
            std::vector<CodeRow> rows =
                rowsOfCode(theme, std::span(lines_).subspan(first, end - first), columns);
            for (CodeRow& row : rows) {
                row.line += first;
            }
            return rows;
        };
        const int line = std::max(0, stop.line - 1);
        int top = stop.call >= 0 ? trace_.calls[stop.call].firstLine - 1 : -1;
        // A call that was first seen at this very line may be a generator's, going on.
        if (top < 0 || top > line || textOf(lines_[top]).starts_with("    ")) {
            for (top = line; top > 0 && !lines_[top - 1].empty();) {
                --top;
            }
        }
        const int half = std::max(1, room / 2);
        top += line - top >= room ? ((line - top - room) / half + 1) * half : 0;
        while (top < line && std::ssize(wrapped(top, line + 1)) > room) {
            top = std::min(line, top + half);
        }
        const int end = std::min(static_cast<int>(lines_.size()), top + room);
        std::vector<CodeRow> rows = wrapped(top, end);
        for (; top > 0; --top) {
            const std::vector<CodeRow> before = wrapped(top - 1, top);
            if (std::cmp_greater(rows.size() + before.size(), room)) {
                break;
            }
            rows.insert(rows.begin(), before.begin(), before.end());
        }
        rows.resize(std::min<std::size_t>(rows.size(), room));
        return rows;
    }

    std::vector<std::string> variablesOf(int index) const {
        return index < 0 ? std::vector<std::string>{} : split(trace_.variables[index], '\n');
    }

    /// Those that have just changed stand out. The longest give way where room is short.
    void drawVariables(Pen& pen, Rect area, const Stop* running) const {
        const double y = std::round(area.cutTop(ruleHeight * pen.em).centre().y);
        pen.canvas.line({{area.x, y}, {area.right(), y}}, {pen.theme.hairline(), pen.canvas.lineWidth(2)});
        if (running == nullptr) {
            return;
        }
        std::vector<std::string> variables = variablesOf(running->variables);
        const std::vector<std::string> earlier = variablesOf(running->earlierVariables);
        const double pitch = linePitch * pen.em;
        const auto flow = [&] {
            std::vector<Rect> cells;
            Point next{area.x, area.y};
            for (const std::string& variable : variables) {
                const double width = std::min(area.width, pen.widthOf(variable, Face::monoBold));
                next = next.x + width > area.right() + 0.5 ? Point{area.x, next.y + pitch} : next;
                cells.push_back({next.x, next.y, width, pitch});
                next.x += width + variableGap * pen.widthOf("0", Face::mono);
            }
            return cells;
        };
        std::vector<Rect> cells = flow();
        while (!cells.empty() && cells.back().centre().y > area.bottom()) {
            variables.erase(std::ranges::max_element(variables, {}, &std::string::size));
            cells = flow();
        }
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const std::string& variable = variables[index];
            const bool changed = std::ranges::find(earlier, variable) == earlier.end();
            const Naming name = pen.canvas.named("variable " + variable.substr(0, variable.find(" = ")));
            pen.write({variable}, cells[index], changed ? Face::monoBold : Face::mono,
                      changed ? pen.theme.accent : pen.theme.text);
        }
    }

    const Game& game_;
    const TracedRun& run_;
    const Trace& trace_;
    Language language_;
    std::vector<CodeLine> lines_;
    int columns_ = fewestColumns;
    int rows_ = 0;
    int variableRows_ = 0;
};

/// The calls that are open, outermost first. It has the words of Hanoi's own.
class StackPanel : public Panel {
public:
    StackPanel(const Game& game, Language language)
        : run_(*game.solution().traced), trace_(run_.trace()), language_(std::move(language)) {
        for (const Trace::Call& call : trace_.calls) {
            deepest_ = std::max(deepest_, call.depth);
            widest_ = call.text.size() > widest_.size() ? call.text : widest_;
        }
        widest_ = shortened(widest_, mostColumns - 12);
    }

    Needs needs(const Canvas& canvas) const override {
        requireGlyphs(canvas, trace_, trace_.ofCode, Face::mono);
        const int rows = std::min(deepest_, mostCallsWanted);
        const double call = Pen::margins + Pen::emsOf(canvas, widest_, Face::monoBold) + 0.2;
        return {.width = call + (rows - 1) * callIndent + 0.6 +
                         Pen::emsOf(canvas, waitingAt(88).back(), Face::semibold),
                .height = Pen::heightFor(rows),
                .scrolls = deepest_ > rows,
                .leastWidth = call};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        const Stop* running = runningAt(run_, instant);
        const int innermost = running != nullptr ? running->call : -1;
        const int depth = innermost >= 0 ? trace_.calls[innermost].depth : 0;
        pen.heading(language_.say("hanoi.calls.title"),
                    depth > 0 ? Wordings{language_.say("hanoi.calls.depth", {{"depth", depth}})} : Wordings{},
                    linePitch * std::min(deepest_, mostCallsWanted));
        if (instant.ended && depth == 0) {
            pen.write(language_.wordings("hanoi.calls.done"), pen.body, Face::regular, pen.theme.muted,
                      Align::centre);
            return;
        }
        const Rows rows = pen.rows(deepest_);
        const int hidden = std::max(0, depth - rows.count);
        const double spare = pen.body.width - pen.widthOf(widest_, Face::monoBold) -
                             pen.widthOf(waitingAt(88).back(), Face::semibold) - 0.8 * pen.em;
        const double indent = std::clamp(spare / rows.count, 0.0, callIndent * pen.em);
        const bool returns = running != nullptr && running->kind == Stop::Kind::leave;
        const Trace::Call* callee = nullptr;
        int call = innermost;
        for (int index = rows.count - 1; index >= 0; --index) {
            Rect row = rows[index];
            if (index == 0 && instant.hurried) {
                pen.dots({row.x + pen.em / 2, row.centre().y}, {1, 0});
            } else if (hidden + index >= depth) {
                pen.blank(row);
            } else if (index == 0 && hidden > 0 && rows.count > 2) {
                pen.write({language_.say("hanoi.calls.outer", {{"k", hidden + 1}})}, row, Face::regular,
                          pen.theme.muted);
            } else {
                drawCall(pen, row, indent * index, trace_.calls[call], callee, returns);
                callee = &trace_.calls[call];
                call = callee->caller;
            }
        }
    }

private:
    Wordings waitingAt(int line) const {
        return language_.wordings(line > 0 ? "hanoi.calls.waits_at" : "hanoi.calls.waits", {{"line", line}});
    }

    void drawCall(Pen& pen, Rect row, double indent, const Trace::Call& call, const Trace::Call* callee,
                  bool returns) const {
        const bool runs = callee == nullptr;
        if (runs) {
            pen.light(row);
        }
        const Naming name = pen.canvas.named(fmt::format("call {}", call.depth), row);
        row.cutLeft(indent);
        row.cutLeft(pen.write({call.text}, row, runs ? Face::monoBold : Face::mono,
                              runs ? pen.theme.text : pen.theme.muted) +
                    pen.em * 0.5);
        const char* own = returns ? "hanoi.calls.returns" : "hanoi.calls.runs";
        Wordings doing = runs ? language_.wordings(own) : waitingAt(callee->callerLine);
        // One wording for all the rows, whatever their indents.
        if (!runs && pen.widthOf(waitingAt(88).front(), Face::regular) + pen.widthOf(widest_, Face::mono) +
                             (0.5 + callIndent * std::min(deepest_, mostCallsWanted)) * pen.em >
                         pen.body.width) {
            doing = {doing.back()};
        }
        doing.emplace_back();
        pen.write(doing, row, runs ? Face::semibold : Face::regular,
                  runs ? pen.theme.accent : pen.theme.muted, Align::right);
    }

    const TracedRun& run_;
    const Trace& trace_;
    Language language_;
    int deepest_ = 1;
    std::string widest_;
};

}  // namespace

std::unique_ptr<const Panel> makeSourcePanel(const Game& game, const Language& language, const Place& place) {
    if (game.solution().traced->code().empty()) {
        throw InputError(
            place, "the trace has no source for the panel `code` to show",
            R"(start it with {"source": "FILE"}, and keep that file beside it; or drop the panel)");
    }
    return std::make_unique<SourcePanel>(game, language);
}

std::unique_ptr<const Panel> makeStackPanel(const Game& game, const Language& language, const Place& place) {
    if (game.solution().traced->trace().calls.empty()) {
        throw InputError(place, "the trace has no `calls` for the panel `calls` to show", "drop the panel");
    }
    return std::make_unique<StackPanel>(game, language);
}

void requireGlyphs(const Canvas& canvas, const Trace& trace, const Alphabet& alphabet, Face face) {
    for (const auto& [code, offset] : alphabet) {
        Words character{"", {trace.file, offset}};
        appendCharacter(character.text, code);
        canvas.requireGlyphs(character, face);
    }
}

}  // namespace reel
