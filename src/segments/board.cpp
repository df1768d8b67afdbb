#include "compose/header.h"
#include "compose/line_list.h"
#include "compose/page.h"
#include "scene/clip_reader.h"
#include "segments/kinds.h"

namespace reel {
namespace {

/// A still position, with lines under it.
struct BoardShot : Shot {
    Clip clip;
    Count afterMove = 0;
    std::vector<Line> lines;

    std::vector<Reveal> reveals() const override {
        constexpr double toStudyPosition = 2;
        std::vector<Reveal> all = Shot::reveals();
        all.back().toRead = toStudyPosition;
        addReveals(all, lines);
        return all;
    }

    Handout handout() const override { return {lines}; }
    std::unique_ptr<Page> layOut(const Canvas& canvas, const PageInputs& inputs) const override;
};

Shots readBoard(SegmentReader& segment, SegmentBody& body) {
    Value& settings = body.settings;
    settings.erase("range");
    settings.erase("notes");
    if (const Value* at = settings.find("at"); at != nullptr && isWord(*at, "goal")) {
        // The author's own moves may never get there.
        settings.erase("moves");
    }
    const std::optional<Clip> clip = readClip(settings, segment.reading);
    BoardShot board;
    if (clip) {
        segment.fields = clip->fields();
        board.clip = *clip;
        board.heading = clip->heading;
    }
    body.keys.read("at", [&](const Value& value) {
        const bool isNumber = !value.text.empty() && (value.text.front() < 'A' || value.text.front() > 'z');
        if (!isNumber) {
            board.afterMove = readChoice(value, "`at`", {"start", "goal"}) == 1 && clip ? clip->total() : 0;
        } else if (clip) {
            board.afterMove = readCount(value, "`at`", 0, clip->total());
        }
    });
    board.lines = segment.readLines(body.keys);
    return {std::make_shared<BoardShot>(std::move(board))};
}

constexpr double lineSize = 52;
constexpr double mostShareForLines = 0.34;
constexpr double mostShareForFormulas = 0.56;

double shareFor(const std::vector<Line>& lines) {
    const bool anyFormula =
        std::ranges::any_of(lines, [](const Line& line) { return line.formula != nullptr; });
    return anyFormula ? mostShareForFormulas : mostShareForLines;
}

/// The lines take what they need of the page's foot, and the board the rest. On a wide page, a derivation may
/// stand beside the board.
class BoardPage : public Page {
public:
    BoardPage(const Canvas& canvas, const BoardShot& board)
        : board_(board),
          header_(canvas, board.heading, canvas.page().width, canvas.page().width),
          stage_(header_.below(canvas)),
          lines_(canvas, board.lines, stage_.width, stage_.height * shareFor(board.lines),
                 canvas.scaled(lineSize)) {
        const Rect whole = stage_;
        const Rect band = stage_.cutBottom(lines_.height());
        stage_.cutBottom(board.lines.empty() ? 0 : canvas.scaled(36));
        linesAt_ = {band.centre().x - lines_.width() / 2, band.y};
        if (whole.width > whole.height * 1.5 && band.height > whole.height * mostShareForLines &&
            lines_.formulaWidth() > 0 && lines_.formulaWidth() <= whole.width * mostShareForFormulas) {
            tryBeside(canvas, whole);
        }
    }

    void draw(Canvas& canvas, const Moment& moment) const override {
        header_.draw(canvas);
        const Count move = board_.afterMove;
        board_.clip.view->drawStage(
            canvas, stage_,
            {.move = move, .opening = move == 0, .ended = move > 0 && move == board_.clip.total()});
        lines_.draw(canvas, linesAt_, moment);
    }

    std::vector<std::size_t> pageStarts() const override { return lines_.pageStarts(); }

private:
    double boardSizeIn(Canvas canvas, Rect area) const {
        board_.clip.view->drawBoard(canvas, area, {.move = board_.afterMove});
        const Picture picture = std::move(canvas).finish();
        const Rect bounds = boundsOf(picture.shapes);
        return bounds.width * bounds.height;
    }

    /// A flat board is better off above the lines, unless they would scroll there.
    void tryBeside(const Canvas& canvas, Rect stage) {
        LineList lines(canvas, board_.lines, stage.width * mostShareForFormulas, stage.height,
                       canvas.scaled(lineSize));
        const Rect column = stage.cutRight(lines.width());
        stage.cutRight(canvas.scaled(72));
        if (lines_.pageStarts().size() > 1 || boardSizeIn(canvas, stage) > boardSizeIn(canvas, stage_)) {
            stage_ = stage;
            linesAt_ = {column.x, column.centre().y - lines.height() / 2};
            lines_ = std::move(lines);
        }
    }

    const BoardShot& board_;
    Header header_;
    Rect stage_;
    LineList lines_;
    Point linesAt_;
};

std::unique_ptr<Page> BoardShot::layOut(const Canvas& canvas, const PageInputs& /*inputs*/) const {
    return std::make_unique<BoardPage>(canvas, *this);
}

}  // namespace

SegmentKind boardKind() {
    return {.name = "board",
            .summary = "A still position, with lines as on a card.",
            .keys = {{"at", R"({"description": "The position: start, goal, or the one after a move's number.",
                                "anyOf": [{"enum": ["start", "goal"]}, {"type": "integer", "minimum": 0}]})"},
                     {"lines", R"({"$ref": "#/definitions/lines"})"}},
            .idleKeys = {"range", "notes", "caption", "timing", "counter"},
            .readMap = readBoard};
}

}  // namespace reel
