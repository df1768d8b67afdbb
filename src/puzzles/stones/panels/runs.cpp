#include <fmt/format.h>

#include <span>

#include "puzzles/stones/panels/panels.h"
#include "puzzles/stones/pieces.h"

namespace reel::stones {
namespace {

// In ems.
constexpr double lineHeight = 1.3;
constexpr double bracketHeight = 1.65;
constexpr double runGap = 0.3;
constexpr double runPadding = 0.3;
constexpr double largestSign = 1.8;
constexpr double smallestSign = 0.7;
/// A short strip spreads out by up to this much.
constexpr double mostStretch = 1.7;

/// The slides and jumps that have been made.
struct Tally {
    Count slides = 0;
    Count jumps = 0;

    void add(const JumpRun& run, Count made) {
        if (made >= run.first) {
            ++slides;
            jumps += std::min(made, run.last()) - run.first;
        }
    }
};

/// The mark under the runs of one part.
struct Bracket {
    JumpRun::Part part = JumpRun::Part::firstHalf;
    Rect area;
};

double widthOf(const JumpRun& run, double sign) {
    const double label = run.jumps < 10 ? 1.9 : 2.5;
    return std::max(label, (run.jumps + 1) * sign + runPadding) + runGap;
}

double widthOf(std::span<const JumpRun> runs, double sign) {
    double width = 0;
    for (const JumpRun& run : runs) {
        width += widthOf(run, sign);
    }
    return width;
}

/// A square for a slide and a circle for a jump, small and hollow until it is made.
void drawSign(Pen& pen, Rect box, bool jump, std::optional<int> side) {
    const Theme& theme = pen.theme;
    box = box.inset(side ? 0 : box.width * 0.2);
    const double line = std::min(pen.canvas.lineWidth(side ? 2.5 : 1.5), box.width * 0.2);
    pen.canvas.add(Box{box.inset(line / 2 + (jump ? 0 : box.width * 0.04)), box.width * (jump ? 0.5 : 0.12),
                       side ? std::optional(fillOf(theme, *side)) : std::nullopt,
                       Stroke{side ? edgeOf(theme, *side) : theme.board, line}});
}

/// The runs as a strip of signs, which fill in as the moves are made.
class RunsPanel : public Panel {
public:
    RunsPanel(const Game& game, Language language, Place place)
        : runs_(patternOf(game)->runs), language_(std::move(language)), place_(std::move(place)) {}

    Needs needs(const Canvas& /*canvas*/) const override {
        return {.width = Pen::margins + std::clamp(widthOf(runs_, 0.85), 18.0, 30.0),
                .height = 1 + Pen::headingHeight + 1.8 + lineHeight + bracketHeight,
                .underBoard = true};
    }

    void draw(Canvas& canvas, const Slot& slot, const Instant& instant) const override {
        Pen pen(canvas, slot);
        if (slot.options.isForAnyN) {
            if (std::ranges::count(runs_, JumpRun::Part::middle, &JumpRun::part) > 0) {
                throw InputError(place_, "the runs for any n are those of equal sides",
                                 "leave out `n: any`, or give both sides as many stones");
            }
            drawRunsInGeneral(pen, language_);
            return;
        }
        const double em = pen.em;
        const Count made = instant.move;
        Rect header = pen.body.cutTop(Pen::headingHeight * em);
        const bool bracketed = pen.body.height >= (1.2 + bracketHeight) * em;
        const Rect brackets = pen.body.cutBottom(bracketed ? bracketHeight * em : 0);
        const bool labelled = pen.body.height >= (1.2 + lineHeight) * em;
        const Rect labels = pen.body.cutBottom(labelled ? lineHeight * em : 0);

        const double room = pen.body.width / em;
        const double sign = signFor(room, pen.body.height / em);
        const std::span<const JumpRun> page = pageOf(soughtMove(canvas).value_or(made), room, sign);
        drawTally(pen, header, made);
        const std::string title = bracketed ? language_.say("stones.runs.title") : nameOf(runAt(made).part);
        if (pen.widthOf(title, Face::semibold) <= header.width) {
            pen.write({title}, header, Face::semibold, pen.theme.muted);
        }

        const double stretch = std::min(room / widthOf(page, sign), mostStretch);
        Rect strip = Rect::around(pen.body.centre(), widthOf(page, sign) * stretch * em,
                                  std::min(pen.body.height, std::max(1.2, sign + 0.4) * em));
        double partLeft = strip.x;
        std::vector<Bracket> parts;
        for (const JumpRun& run : page) {
            const Rect box = strip.cutLeft(widthOf(run, sign) * stretch * em).inset(runGap * em / 2, 0);
            const bool current = instant.showsMove() && &run == &runAt(made);
            const Naming name = canvas.named(fmt::format("run {}", &run - runs_.data() + 1), box);
            drawRun(pen, box, run, sign * em, stretch, instant, current);
            if (labelled) {
                pen.write({fmt::format("1+{}", run.jumps)},
                          {box.x - runGap * em / 2, labels.y, box.width + runGap * em, labels.height},
                          current ? Face::semibold : Face::regular,
                          current ? pen.theme.accent : pen.theme.muted, Align::centre);
            }
            if (bracketed && (&run == &page.back() || std::next(&run)->part != run.part)) {
                const Rect area{partLeft, brackets.y, strip.x - partLeft, brackets.height};
                parts.push_back({run.part, area.inset(runGap * em / 2, 0)});
                partLeft = strip.x;
            }
        }
        drawBrackets(pen, parts, made);
    }

private:
    const JumpRun& runAt(Count move) const {
        return *std::prev(std::ranges::upper_bound(runs_, std::max<Count>(move, 1), {}, &JumpRun::first));
    }

    std::optional<Count> soughtMove(const Canvas& canvas) const {
        const std::vector<Sought> sought = canvas.sought("run");
        const Count run = sought.empty() ? 0 : sought.back().first;
        return run >= 1 && run <= runs_.size() ? std::optional(runs_[run - 1].first) : std::nullopt;
    }

    /// The pitch of the signs: large if all runs fit, and never so large that the longest does not.
    double signFor(double width, double height) const {
        double sign = std::clamp(height - 0.3, smallestSign, largestSign);
        while (sign > smallestSign && widthOf(runs_, sign) > width) {
            sign -= 0.05;
        }
        if (widthOf(runs_, sign) > width) {
            sign = 0.85;
        }
        const int longest = std::ranges::max(runs_, {}, &JumpRun::jumps).jumps + 1;
        return std::min(sign, (width - runGap - runPadding) / longest);
    }

    /// A strip that is too long turns like pages, which keeps it still for many moves.
    std::span<const JumpRun> pageOf(Count move, double width, double sign) const {
        std::span<const JumpRun> rest = runs_;
        while (true) {
            std::size_t count = 1;
            for (double used = widthOf(rest[0], sign); count < rest.size(); ++count) {
                used += widthOf(rest[count], sign);
                if (used > width) {
                    break;
                }
            }
            if (rest[count - 1].last() >= move) {
                return rest.first(count);
            }
            rest = rest.subspan(count);
        }
    }

    std::string nameOf(JumpRun::Part part) const { return language_.say(JumpRun::phrasesOf(part) + "name"); }

    Tally tallyOf(Count made, std::optional<JumpRun::Part> part) const {
        Tally tally;
        for (const JumpRun& run : runs_) {
            tally.add(run, !part || run.part == part ? made : 0);
        }
        return tally;
    }

    /// The counts double as the key to the signs. They take their room from the right of `row`.
    void drawTally(Pen& pen, Rect& row, Count made) const {
        const Tally tally = tallyOf(made, std::nullopt);
        const std::string widest(std::to_string(runs_.back().last()).size(), '0');
        const double numberWidth = pen.widthOf(widest, Face::bold);
        const std::array names{language_.say("stones.runs.slides"), language_.say("stones.runs.jumps")};
        const bool named =
            pen.widthOf(names[0] + names[1], Face::regular) + 2 * numberWidth + 4.4 * pen.em <= row.width;
        for (const bool jump : {true, false}) {
            pen.write({std::to_string(jump ? tally.jumps : tally.slides)}, row.cutRight(numberWidth),
                      Face::bold, pen.theme.accent);
            if (named) {
                const std::string& name = names.at(jump ? 1 : 0);
                pen.write({name}, row.cutRight(pen.widthOf(name, Face::regular) + pen.em * 0.35),
                          Face::regular, pen.theme.text);
            }
            const Rect key = Rect::around(row.cutRight(pen.em * 1.2).centre(), pen.em * 0.66, pen.em * 0.66);
            pen.canvas.add(Box{key, key.width * (jump ? 0.5 : 0.12), pen.theme.board});
            row.cutRight(pen.em * 0.6);
        }
    }

    static void drawRun(Pen& pen, Rect box, const JumpRun& run, double pitch, double stretch,
                        const Instant& instant, bool current) {
        const Theme& theme = pen.theme;
        const double line = pen.canvas.lineWidth(2);
        pen.canvas.add(Box{box.inset(line / 2), pen.em * 0.3, current ? theme.highlight() : theme.background,
                           Stroke{current ? theme.accent : theme.hairline(), line}});
        for (int step = 0; step <= run.jumps; ++step) {
            const Count move = run.first + step;
            const Rect sign =
                Rect::around(box.centre() + Point{(step - run.jumps / 2.0) * pitch * stretch, 0},
                             pitch * 0.72, pitch * 0.72);
            if (current && move == instant.move) {
                pen.canvas.add(Box{sign.inset(-pitch * 0.13), pitch * (step > 0 ? 0.51 : 0.2), theme.panel,
                                   Stroke{theme.accent, pitch * 0.09}});
            }
            drawSign(pen, sign, step > 0,
                     move <= instant.move ? std::optional(step > 0 ? run.jumper : run.slider) : std::nullopt);
        }
    }

    void drawBrackets(Pen& pen, const std::vector<Bracket>& brackets, Count made) const {
        const auto worded = [&](JumpRun::Part part, Count upTo) {
            const Tally tally = tallyOf(upTo, part);
            return language_.wordings(
                "stones.runs.bracket",
                {{"part", nameOf(part)}, {"slides", tally.slides}, {"jumps", tally.jumps}});
        };
        // One wording for all, chosen by the final counts, so that it stays as they grow.
        std::size_t wording = 0;
        for (const Bracket& bracket : brackets) {
            const Wordings finals = worded(bracket.part, runs_.back().last());
            while (wording + 1 < finals.size() &&
                   pen.widthOf(finals[wording], Face::regular) + pen.em * 0.6 > bracket.area.width) {
                ++wording;
            }
        }
        for (auto [part, area] : brackets) {
            const Rect top = area.cutTop(pen.em * 0.35).inset(1, pen.em * 0.05);
            pen.canvas.line(
                {{top.x, top.y}, {top.x, top.bottom()}, {top.right(), top.bottom()}, {top.right(), top.y}},
                {pen.theme.board, pen.canvas.lineWidth(2)});
            const Wordings wordings = worded(part, made);
            const std::string brief = language_.say(JumpRun::phrasesOf(part) + "short");
            pen.write({wordings[std::min(wording, wordings.size() - 1)], brief, ""}, area, Face::regular,
                      runAt(made).part == part ? pen.theme.text : pen.theme.muted, Align::centre);
        }
    }

    const std::vector<JumpRun>& runs_;
    Language language_;
    Place place_;
};

}  // namespace

std::unique_ptr<const Panel> makeRunsPanel(const Game& game, const Language& language, const Place& place) {
    return std::make_unique<RunsPanel>(game, language, place);
}

}  // namespace reel::stones
