#include "compose/worksheet.h"

#include <fmt/format.h>

#include <set>

#include "boards/board.h"
#include "compose/framing.h"
#include "picture/paragraph.h"

namespace reel {
namespace {

// A pixel is half a point.
constexpr Size a4{1191, 1684};
constexpr Size letter{1224, 1584};
constexpr double margin = 84;
constexpr double textSize = 24;
constexpr double gap = 18;
constexpr double taskPadding = 14;
constexpr double answerHeight = 54;
constexpr double footHeight = 72;
constexpr Count mostMoves = 256;

/// One clip's boards at one size, each as a picture at the origin.
class Boards {
public:
    /// As many to a row as leave their lettering legible.
    Boards(const Clip& clip, const Canvas& blank, double pageWidth)
        : clip_(clip), blank_(blank), board_(clip.game->rules().board()) {
        constexpr int mostColumns = 3;
        setWidth(pageWidth, 1);
        const Lettering roomy = lettering();
        setWidth(pageWidth, mostColumns);
        while (columns > 1 && !readsAsWellAs(roomy)) {
            setWidth(pageWidth, columns - 1);
        }
        drawAll();
    }

    int columns = 1;
    double cellWidth = 0;
    std::vector<Picture> filled;  ///< From the first position that is shown.
    Picture empty;
    Rect ink;

private:
    /// How much text a board has, and how small.
    struct Lettering {
        std::size_t texts = 0;
        double smallest = HUGE_VAL;
        double piece = HUGE_VAL;  ///< The width of the narrowest, which has to be drawn by hand.
    };

    void setWidth(double pageWidth, int count) {
        columns = count;
        cellWidth = std::floor((pageWidth + gap) / count - gap);
    }

    Picture draw(const State& state) const {
        constexpr double tallest = 440;
        const double width = cellWidth - 2 * taskPadding;
        const double aspect = board_->aspect(blank_, {0, 0, width, width * 0.6});
        Canvas canvas = blank_;
        Snapshot snapshot(clip_.game->rules(), {.before = state, .after = state}, 1, false, clip_.language);
        snapshot.hasHeadroom = false;
        board_->draw(canvas, {0, 0, width, std::round(std::min({width / aspect, width * 0.8, tallest}))},
                     snapshot);
        return std::move(canvas).finish();
    }

    Lettering lettering() const {
        Lettering own;
        const Picture start = draw(clip_.game->rules().start());
        for (const Group& group : start.groups) {
            own.piece =
                group.role == Group::Role::piece ? std::min(own.piece, start.areaOf(group).width) : own.piece;
        }
        for (const Shape& shape : start.shapes) {
            if (const auto* text = std::get_if<Text>(&shape)) {
                own = {own.texts + 1, std::min(own.smallest, text->style.size), own.piece};
            }
        }
        return own;
    }

    bool readsAsWellAs(Lettering roomy) const {
        try {
            const Lettering own = lettering();
            return own.texts >= roomy.texts && own.smallest >= std::min(roomy.smallest, textSize * 0.5) &&
                   own.piece >= std::min(roomy.piece, textSize * 1.2);
        } catch (const InputError&) {
            return false;
        }
    }

    /// An empty board has no piece, and nothing else that a move changes, such as water.
    void drawAll() {
        const Rules& rules = clip_.game->rules();
        for (Count done = 0; done <= clip_.shown; ++done) {
            const Rect own =
                boundsOf(filled.emplace_back(draw(clip_.game->stateAfter(clip_.skipped + done))).shapes);
            ink = done == 0 ? own : ink.joined(own);
        }
        std::vector<Picture> others = filled;
        for (const Move move : rules.allowedMoves(rules.start())) {
            State state = rules.start();
            rules.make(state, move);
            others.push_back(draw(state));
        }
        std::map<Digest, std::size_t> uses;
        for (const Picture& other : others) {
            std::set<Digest> own;
            std::ranges::transform(other.shapes, std::inserter(own, own.end()), digestOf);
            for (const Digest& digest : own) {
                ++uses[digest];
            }
        }
        const Picture& first = filled.front();
        for (std::size_t index = 0; index < first.shapes.size(); ++index) {
            const bool isPiece = std::ranges::any_of(first.groups, [&](const Group& group) {
                return group.role == Group::Role::piece && group.first <= index && index < group.end;
            });
            if (!isPiece && uses[digestOf(first.shapes[index])] == others.size()) {
                empty.shapes.push_back(first.shapes[index]);
            }
        }
    }

    const Clip& clip_;
    const Canvas& blank_;
    std::unique_ptr<const Board> board_;
};

/// Fills pages from the top.
class PageWriter {
public:
    PageWriter(const Script& script, const WorksheetOptions& options, std::shared_ptr<const Photo> logo,
               TextMeasurer& measurer)
        : script_(script),
          options_(options),
          logo_(std::move(logo)),
          corner_(script.logo ? script.logo->corner : Logo::Corner{}),
          theme_(builtInThemes()[std::ranges::find(names_, "print") - names_.begin()]),
          paper_(options.onLetter ? letter : a4, theme_, script.segments.front().style.font, measurer),
          // The boards' lines and lettering are scaled as for a page of this size.
          small_({paper_.size().width, paper_.size().width / 2}, theme_, script.segments.front().style.font,
                 measurer),
          area_(Rect{0, 0, 1.0 * paper_.size().width, 1.0 * paper_.size().height}.inset(margin)) {}

    void addExercise(const Clip& clip, bool asKey) {
        const Boards boards(clip, small_, area_.width);
        const Language& language = script_.language;
        // As many boards as moves would tell how many it takes.
        const bool hidesCount = !asKey && options_.blanks.empty() && clip.showsEnd();
        beginPage(!asKey);
        addHeading(clip, asKey, hidesCount);
        const double height = std::ceil(boards.ink.height) + answerHeight + 2 * taskPadding;
        for (Count cell = 0; cell <= clip.shown || (hidesCount && free_.height >= height);) {
            if (free_.height < height) {
                beginPage(!asKey);
            }
            Rect row = free_.cutTop(height);
            free_.cutTop(std::min(gap, free_.height));
            for (int column = 0; column < boards.columns && (cell <= clip.shown || hidesCount);
                 ++column, ++cell) {
                const bool isBlank =
                    cell > 0 && !asKey &&
                    (options_.blanks.empty() || std::ranges::count(options_.blanks, clip.skipped + cell) > 0);
                drawCell(row.cutLeft(boards.cellWidth), clip, boards, cell, isBlank);
                row.cutLeft(std::min(gap, row.width));
            }
        }
        const Rect foot{area_.x, area_.bottom() - textSize * 1.5, area_.width * 0.4, textSize * 1.5};
        if (hidesCount) {
            drawBlank(language.say("worksheet.total"), foot.moved({logoRoom(Logo::Corner::bottomLeft), 0}));
        }
    }

    std::vector<Picture> finish() && {
        std::vector<Picture> pictures;
        for (Canvas& page : pages_) {
            const std::string number = script_.language.say(
                "worksheet.page", {{"k", pictures.size() + 1}, {"total", pages_.size()}});
            page.text(number, {area_.centre().x, area_.bottom() + margin * 0.3}, {textSize * 0.8},
                      theme_.muted, Align::centre);
            pictures.push_back(std::move(page).finish());
        }
        return pictures;
    }

private:
    double logoRoom(Logo::Corner corner) const {
        return logo_ && corner_ == corner ? logoIn(paper_, logo_, corner, area_).rect.width + gap : 0;
    }

    void drawBlank(const std::string& label, Rect box) {
        Canvas& page = pages_.back();
        const TextStyle style = page.shrunkToFit(label, {textSize, Face::semibold}, box.width * 0.6);
        box.cutLeft(page.text(label, {box.x, box.bottom() - textSize * 0.5}, style, theme_.text) +
                    textSize * 0.5);
        drawRule(box);
    }

    void drawRule(Rect box) {
        pages_.back().line({{box.x, box.bottom()}, {box.right(), box.bottom()}}, {theme_.muted, 1.2});
    }

    /// Loose pages get parted, so each has its name line.
    void beginPage(bool withName) {
        Canvas& page = pages_.emplace_back(paper_);
        free_ = area_;
        double top = withName ? textSize * 2 : 0;
        double foot = footHeight;
        if (logo_) {
            const Image logo = logoIn(page, logo_, corner_, area_);
            double& room = corner_ == Logo::Corner::topLeft ? top : foot;
            room = std::max(room, logo.rect.height + gap);
            page.add(logo);
        }
        free_.cutBottom(foot);
        Rect head = free_.cutTop(top);
        head.cutLeft(logoRoom(Logo::Corner::topLeft));
        if (withName) {
            drawBlank(script_.language.say("worksheet.date"), head.cutRight(area_.width * 0.32));
            head.cutRight(gap * 2);
            drawBlank(script_.language.say("worksheet.name"), head);
            free_.cutTop(gap * 2);
        }
    }

    void addText(const Words& words, TextStyle style, Colour colour, std::string_view what) {
        const Paragraph text =
            fit(paper_, words, {style, style.size * 0.7, free_.width, style.size * 6}, what);
        text.draw(pages_.back(), free_.cutTop(text.height()), colour, Align::left);
        free_.cutTop(gap * 0.3);
    }

    void addHeading(const Clip& clip, bool asKey, bool hidesCount) {
        const Language& language = script_.language;
        if (const std::optional<Words>& title = clip.heading.title) {
            addText(*title, {textSize * 1.8, Face::bold}, theme_.text, "the title");
        }
        if (const std::optional<Words>& subtitle = clip.heading.subtitle) {
            addText(*subtitle, {textSize}, theme_.muted, "the subtitle");
        }
        free_.cutTop(gap * 0.6);
        addText({language.say(asKey ? Message{"worksheet.answers"} : clip.game->summary().task)},
                {textSize * 1.15, Face::semibold}, theme_.text, "the task");
        const std::string spare = hidesCount ? "\n" + language.say("worksheet.spare") : "";
        if (!asKey || clip.showsEnd()) {
            addText({asKey ? clip.closing() : language.say("worksheet.instruction") + spare}, {textSize},
                    theme_.text, "the task");
        }
        free_.cutTop(gap);
    }

    void drawCell(Rect box, const Clip& clip, const Boards& boards, Count cell, bool isBlank) {
        Canvas& page = pages_.back();
        const Count move = clip.skipped + cell;
        const Naming name = page.named(fmt::format("move {}", move));
        page.add(Box{box, taskPadding * 0.6, std::nullopt, Stroke{theme_.board, 1}});
        Rect inside = box.inset(taskPadding);
        page.paste(isBlank ? boards.empty : boards.filled[cell],
                   {inside.x, std::round(inside.y - boards.ink.y)});
        Rect answer = inside.cutBottom(textSize * 1.5);
        if (move > 0) {
            const std::string number = fmt::format("{}.", move);
            const TextStyle style = page.shrunkToFit(number, {textSize, Face::bold}, answer.width * 0.5);
            answer.cutLeft(page.text(number, {answer.x, answer.centre().y}, style, theme_.text) + gap * 0.6);
        }
        if (!isBlank) {
            fit(page, {textOf(clip, move)}, {{textSize}, textSize * 0.5, answer.width, answer.height},
                "the move")
                .draw(page, answer, theme_.text, Align::left);
        } else if (clip.game->puzzle().movesFromTo()) {
            const double width = std::min(answer.width / 2 - textSize, textSize * 6);
            drawRule(answer.cutLeft(width));
            page.text("→", answer.cutLeft(textSize * 2).centre(), {textSize}, theme_.text, Align::centre);
            drawRule(answer.cutLeft(width));
        } else {
            drawRule(answer);
        }
    }

    static std::string textOf(const Clip& clip, Count move) {
        if (move == 0) {
            return clip.language.say("play.start");
        }
        const Step step = clip.game->step(move);
        const Description description = clip.game->rules().describe(step.before, step.move);
        return clip.game->puzzle().movesFromTo()
                   ? clip.game->shortText(step.before, step.move, " → ")
                   : clip.language.wordings(description.brief, description.fields).front();
    }

    const Script& script_;
    const WorksheetOptions& options_;
    std::shared_ptr<const Photo> logo_;
    Logo::Corner corner_;
    std::vector<std::string> names_ = themeNames();
    Theme theme_;
    Canvas paper_;
    Canvas small_;
    Rect area_;
    Rect free_;
    std::vector<Canvas> pages_;
};

}  // namespace

std::vector<const Clip*> exercisesOf(const Script& script) {
    std::vector<const Clip*> clips;
    const auto add = [&](const Clip& clip) {
        const auto isAlike = [&](const Clip* other) {
            return &other->game->rules() == &clip.game->rules() && other->skipped == clip.skipped &&
                   other->shown == clip.shown;
        };
        if (std::ranges::none_of(clips, isAlike)) {
            clips.push_back(&clip);
        }
    };
    for (const Segment& segment : script.segments) {
        for (const auto& shot : segment.shots) {
            std::ranges::for_each(shot->play() != nullptr ? shot->play()->sides : std::span<const Clip>(),
                                  add);
        }
    }
    return clips;
}

std::vector<Picture> drawWorksheet(const Script& script, const WorksheetOptions& options,
                                   const std::shared_ptr<const Photo>& logo, TextMeasurer& measurer) {
    const std::vector<const Clip*> clips = exercisesOf(script);
    if (clips.empty()) {
        throw InputError(options.place, "a worksheet is made of a lecture's plays, and this one has none",
                         "add a `play`, or use `pdf` for its cards");
    }
    for (const Clip* clip : clips) {
        if (clip->shown > mostMoves) {
            throw InputError(options.place,
                             fmt::format("{}this worksheet would have {} moves; the limit is {}",
                                         withN(clip->n()), clip->shown, mostMoves),
                             "show fewer moves with `range`, as in `range: 1..15`, or use a smaller n");
        }
    }
    std::vector<Picture> pages;
    // The key's pages are counted by themselves, since the class does not get them.
    for (const bool asKey : {false, true}) {
        PageWriter writer(script, options, logo, measurer);
        for (const Clip* clip : !asKey || options.withKey ? clips : std::vector<const Clip*>{}) {
            writer.addExercise(*clip, asKey);
        }
        std::ranges::move(std::move(writer).finish(), std::back_inserter(pages));
    }
    return pages;
}

}  // namespace reel
