#include <cmath>

#include "boards/stacks.h"
#include "picture/icons.h"
#include "puzzles/hanoi/panels/panels.h"

namespace reel::hanoi {
namespace {

constexpr int candidateCount = 6;
// In ems.
constexpr double leastPitch = 1.2;
constexpr double leastMiniature = 3.2;
constexpr double mostMiniature = 6;

/// The stack solver's six tries with their verdicts, and on the board the peg that may not be the source.
class CandidatesPanel : public Panel {
public:
    CandidatesPanel(const Game& game, Language language)
        : game_(game),
          towers_(game.rules<Towers>()),
          language_(std::move(language)),
          candidates_(candidatesInOrder(towers_)) {}

    Needs needs(const Canvas& canvas) const override {
        double reason = 0;
        for (const Objection verdict : {justReceived, emptySource, ontoSmaller}) {
            const std::string text =
                reasonFor({towers_.longestMove(), verdict}, towers_.n, towers_.n).front();
            reason = std::max(reason, Pen::emsOf(canvas, text, Face::semibold));
        }
        return {.width = Pen::margins + 3.2 + moveEms(canvas, " → ") + reason,
                .height = Pen::heightFor(candidateCount) + leastMiniature,
                .belowBoard = barredMarkHeight(canvas)};
    }

    bool showsTries() const override { return true; }

    std::vector<Beat> triesAfter(Count move) const override {
        const Step step = game_.step(move);
        const std::vector<Try> all = allTriesFor(game_, move);
        std::vector<Beat> beats;
        for (auto index = static_cast<int>(triesFor(game_, move).size()); index < candidateCount; ++index) {
            Beat& beat = beats.emplace_back(attemptOf(game_, step, all[index], index + 1));
            beat.after = move - 1;
            beat.caption.key = all[index].objection.empty() ? "hanoi.candidates.not_first" : beat.caption.key;
        }
        return beats;
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        if (const Count made = instant.movesMade();
            instant.showsMove() && made > 0 && made < game_.moveCount()) {
            markBarred(
                canvas,
                StacksGeometry(canvas, slot.board, towers_.pegs, towers_.n, slot.hasHeadroom ? 1 : 0, 0),
                game_.step(made).move.to);
        }
        Pen pen(canvas, slot);
        // Once the disk has left, the verdicts are about a position that the board no longer shows.
        const bool past = instant.showsMove() && !instant.isChoosing();
        pen.heading(language_.say(past ? "hanoi.candidates.before" : "hanoi.candidates.title",
                                  {{"k", shortCount(instant.move)}}),
                    {language_.say(towers_.n % 2 == 1 ? "hanoi.candidates.odd" : "hanoi.candidates.even")},
                    0);
        std::vector<Try> tries;
        if (instant.showsMove()) {
            tries = (slot.options.judgesAll ? allTriesFor : triesFor)(game_, instant.move);
            tries.resize(instant.isChoosing() ? instant.beat.tries : tries.size());
        }
        const Count judged = instant.move - (tries.empty() ? 0 : 1);
        const State before = instant.hurried ? State{} : game_.stateAfter(judged);
        const double spare = pen.body.height / pen.em - candidateCount * leastPitch - 0.01;
        if (spare >= leastMiniature) {
            const double height = std::clamp(spare - 1.5, leastMiniature, mostMiniature);
            drawMiniature(pen, pen.body.cutTop(height * pen.em), before,
                          tries.empty() || judged == 0 ? -1 : game_.step(judged).move.to);
        }
        const int last = static_cast<int>(tries.size()) - 1;
        const auto winner =
            static_cast<int>(std::ranges::find(tries, Objection{}, &Try::objection) - tries.begin());
        const int current = past ? winner : last;
        const Rows rows = pen.rows(candidateCount, leastPitch);
        const int first = static_cast<int>(canvas.scrolled("candidate", std::max(1, current + 2 - rows.count),
                                                           rows.count, 1, candidateCount)) -
                          1;
        pen.scrollbar(rows, first, candidateCount);
        const bool narrow = slot.frame.width < needs(canvas).width * pen.em * 0.85;
        const char* arrow = narrow ? "→" : " → ";
        const double moveWidth = std::min(moveEms(canvas, arrow) * pen.em, pen.body.width - pen.em * 3);
        for (int index = first; index < first + rows.count; ++index) {
            Rect row = rows[index - first];
            if (index == current) {
                pen.light(row);
            }
            const Naming name = canvas.named("candidate " + std::to_string(index + 1), row);
            pen.write({std::to_string(index + 1)}, row.cutLeft(pen.em * (narrow ? 0.9 : 1.2)), Face::regular,
                      pen.theme.muted);
            const bool waiting = !tries.empty() && index > last;
            pen.write({arrowText(towers_, candidates_.at(index), arrow)}, row.cutLeft(moveWidth),
                      waiting ? Face::regular : Face::bold, waiting ? pen.theme.muted : pen.theme.text);
            const Rect mark = row.cutLeft(pen.em * (narrow ? 1.2 : 1.8));
            if (index > last) {
                pen.blank(row);
                continue;
            }
            const Try tried = tries[index];
            drawVerdict(canvas, mark.centre(), pen.em * 0.9, tried.objection.empty());
            const bool isLate = index > winner && tried.objection.empty();
            pen.write(isLate ? language_.wordings("hanoi.candidates.too_late")
                             : reasonFor(tried, topOf(before, tried.move.from), topOf(before, tried.move.to)),
                      row, index == current ? Face::semibold : Face::regular,
                      isLate ? pen.theme.muted : (tried.objection.empty() ? pen.theme.good : pen.theme.bad));
        }
    }

private:
    /// The position that is judged. Only the top disks count, so those under them may be thin.
    void drawMiniature(Pen& pen, Rect area, const State& position, int barred) const {
        const double em = pen.em;
        const Theme& theme = pen.theme;
        Rect labels = area.cutBottom(em * 1.4);
        pen.canvas.add(Box{area.cutBottom(em * 0.14), em * 0.07, theme.board});
        const double column = area.width / 3;
        const double thick = em * 1.12;
        const double thin = std::min(thick, (area.height - thick - em * 0.2) / std::max(1, towers_.n - 1));
        for (int peg = 0; peg < 3; ++peg) {
            const Rect cell = labels.cutLeft(column).inset(em * 0.05, 0);
            const double x = cell.centre().x;
            pen.canvas.add(Box{{x - em * 0.07, area.y, em * 0.14, area.height}, 0, theme.board});
            const double width = pen.write({towers_.label(peg)}, cell, Face::semibold,
                                           peg == barred ? theme.bad : theme.muted, Align::centre);
            if (peg == barred && width + em * 1.9 <= column) {
                drawCross(pen.canvas, {x + width / 2 + em * 0.55, cell.centre().y}, em * 0.7, theme.bad);
            }
            double y = area.bottom();
            for (const int disk : stackOf(position, peg)) {
                const double height = disk == topOf(position, peg) ? thick : thin;
                y -= height;
                const double across = std::lerp(em * 1.4, column * 0.92, 1.0 * disk / towers_.n);
                const Rect box{x - across / 2, y, across, height};
                const Chip chip = Chip::numbered(theme, disk);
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
            widest = std::max(widest, Pen::emsOf(canvas, arrowText(towers_, move, arrow), Face::bold));
        }
        return widest + 0.1;
    }

    Wordings reasonFor(Try tried, int disk, int under) const {
        const Objection key = tried.objection == emptySource   ? "hanoi.candidates.empty"
                              : tried.objection == ontoSmaller ? "hanoi.candidates.too_large"
                              : tried.objection.empty()        ? "hanoi.candidates.allowed"
                                                               : "hanoi.candidates.just_received";
        Wordings wordings = language_.wordings(
            key, {{"from", towers_.label(tried.move.from)}, {"disk", disk}, {"under", under}});
        wordings.emplace_back();
        return wordings;
    }

    static double barredMarkHeight(const Canvas& canvas) { return canvas.scaled(panelTextSize) * 1.7; }

    void markBarred(Canvas& canvas, const StacksGeometry& geometry, int peg) const {
        const Naming name = canvas.named("barred");
        const Naming place = canvas.named("footnote");
        const double size = canvas.scaled(panelTextSize);
        const Point centre{geometry.pegX(peg),
                           geometry.labelY + geometry.labelSize * 0.6 + barredMarkHeight(canvas) / 2};
        for (const std::string& text : language_.wordings("hanoi.candidates.barred")) {
            if (canvas.widthOf(text, {size, Face::semibold}) + size * 1.4 <= geometry.column) {
                drawBadge(canvas, text, centre, size, canvas.theme().bad, Align::centre);
                return;
            }
        }
        drawCross(canvas, centre, size, canvas.theme().bad);
    }

    const Game& game_;
    const Towers& towers_;
    Language language_;
    std::array<Move, candidateCount> candidates_;
};

}  // namespace

std::unique_ptr<const Panel> makeCandidatesPanel(const Game& game, const Language& language,
                                                 const Place& /*place*/) {
    return std::make_unique<CandidatesPanel>(game, language);
}

}  // namespace reel::hanoi
