#include <cmath>

#include "picture/marks.h"
#include "puzzles/hanoi/panels/panels.h"

namespace reel::hanoi {
namespace {

constexpr int candidateCount = 6;
// In ems.
constexpr double leastPitch = 1.2;
constexpr double leastMiniature = 3.2;
constexpr double mostMiniature = 6;

const StackSolver& stackSolverOf(const Game& game) {
    return dynamic_cast<const StackSolver&>(game.solver());
}

void drawVerdict(Canvas& canvas, Point centre, double size, Verdict verdict) {
    if (verdict == Verdict::allowed) {
        drawTick(canvas, centre, size, canvas.theme().good);
    } else {
        drawCross(canvas, centre, size, canvas.theme().bad);
    }
}

class CandidatesPanel : public Panel {
public:
    CandidatesPanel(const Game& game, Language language)
        : game_(game),
          setup_(game.setup()),
          language_(language),
          candidates_(stackSolverOf(game).candidates()) {}

    Needs needs(const Canvas& canvas) const override {
        double reason = 0;
        for (const Verdict verdict : {Verdict::justReceived, Verdict::emptySource, Verdict::tooLarge}) {
            const std::string text = reasonFor({longestMove(setup_), verdict}, setup_.n, setup_.n).front();
            reason = std::max(reason, Pen::emsOf(canvas, text, Face::semibold));
        }
        return {.width = Pen::margins + 3.2 + moveEms(canvas, " → ") + reason,
                .height = Pen::heightFor(candidateCount) + leastMiniature};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        const Phrase parity =
            setup_.n % 2 == 1 ? Phrase{"n is odd", "n이 홀수"} : Phrase{"n is even", "n이 짝수"};
        // Once the disk has left, the verdicts are about a position that the board no longer shows.
        const bool past = instant.showsMove() && !isChoosing(instant);
        pen.heading(
            past ? say({"Before move {m}", "{m}번째 이동 전"}, language_, {{"m", shortCount(instant.move)}})
                 : Phrase{"Candidates", "후보 이동"}.in(language_),
            {parity.in(language_)}, 0);
        const std::vector<Try> tries = triesShown(game_, instant);
        const Count judged = instant.move - (tries.empty() ? 0 : 1);
        const Position before = instant.hurried ? Position{} : game_.positionAfter(judged);
        const double spare = pen.body.height / pen.em - candidateCount * leastPitch - 0.01;
        if (spare >= leastMiniature) {
            const double height = std::clamp(spare - 1.5, leastMiniature, mostMiniature);
            drawMiniature(pen, pen.body.cutTop(height * pen.em), before,
                          tries.empty() || judged == 0 ? -1 : game_.solver().propose(judged).move.to);
        }
        const int current = static_cast<int>(tries.size()) - 1;
        const Rows rows = pen.rows(candidateCount, leastPitch);
        const int first = std::max(0, current + 1 - rows.count);
        pen.scrollbar(rows, first, candidateCount);
        const bool narrow = slot.frame.width < needs(canvas).width * pen.em * 0.85;
        const char* arrow = narrow ? "→" : " → ";
        const double moveWidth = std::min(moveEms(canvas, arrow) * pen.em, pen.body.width - pen.em * 3);
        for (int index = first; index < first + rows.count; ++index) {
            Rect row = rows[index - first];
            if (index == current) {
                pen.light(row);
            }
            pen.write({std::to_string(index + 1)}, row.cutLeft(pen.em * (narrow ? 0.9 : 1.2)), Face::regular,
                      pen.theme.muted);
            const bool waiting = !tries.empty() && index > current;
            pen.write({arrowText(setup_, candidates_.at(index), arrow)}, row.cutLeft(moveWidth),
                      waiting ? Face::regular : Face::bold, waiting ? pen.theme.muted : pen.theme.text);
            const Rect mark = row.cutLeft(pen.em * (narrow ? 1.2 : 1.8));
            if (index > current) {
                pen.blank(row);
                continue;
            }
            const Try tried = tries[index];
            drawVerdict(canvas, mark.centre(), pen.em * 0.9, tried.verdict);
            pen.write(reasonFor(tried, before.top(tried.move.from), before.top(tried.move.to)), row,
                      index == current ? Face::semibold : Face::regular,
                      tried.verdict == Verdict::allowed ? pen.theme.good : pen.theme.bad);
        }
    }

private:
    /// The position that is judged. Only the top disks count, so those under them may be thin.
    void drawMiniature(Pen& pen, Rect area, const Position& position, int barred) const {
        const double em = pen.em;
        const Theme& theme = pen.theme;
        Rect labels = area.cutBottom(em * 1.4);
        pen.canvas.add(Box{area.cutBottom(em * 0.14), em * 0.07, theme.board});
        const double column = area.width / 3;
        const double thick = em * 1.12;
        const double thin = std::min(thick, (area.height - thick - em * 0.2) / std::max(1, setup_.n - 1));
        for (int peg = 0; peg < 3; ++peg) {
            const Rect cell = labels.cutLeft(column).inset(em * 0.05, 0);
            const double x = cell.centre().x;
            pen.canvas.add(Box{{x - em * 0.07, area.y, em * 0.14, area.height}, 0, theme.board});
            const double width = pen.write({setup_.label(peg)}, cell, Face::semibold,
                                           peg == barred ? theme.bad : theme.muted, Align::centre);
            if (peg == barred && width + em * 1.9 <= column) {
                drawCross(pen.canvas, {x + width / 2 + em * 0.55, cell.centre().y}, em * 0.7, theme.bad);
            }
            double y = area.bottom();
            for (const int disk : position.stack(peg)) {
                const double height = disk == position.top(peg) ? thick : thin;
                y -= height;
                const double across = std::lerp(em * 1.4, column * 0.92, 1.0 * disk / setup_.n);
                const Rect box{x - across / 2, y, across, height};
                const Chip chip = chipOf(theme, disk);
                if (height == thick) {
                    pen.chip(box, chip);
                } else {
                    pen.canvas.add(Box{box, std::min(height / 2, em * 0.35), chip.fill,
                                       Stroke{chip.edge, std::min(pen.canvas.lineWidth(1), height / 4)}});
                }
            }
        }
    }

    double moveEms(const Canvas& canvas, const char* arrow) const {
        double widest = 0;
        for (const Move move : candidates_) {
            widest = std::max(widest, Pen::emsOf(canvas, arrowText(setup_, move, arrow), Face::bold));
        }
        return widest + 0.1;
    }

    Wordings reasonFor(Try tried, int disk, int under) const {
        // In the order of the verdicts: in full, then in brief.
        constexpr std::array<std::array<Phrase, 2>, 4> reasons{
            {{{{"just put on {from}", "방금 {from}에 놓음"}, {"barred", "출발 불가"}}},
             {{{"{from} is empty", "{from:이} 비어 있음"}, {"empty", "빈 기둥"}}},
             {{{"{disk} is larger than {under}", "{disk:이} {under}보다 큼"},
               {"{disk} > {under}", "{disk} > {under}"}}},
             {{{"move disk {disk}", "{disk}번 원반 이동"}, {"move", "이동"}}}}};
        const Fields fields{{"from", setup_.label(tried.move.from)},
                            {"disk", std::to_string(disk)},
                            {"under", std::to_string(under)}};
        const auto& [full, brief] = reasons.at(static_cast<std::size_t>(tried.verdict));
        return {say(full, language_, fields), say(brief, language_, fields), ""};
    }

    const Game& game_;
    const Setup& setup_;
    Language language_;
    std::array<Move, candidateCount> candidates_;
};

void markBarred(Canvas& canvas, const BoardLayout& layout, int peg, Language language) {
    const double size = canvas.scaled(panelTextSize);
    const Point centre{layout.pegX(peg),
                       layout.labelY + layout.labelSize * 0.6 + barredMarkHeight(canvas) / 2};
    for (const Phrase& phrase : {Phrase{"not from here", "출발 불가"}, Phrase{"barred", "불가"}}) {
        if (canvas.widthOf(phrase.in(language), {size, Face::semibold}) + size * 1.4 <= layout.column) {
            drawBadge(canvas, phrase.in(language), centre, size, canvas.theme().bad, Align::centre);
            return;
        }
    }
    drawCross(canvas, centre, size, canvas.theme().bad);
}

}  // namespace

std::vector<Try> triesShown(const Game& game, const Instant& instant) {
    if (!instant.showsMove()) {
        return {};
    }
    std::vector<Try> tries = stackSolverOf(game).triesAt(instant.move);
    tries.resize(std::clamp<std::size_t>(instant.leadIn, 1, tries.size()));
    return tries;
}

double barredMarkHeight(const Canvas& canvas) {
    return canvas.scaled(panelTextSize) * 1.7;
}

void markCandidates(Canvas& canvas, const BoardLayout& layout, const Game& game, Language language,
                    const Instant& instant) {
    const Count made = movesMade(instant);
    if (instant.showsMove() && made > 0 && made < game.moveCount()) {
        markBarred(canvas, layout, game.solver().propose(made).move.to, language);
    }
    if (!isChoosing(instant)) {
        return;
    }
    const Theme& theme = canvas.theme();
    const Try tried = triesShown(game, instant).back();
    const Colour colour = tried.verdict == Verdict::allowed ? theme.good : theme.bad;
    const double lane = layout.pegTop - layout.laneY;
    drawArrow(canvas, layout.route(tried.move), std::min(canvas.scaled(15), lane * 0.35),
              {colour, canvas.lineWidth(5)});
    const Point middle{(layout.pegX(tried.move.from) + layout.pegX(tried.move.to)) / 2,
                       std::round(layout.laneY)};
    const double radius = std::min(canvas.scaled(30), lane * 0.6);
    canvas.circle(middle, radius, theme.panel, Stroke{colour, canvas.lineWidth(3)});
    drawVerdict(canvas, middle, radius * 1.15, tried.verdict);
}

std::unique_ptr<const Panel> makeCandidatesPanel(const Game& game, Language language) {
    return std::make_unique<CandidatesPanel>(game, language);
}

}  // namespace reel::hanoi
