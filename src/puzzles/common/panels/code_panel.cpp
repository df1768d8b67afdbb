#include "puzzles/common/panels/code_panel.h"

#include <cmath>

namespace reel {
namespace {

// In ems.
constexpr double linePitch = 1.3;
constexpr double markerPitch = 1.55;
constexpr double dotsWidth = 0.9;
constexpr double variablesHeight = 1.6;

struct Fragment {
    int line = 0;
    double indent = 0;
    std::string text;
};

/// Breaks lines at spaces; what is carried over is indented further.
std::vector<Fragment> wrapLines(const Sheet& sheet, const std::vector<std::string>& lines, double step) {
    std::vector<Fragment> fragments;
    for (int line = 0; line < std::ssize(lines); ++line) {
        const std::size_t depth = lines[line].find_first_not_of(' ');
        const double indent = static_cast<double>(depth) * step;
        std::string rest = lines[line].substr(depth);
        for (double left = indent; !rest.empty(); left = indent + sheet.em) {
            std::size_t end = rest.size();
            while (left + sheet.widthOf(rest.substr(0, end), Face::monoBold) > sheet.body.width + 0.5 &&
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
void drawMarkers(Sheet& sheet, Rect room, int line, const CodeState& state) {
    for (auto marker = state.markers.rbegin(); marker != state.markers.rend(); ++marker) {
        if (marker->first != line) {
            continue;
        }
        const bool more = std::any_of(std::next(marker), state.markers.rend(),
                                      [line](const auto& outer) { return outer.first == line; });
        if (room.width < (markerPitch + (more ? dotsWidth : 0)) * sheet.em) {
            if (room.width >= dotsWidth * sheet.em) {
                sheet.dots(room.cutRight(dotsWidth * sheet.em).centre(), {1, 0});
            }
            return;
        }
        const Point centre = room.cutRight(markerPitch * sheet.em).centre();
        sheet.chip(Rect::around(centre, sheet.em * 1.45, sheet.em * 1.14), marker->second);
    }
}

class CodePanel : public Panel {
public:
    explicit CodePanel(Listing listing) : listing_(std::move(listing)) {}

    Wish wish(const Canvas& canvas) const override {
        double width = 0;
        for (const std::string& line : listing_.lines) {
            width = std::max(width, Sheet::emsOf(canvas, line, Face::monoBold));
        }
        width = std::max(width + listing_.markersWanted * markerPitch + 0.3,
                         Sheet::emsOf(canvas, listing_.widestVariables, Face::monoBold));
        return {.width = width + Sheet::margins,
                .height = 1.1 + variablesHeight + linePitch * static_cast<double>(listing_.lines.size())};
    }

    void draw(Canvas& canvas, const Berth& berth, const Instant& instant) const override {
        Sheet sheet(canvas, berth);
        const CodeState state = instant.showsMove() ? listing_.stateAt(instant, sheet.theme)
                                                    : CodeState{.variables = listing_.atRest};
        if (sheet.body.height >= (variablesHeight + 2 * linePitch) * sheet.em) {
            drawVariables(sheet, sheet.body.cutBottom(variablesHeight * sheet.em), state);
        }
        const double space = sheet.widthOf(" ", Face::mono);
        std::vector<Fragment> fragments = wrapLines(sheet, listing_.lines, space);
        if (fragments.size() > listing_.lines.size()) {
            fragments = wrapLines(sheet, listing_.lines, space / 2);
        }
        const Rows rows = sheet.rows(fragments.size(), linePitch);
        const auto lit = std::ranges::equal_range(fragments, state.line.value_or(-1), {}, &Fragment::line);
        const int litFirst = static_cast<int>(lit.begin() - fragments.begin());
        const int litCount = static_cast<int>(lit.size());
        const int first =
            std::min(litFirst, rows.firstAround(litFirst + litCount / 2, static_cast<int>(fragments.size())));
        sheet.scrollbar(rows, first, static_cast<int>(fragments.size()));
        if (litCount > 0) {
            Rect band = rows[litFirst - first];
            band.height *= std::min(litCount, rows.count - (litFirst - first));
            sheet.light(band);
        }
        for (int index = 0; index < rows.count; ++index) {
            const Fragment& fragment = fragments[first + index];
            const bool running = fragment.line == state.line;
            Rect row = rows[index];
            row.cutLeft(fragment.indent);
            const Colour ink = running || !state.line ? sheet.theme.text : sheet.theme.muted;
            row.cutLeft(sheet.write({fragment.text}, row, running ? Face::monoBold : Face::mono, ink) +
                        sheet.em * 0.2);
            if (fragments.size() == listing_.lines.size()) {
                drawMarkers(sheet, row, fragment.line, state);
            }
        }
    }

private:
    static void drawVariables(Sheet& sheet, Rect row, const CodeState& state) {
        const double y = std::round(row.y + sheet.em * 0.2);
        sheet.canvas.line({{row.x, y}, {row.right(), y}},
                          {sheet.theme.hairline(), sheet.canvas.lineWidth(2)});
        row.cutTop(sheet.em * 0.35);
        Wordings wordings;
        for (const std::string& variable : state.variables) {
            wordings.insert(wordings.begin(),
                            wordings.empty() ? variable : wordings.front() + "  " + variable);
        }
        sheet.write(wordings, row, Face::monoBold, sheet.theme.accent);
    }

    Listing listing_;
};

}  // namespace

std::unique_ptr<const Panel> makeCodePanel(Listing listing) {
    return std::make_unique<CodePanel>(std::move(listing));
}

}  // namespace reel
