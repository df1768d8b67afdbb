#include "panels/code_panel.h"

#include <cmath>

#include "panels/pen.h"

namespace reel {
namespace {

// In ems.
constexpr double codeLinePitch = 1.3;
constexpr double markerPitch = 1.55;
constexpr double dotsWidth = 0.9;
constexpr double variablesHeight = 1.6;

/// As much of a line as fits across the panel.
struct Fragment {
    int line = 0;
    double indent = 0;
    std::string text;
};

/// Breaks lines at spaces; what is carried over is indented further.
std::vector<Fragment> wrapLines(const Pen& pen, const std::vector<std::string>& lines, double step,
                                double width) {
    std::vector<Fragment> fragments;
    for (int line = 0; line < std::ssize(lines); ++line) {
        const std::size_t depth = lines[line].find_first_not_of(' ');
        const double indent = static_cast<double>(depth) * step;
        std::string rest = lines[line].substr(depth);
        for (double left = indent; !rest.empty(); left = indent + pen.em) {
            std::size_t end = rest.size();
            while (left + pen.widthOf(rest.substr(0, end), Face::monoBold) > width + 0.5 &&
                   rest.rfind(' ', end - 1) != std::string::npos) {
                end = rest.rfind(' ', end - 1);
            }
            fragments.push_back({line, left, rest.substr(0, end)});
            rest.erase(0, end + 1);
        }
    }
    return fragments;
}

/// The innermost stands at the right; dots stand for outer ones that have no room.
void drawMarkers(Pen& pen, Rect room, int line, const Program::Point& state, const Board& board) {
    for (auto marker = state.markers.rbegin(); marker != state.markers.rend(); ++marker) {
        if (marker->first != line) {
            continue;
        }
        const bool more = std::any_of(std::next(marker), state.markers.rend(),
                                      [line](const auto& outer) { return outer.first == line; });
        if (room.width < (markerPitch + (more ? dotsWidth : 0)) * pen.em) {
            if (room.width >= dotsWidth * pen.em) {
                pen.dots(room.cutRight(dotsWidth * pen.em).centre(), {1, 0});
            }
            return;
        }
        const Point centre = room.cutRight(markerPitch * pen.em).centre();
        pen.chip(Rect::around(centre, pen.em * 1.45, pen.em * 1.14), board.chipOf(pen.theme, marker->second));
    }
}

/// The `code` panel.
class CodePanel : public Panel {
public:
    explicit CodePanel(const Game& game)
        : game_(game), program_(game.solution().program), board_(game.rules().board()) {}

    /// Lines have numbers where the call stack names them.
    double numberEms(const Canvas& canvas) const {
        return game_.detail() == Detail::moves
                   ? 0
                   : Pen::emsOf(canvas, std::to_string(program_.lines.size()), Face::mono) + 0.6;
    }

    Needs needs(const Canvas& canvas) const override {
        double width = 0;
        for (const std::string& line : program_.lines) {
            width = std::max(width, Pen::emsOf(canvas, line, Face::monoBold));
        }
        width = std::max(width + numberEms(canvas) + program_.markersWanted * markerPitch + 0.3,
                         Pen::emsOf(canvas, program_.widestVariables, Face::monoBold));
        return {.width = width + Pen::margins,
                .height = 1.1 + variablesHeight + codeLinePitch * static_cast<double>(program_.lines.size())};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        const Program::Point state = pointAt(instant);
        if (pen.body.height >= (variablesHeight + 2 * codeLinePitch) * pen.em) {
            drawVariables(pen, pen.body.cutBottom(variablesHeight * pen.em), state);
        }
        const double numberWidth = numberEms(canvas) * pen.em;
        const double space = pen.widthOf(" ", Face::mono);
        std::vector<Fragment> fragments = wrapLines(pen, program_.lines, space, pen.body.width - numberWidth);
        if (fragments.size() > program_.lines.size()) {
            fragments = wrapLines(pen, program_.lines, space / 2, pen.body.width - numberWidth);
        }
        const Rows rows = pen.rows(fragments.size(), codeLinePitch);
        const auto lit = std::ranges::equal_range(fragments, state.line.value_or(-1), {}, &Fragment::line);
        const int litFirst = static_cast<int>(lit.begin() - fragments.begin());
        const int litCount = static_cast<int>(lit.size());
        const int first =
            std::min(litFirst, rows.firstAround(litFirst + litCount / 2, static_cast<int>(fragments.size())));
        pen.scrollbar(rows, first, static_cast<int>(fragments.size()));
        if (litCount > 0) {
            Rect band = rows[litFirst - first];
            band.height *= std::min(litCount, rows.count - (litFirst - first));
            pen.light(band);
        }
        for (int index = 0; index < rows.count; ++index) {
            const Fragment& fragment = fragments[first + index];
            const bool running = fragment.line == state.line;
            const std::string number = std::to_string(fragment.line + 1);
            Rect row = rows[index];
            const Naming name = canvas.named("line " + number, row);
            const Rect gutter = row.cutLeft(numberWidth).inset(pen.em * 0.3, 0).moved({-pen.em * 0.3, 0});
            if (numberWidth > 0 &&
                (first + index == 0 || fragments[first + index - 1].line != fragment.line)) {
                pen.write({number}, gutter, Face::mono, running ? pen.theme.accent : pen.theme.muted,
                          Align::right);
            }
            row.cutLeft(fragment.indent);
            const Colour ink = running || !state.line ? pen.theme.text : pen.theme.muted;
            row.cutLeft(pen.write({fragment.text}, row, running ? Face::monoBold : Face::mono, ink) +
                        pen.em * 0.2);
            if (fragments.size() == program_.lines.size()) {
                drawMarkers(pen, row, fragment.line, state, *board_);
            }
        }
    }

private:
    Program::Point pointAt(const Instant& instant) const {
        if (const Event* event = instant.event; event != nullptr && event->line) {
            Program::Point point{event->line, event->variables};
            for (const OpenCall* call = event->call.get(); call != nullptr && call->caller;
                 call = call->caller.get()) {
                if (call->caller->piece > 0) {
                    point.markers.emplace(point.markers.begin(), call->callerLine, call->caller->piece);
                }
            }
            return point;
        }
        return instant.showsMove() ? program_.at(game_, game_.stepAt(instant), instant.progress)
                                   : Program::Point{.variables = program_.atRest};
    }

    static void drawVariables(Pen& pen, Rect row, const Program::Point& state) {
        const double y = std::round(row.y + pen.em * 0.2);
        pen.canvas.line({{row.x, y}, {row.right(), y}}, {pen.theme.hairline(), pen.canvas.lineWidth(2)});
        row.cutTop(pen.em * 0.35);
        Wordings wordings;
        for (const std::string& variable : state.variables) {
            wordings.insert(wordings.begin(),
                            wordings.empty() ? variable : wordings.front() + "  " + variable);
        }
        pen.write(wordings, row, Face::monoBold, pen.theme.accent);
    }

    const Game& game_;
    const Program& program_;
    std::unique_ptr<const Board> board_;
};

}  // namespace

std::unique_ptr<const Panel> makeCodePanel(const Game& game, const Language& /*language*/,
                                           const Place& place) {
    if (game.solution().program.lines.empty()) {
        throw InputError(place, "the `" + game.solver() + "` solver has no code to show", "drop the panel");
    }
    return std::make_unique<CodePanel>(game);
}

}  // namespace reel
