#include <cmath>
#include <numeric>
#include <utility>

#include "panels/code_rows.h"
#include "panels/pen.h"
#include "panels/program_panels.h"
#include "support/characters.h"
#include "support/spelling.h"
#include "words/unicode.h"

namespace reel {
namespace {

// In ems.
constexpr double linePitch = 1.3;
constexpr double ruleHeight = 0.5;
constexpr double markerPitch = 1.55;
constexpr double dotsWidth = 0.9;
// In characters.
constexpr int fewestColumns = 24;
constexpr int usualColumns = 46;
constexpr int mostColumns = 56;
constexpr int mostInOneFunction = 52;
constexpr int mostUnderBoard = 66;
constexpr int variableGap = 2;
constexpr int fewestBeside = 18;
// In lines.
constexpr int longestShownWhole = 14;
constexpr int mostLinesWanted = 12;
constexpr int mostWantedOfFunction = 9;
constexpr int mostWantedUnderBoard = 7;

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

/// The pieces of the calls that wait on a line, the innermost first.
std::vector<int> waitingOn(const Beat& beat, int line) {
    std::vector<int> pieces;
    for (const OpenCall* call = beat.call.get(); call != nullptr && call->caller != nullptr;
         call = call->caller) {
        if (const int piece = call->caller->piece.value_or(0); piece > 0 && call->callerLine == line) {
            pieces.push_back(piece);
        }
    }
    return pieces;
}

/// The first and last lines that run in the longest function; without functions, all of them.
std::pair<int, int> longestStretch(const std::vector<Beat>& samples, int lines) {
    constexpr int fewestLines = 4;
    std::pair longest{1, 0};
    for (const Beat& beat : samples) {
        const int first = beat.call ? beat.call->firstLine : 0;
        if (first > 0 && beat.line - first > longest.second - longest.first) {
            longest = {first, beat.line};
        }
    }
    return longest.second - longest.first < fewestLines - 1 ? std::pair(1, lines) : longest;
}

class CodePanel : public Panel {
public:
    CodePanel(const Game& game, Language language)
        : game_(game),
          program_(game.program()),
          board_(game.rules().board()),
          language_(std::move(language)),
          lines_(narrowed(program_.code())) {
        const std::vector<Beat> samples = program_.samples(game);
        measureCode(samples);
        measureVariables(samples);
    }

    Needs needs(const Canvas& canvas) const override {
        requireGlyphs(canvas, program_.charactersOfCode, Face::mono);
        const double lead = Pen::margins + numberEms(canvas);
        const double letter = Pen::emsOf(canvas, "0", Face::mono);
        const double heading = program_.file ? Pen::headingHeight : 0;
        return {.width = lead + letter * (columns_ + 0.5) + markerPitch * markers_,
                .height = 1.1 + heading + linePitch * rows_ + variablesEms(),
                .wraps = true,
                .leastWidth = program_.file ? lead + letter * fewestColumns : 0,
                .flat = isFolded() ? Extent{flatWidth(canvas),
                                            1.1 + linePitch * std::clamp(rows_, 4, mostWantedUnderBoard)}
                                   : Extent{}};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        const Beat beat = game_.standingAt(instant);
        drawFileAndVariables(pen, beat);
        const double gutter = numberEms(canvas) * pen.em;
        const int columns =
            std::max(8, static_cast<int>((pen.body.width - gutter) / pen.widthOf("0", Face::mono)));
        const int room = std::max(1, static_cast<int>(pen.body.height / (linePitch * pen.em)));
        Beat near = beat.line > 0 ? beat : comingAfter(instant);
        const std::vector<Sought> sought = soughtLines(canvas);
        // Of a real program, only one function is listed at a time.
        if (!sought.empty() && std::ranges::count(listingOf(std::max(0, near.line - 1), near.helpedLine - 1),
                                                  sought.back().first - 1) == 0) {
            near = {.line = static_cast<int>(sought.back().first)};
        }
        std::vector<int> listing = listingOf(std::max(0, near.line - 1), near.helpedLine - 1);
        std::erase_if(listing, [&](int index) {
            return isIdle(index) && index != near.line - 1 && displayWidth(textOf(lines_[index])) > columns &&
                   trimmed(textOf(lines_[index])).starts_with('#');
        });
        const std::vector<CodeRow> shown = window(pen.theme, listing, near, sought, columns, room);
        const Rows rows = pen.rows(shown.size(), linePitch);
        const int lit = beat.line - 1;
        std::vector<CodeRow> litRows;
        if (std::ranges::count(shown, lit, &CodeRow::line) > 0) {
            const auto first = std::ranges::find(shown, lit, &CodeRow::line) - shown.begin();
            Rect band = rows[static_cast<int>(first)];
            band.height *= static_cast<double>(std::ranges::count(shown, lit, &CodeRow::line));
            pen.light(band, instant.ended && beat.fails);
            litRows =
                rowsOfCode(pen.theme, std::span(lines_).subspan(lit, 1), columns, pen.theme.highlight());
            for (CodeRow& row : litRows) {
                std::ranges::for_each(row.runs, [](TextRun& run) { run.face = Face::monoBold; });
            }
        }
        for (std::size_t index = 0, litIndex = 0; index < shown.size(); ++index) {
            const CodeRow& code = shown[index];
            const bool isLit = std::cmp_equal(code.line, lit);
            const std::string number = std::to_string(code.line + 1);
            Rect row = rows[static_cast<int>(index)];
            if (!isLit && std::cmp_equal(code.line + 1, beat.helpedLine)) {
                pen.lightFaintly(row);
            }
            const Naming naming = canvas.named("line " + number, row);
            const Rect numberCell = row.cutLeft(gutter).inset(pen.em * 0.3, 0).moved({-pen.em * 0.3, 0});
            if (gutter > 0 && !code.continues) {
                pen.write({number}, numberCell, isLit ? Face::monoBold : Face::mono,
                          isLit ? pen.theme.accent : pen.theme.muted, Align::right);
            }
            const StyledLine& runs = isLit ? litRows[litIndex++].runs : code.runs;
            row.cutLeft(canvas.text(runs, {row.x, row.centre().y},
                                    canvas.shrunkToFit(runs, {pen.em, Face::mono}, row.width),
                                    pen.theme.text) +
                        pen.em * 0.2);
            if (index + 1 == shown.size() || !shown[index + 1].continues) {
                drawMarkers(pen, row, waitingOn(beat, static_cast<int>(code.line) + 1));
            }
        }
        const auto positionOf = [&](const CodeRow& row) {
            return static_cast<int>(std::ranges::find(listing, row.line) - listing.begin());
        };
        pen.scrollbar({rows.area, positionOf(shown.back()) - positionOf(shown.front()) + 1},
                      positionOf(shown.front()), static_cast<int>(listing.size()));
    }

private:
    bool isFolded() const { return !program_.functionOfLine.empty(); }
    /// Of a real program: a line that never runs, and so is not worth a second row.
    bool isIdle(int index) const { return isFolded() && !runs_[index + 1]; }

    /// With no line wrapped, and the variables beside them.
    double flatWidth(const Canvas& canvas) const {
        return Pen::margins + numberEms(canvas) +
               Pen::emsOf(canvas, "0", Face::mono) * (std::max(longest_, usualColumns) + fewestBeside + 3);
    }

    /// They take their room from the pen's: over and under the code, or in a wide panel beside it.
    void drawFileAndVariables(Pen& pen, const Beat& beat) const {
        const std::string file = program_.file.value_or("");
        const std::string title = file.empty() ? language_.say("trace.program") : file;
        const Stroke rule{pen.theme.hairline(), pen.canvas.lineWidth(2)};
        const double spare = pen.body.width - (flatWidth(pen.canvas) - Pen::margins) * pen.em;
        if (isFolded() && spare > -1) {
            Rect side = pen.body.cutRight(
                std::min(pen.body.width * 0.4, spare + fewestBeside * pen.widthOf("0", Face::mono)));
            const double x = std::round(pen.body.cutRight(pen.em * 1.4).x + pen.em * 0.55);
            pen.canvas.line({{x, side.y}, {x, side.bottom()}}, rule);
            pen.write({title}, side.cutTop(linePitch * pen.em), Face::semibold, pen.theme.muted);
            drawVariables(pen, side, beat.variables, true);
            return;
        }
        if (program_.file) {
            pen.heading(title, {}, variablesEms() + linePitch * std::min(rows_, 5));
        }
        if (variableRows_ > 0 &&
            pen.body.height >= (variablesEms() + std::min(rows_, 2) * linePitch) * pen.em) {
            Rect area = pen.body.cutBottom(variablesEms() * pen.em);
            const double y = std::round(area.cutTop(ruleHeight * pen.em).centre().y);
            pen.canvas.line({{area.x, y}, {area.right(), y}}, rule);
            drawVariables(pen, area, beat.variables, false);
        }
    }

    /// The room is for the lines that run, or for all of a short program.
    void measureCode(const std::vector<Beat>& samples) {
        const int count = static_cast<int>(lines_.size());
        runs_.assign(count + 1, count <= longestShownWhole && !isFolded());
        for (const Beat& beat : samples) {
            runs_[beat.line] = true;
            if (beat.call && beat.call->piece) {
                markers_ = std::max(markers_, std::min(2, beat.call->depth - 1));
            }
        }
        // The rest of a statement runs with its first line.
        for (int line = 1, open = 0; line < count && isFolded(); ++line) {
            open = runs_[line] ? std::max(0, open + bracketsOpenedBy(lines_[line - 1])) : 0;
            runs_[line + 1] = runs_[line + 1] || open > 0;
        }
        const int most = isFolded() ? mostInOneFunction : mostColumns;
        for (int line = 1; line <= count; ++line) {
            const int length = runs_[line] ? displayWidth(textOf(lines_[line - 1])) : 0;
            longest_ = std::max(longest_, std::min(length, mostUnderBoard));
            // One that wraps in any case needs only the width of its longer row.
            columns_ = std::max(columns_, length > most ? length * 2 / 3 : length);
        }
        columns_ = std::min(columns_, most);
        const auto rowsOf = [&](const std::vector<int>& listing) {
            return std::accumulate(listing.begin(), listing.end(), 0, [&](int sum, int index) {
                return sum + 1 + (isIdle(index) ? 0 : (displayWidth(textOf(lines_[index])) - 1) / columns_);
            });
        };
        for (int line = 1; line <= count && isFolded(); ++line) {
            rows_ = std::max(rows_, runs_[line] ? rowsOf(listingOf(line - 1)) : 0);
        }
        if (!isFolded()) {
            const auto [first, last] = longestStretch(samples, count);
            std::vector<int> stretch(last - first + 1);
            std::iota(stretch.begin(), stretch.end(), first - 1);
            rows_ = rowsOf(stretch);
        }
        if (isFolded() || rows_ > longestShownWhole) {
            rows_ = std::min(rows_, isFolded() ? mostWantedOfFunction : mostLinesWanted);
        }
    }

    /// A second row is not kept for the odd line that could use it.
    void measureVariables(const std::vector<Beat>& samples) {
        const int room = columns_ + 2 * markers_;
        int crowded = 0;
        int filled = 0;
        for (const Beat& beat : samples) {
            int length = -variableGap;
            for (const Variable& variable : beat.variables) {
                length += displayWidth(variable.text) + variableGap;
            }
            filled += length > 0 ? 1 : 0;
            crowded += length > room ? 1 : 0;
        }
        if (filled > 0) {
            variableRows_ = crowded * 10 > filled ? 2 : 1;
        }
    }

    /// Pseudo-code has numbers only where the steps name its lines.
    double numberEms(const Canvas& canvas) const {
        const bool isNumbered = program_.file || game_.stepping().detail != Detail::moves;
        return isNumbered ? Pen::emsOf(canvas, std::to_string(lines_.size()), Face::mono) + 0.7 : 0;
    }
    double variablesEms() const { return variableRows_ > 0 ? ruleHeight + linePitch * variableRows_ : 0; }

    /// The beat whose surroundings are shown while no line is lit.
    Beat comingAfter(const Instant& instant) const {
        const Count last = game_.moveCount();
        return program_.wordsOf(instant.hurried ? std::min<Count>(last, 1)
                                                : std::min(last, instant.move + 1));
    }

    std::vector<Sought> soughtLines(const Canvas& canvas) const {
        std::vector<Sought> sought = canvas.sought("line");
        std::erase_if(sought,
                      [&](const Sought& each) { return each.first < 1 || each.last > lines_.size(); });
        return sought;
    }

    /// The indices of the lines that belong with one: all of them, or those of its function.
    std::vector<int> listingOf(int line, int helped = -1) const {
        const std::vector<int>& functions = program_.functionOfLine;
        std::vector<int> listing;
        for (int index = 0; index < std::ssize(lines_); ++index) {
            if (functions.empty() || index == line || index == helped ||
                (functions[index] == functions[line] && functions[line] >= 0)) {
                listing.push_back(index);
            }
        }
        return listing;
    }

    /// Where the rows round a beat begin, so that they stand still while its call runs.
    int topFor(const Beat& beat, int line, int room) const {
        // Pseudo-code has no functions to stand still in, and keeps its running line in the middle.
        if (!program_.file || !program_.functionOfLine.empty()) {
            return program_.file ? 0 : std::max(0, line - room / 2);
        }
        int top = beat.call ? beat.call->firstLine - 1 : -1;
        // A call that was first seen at this very line may be a generator's, going on.
        if (top < 0 || top > line || textOf(lines_[top]).starts_with("    ")) {
            for (top = line; top > 0 && !lines_[top - 1].empty();) {
                --top;
            }
        }
        return top;
    }

    /// The rows to show round a beat. They go on by half a page where its call is longer than that.
    std::vector<CodeRow> window(const Theme& theme, const std::vector<int>& listing, const Beat& beat,
                                const std::vector<Sought>& sought, int columns, int room) const {
        const auto wrapped = [&](int first, int end) {
            std::vector<CodeRow> rows;
            for (const int index : std::span(listing).subspan(first, end - first)) {
                std::vector<CodeRow> own = rowsOfCode(theme, std::span(lines_).subspan(index, 1), columns);
                if (own.size() > 1 && isIdle(index) && index != beat.line - 1) {
                    own = {rowsOfCode(theme, std::span(lines_).subspan(index, 1), columns - 1).front()};
                    own.front().runs.back().text += "…";
                }
                for (CodeRow& row : own) {
                    rows.emplace_back(std::move(row)).line = index;
                }
            }
            return rows;
        };
        const auto placeOf = [&](Count number) {
            const auto found = std::ranges::lower_bound(listing, static_cast<int>(number) - 1);
            return static_cast<int>(std::min(found, std::prev(listing.end())) - listing.begin());
        };
        const int line = placeOf(beat.line);
        int top = topFor(beat, line, room);
        const int half = std::max(1, room / 2);
        top += line - top >= room ? ((line - top - room) / half + 1) * half : 0;
        while (top < line && std::ssize(wrapped(top, line + 1)) > room) {
            top = std::min(line, top + half);
        }
        for (const Sought& each : sought) {
            const int first = placeOf(each.first);
            const int last = placeOf(each.last);
            top = std::min(first, std::max(top, last + 1 - room));
            while (top < first && std::ssize(wrapped(top, std::min(last + 1, top + room + 1))) > room) {
                ++top;
            }
        }
        std::vector<CodeRow> rows = wrapped(top, std::min(static_cast<int>(listing.size()), top + room));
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

    /// The innermost stands at the right; dots stand for outer ones that have no room.
    void drawMarkers(Pen& pen, Rect room, const std::vector<int>& pieces) const {
        for (const int& piece : pieces) {
            if (room.width < (markerPitch + (&piece != &pieces.back() ? dotsWidth : 0)) * pen.em) {
                if (room.width >= dotsWidth * pen.em) {
                    pen.dots(room.cutRight(dotsWidth * pen.em).centre(), {1, 0});
                }
                return;
            }
            const Point centre = room.cutRight(markerPitch * pen.em).centre();
            pen.chip(Rect::around(centre, pen.em * 1.45, pen.em * 1.14), board_->chipOf(pen.theme, piece));
        }
    }

    /// Those that have just changed stand out. Where room is short a long one gives way, or else the last.
    static void drawVariables(Pen& pen, Rect area, std::vector<Variable> variables, bool isColumn) {
        constexpr std::size_t longestKept = 16;
        const double pitch = linePitch * pen.em;
        isColumn = isColumn && static_cast<double>(variables.size()) * pitch <= area.height + pitch / 4;
        const auto flow = [&] {
            std::vector<Rect> cells;
            Point next{area.x, area.y};
            for (const Variable& variable : variables) {
                const double width = std::min(area.width, pen.widthOf(variable.text, Face::monoBold));
                next = next.x + width > area.right() + 0.5 ? Point{area.x, next.y + pitch} : next;
                cells.push_back({next.x, next.y, width, pitch});
                next.x += isColumn ? area.width + 1 : width + variableGap * pen.widthOf("0", Face::mono);
            }
            return cells;
        };
        std::vector<Rect> cells = flow();
        while (!cells.empty() && cells.back().bottom() - pitch / 4 > area.bottom()) {
            const auto longest = std::ranges::max_element(
                variables, {}, [](const Variable& each) { return each.text.size(); });
            variables.erase(longest->text.size() > longestKept ? longest : std::prev(variables.end()));
            cells = flow();
        }
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const auto& [text, changed] = variables[index];
            const Naming name = pen.canvas.named(
                "variable " + std::string(trimmed(std::string_view(text).substr(0, text.find('=')))));
            pen.write({text}, cells[index], changed ? Face::monoBold : Face::mono,
                      changed ? pen.theme.accent : pen.theme.text);
        }
    }

    const Game& game_;
    const Program& program_;
    std::unique_ptr<const Board> board_;
    Language language_;
    std::vector<CodeLine> lines_;
    std::vector<bool> runs_;  ///< By its number: whether a line ever runs.
    int longest_ = 0;         ///< Of those.
    int columns_ = fewestColumns;
    int rows_ = 0;
    int variableRows_ = 0;
    int markers_ = 0;  ///< How many of the waiting calls' pieces a line has room for.
};

}  // namespace

std::unique_ptr<const Panel> makeCodePanel(const Game& game, const Language& language, const Place& place) {
    if (!game.program().code().empty()) {
        return std::make_unique<CodePanel>(game, language);
    }
    if (game.program().file) {
        throw InputError(
            place, "the trace has no source for the panel `code` to show",
            R"(start it with {"source": "FILE"}, and keep that file beside it; or drop the panel)");
    }
    throw InputError(place, "the `" + game.solver() + "` solver has no code to show", "drop the panel");
}

}  // namespace reel
