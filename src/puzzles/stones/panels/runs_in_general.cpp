// The runs for any n: the first few of each half, an ellipsis, and the longest.
#include "puzzles/stones/panels/panels.h"

namespace reel::stones {
namespace {

/// A run by the number of its jumps; without a name, it stands for those that are left out.
struct GeneralRun {
    const char* name = nullptr;
    const char* sum = "";
    int signs = 1;
    bool isLong = false;  ///< Dots stand for its middle.

    /// In the pitch of the signs.
    double width() const { return name != nullptr ? std::max(signs + 0.9, isLong ? 6.0 : 2.6) : 1.6; }
};

struct GeneralHalf {
    JumpRun::Part part;
    std::array<GeneralRun, 5> runs;
    const char* jumps;
};

constexpr std::array<GeneralHalf, 2> generalHalves{
    {{JumpRun::Part::firstHalf,
      {{{"run 1", "1+1", 2}, {"run 2", "1+2", 3}, {"run 3", "1+3", 4}, {}, {"run n", "1+n", 5, true}}},
      "1 + 2 + … + n"},
     {JumpRun::Part::secondHalf,
      {{{"run n+1", "1+(n−1)", 5, true},
        {},
        {"run 2n-2", "1+2", 3},
        {"run 2n-1", "1+1", 2},
        {"run 2n", "1+0", 1}}},
      "(n−1) + … + 1 + 0"}}};

double widthOf(const GeneralHalf& half) {
    double width = 0;
    for (const GeneralRun& run : half.runs) {
        width += run.width();
    }
    return width;
}

/// Which side moves in a late run depends on whether n is odd, so no sign has a side's colour.
void drawGeneralRun(Pen& pen, const GeneralRun& run, Rect box, double pitch) {
    const Naming name = pen.canvas.named(run.name, box);
    const double line = pen.canvas.lineWidth(2);
    pen.canvas.add(
        Box{box.inset(line / 2), pen.em * 0.3, pen.theme.background, Stroke{pen.theme.hairline(), line}});
    for (int sign = 0; sign < run.signs; ++sign) {
        const Point centre = box.centre() + Point{(sign - (run.signs - 1) / 2.0) * pitch, 0};
        if (run.isLong && sign == run.signs - 2) {
            pen.dots(centre, {std::min(1.0, pitch / pen.em), 0});
        } else {
            const Rect shape = Rect::around(centre, pitch * 0.7, pitch * 0.7);
            pen.canvas.add(Box{shape, shape.width * (sign > 0 ? 0.5 : 0.12), pen.theme.board});
        }
    }
}

void drawGeneralHalf(Pen& pen, const GeneralHalf& half, Rect area, double pitch, const Language& language) {
    const double em = pen.em;
    const double height = std::min(pitch * 1.3, area.height);
    const int rows = std::clamp(static_cast<int>((area.height - height) / (1.5 * em)), 0, 2);
    area = Rect::around(area.centre(), area.width, height + rows * 1.5 * em);
    const Naming name =
        pen.canvas.named(half.part == JumpRun::Part::firstHalf ? "first half" : "second half");
    Rect strip = area.cutTop(height);
    const double stretch = strip.width / widthOf(half);
    const Rect sums = area.cutTop(rows > 0 ? 1.5 * em : 0);
    for (const GeneralRun& run : half.runs) {
        const Rect cell = strip.cutLeft(run.width() * stretch);
        if (run.name == nullptr) {
            pen.dots(cell.centre(), {std::min(1.4, cell.width / em), 0});
            continue;
        }
        drawGeneralRun(pen, run, cell.inset(pitch * 0.15, 0), pitch);
        if (rows > 0) {
            pen.write({run.sum, ""}, {cell.x, sums.y, cell.width, sums.height}, Face::regular,
                      pen.theme.muted, Align::centre);
        }
    }
    if (rows > 1) {
        const std::string part = language.say(JumpRun::phrasesOf(half.part) + "name");
        pen.write(language.wordings("stones.runs.in_general", {{"part", part}, {"jumps", half.jumps}}), area,
                  Face::semibold, pen.theme.text, Align::centre);
    }
}

}  // namespace

void drawRunsInGeneral(Pen& pen, const Language& language) {
    pen.heading(language.say("stones.runs.title"), language.wordings("stones.runs.key"), 4.5);
    const double across = widthOf(generalHalves.front());
    const double gutter = pen.em;
    const auto pitchIn = [&](double width, double height) {
        return std::min({width / across, std::max(height - 3 * pen.em - 1, std::min(height, pen.em)) / 1.3,
                         2.2 * pen.em});
    };
    const double beside = pitchIn((pen.body.width - gutter) / 2, pen.body.height);
    const double above = pitchIn(pen.body.width, (pen.body.height - gutter / 2) / 2);
    Rect second = pen.body;
    const Rect first = beside > above ? second.cutLeft((second.width - gutter) / 2)
                                      : second.cutTop((second.height - gutter / 2) / 2);
    beside > above ? second.cutLeft(gutter) : second.cutTop(gutter / 2);
    drawGeneralHalf(pen, generalHalves.front(), first, std::max(beside, above), language);
    drawGeneralHalf(pen, generalHalves.back(), second, std::max(beside, above), language);
}

}  // namespace reel::stones
