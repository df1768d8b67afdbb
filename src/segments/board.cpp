#include "compose/header.h"
#include "compose/line_list.h"
#include "compose/morph.h"
#include "compose/page.h"
#include "compose/staged.h"
#include "scene/clip_reader.h"
#include "segments/kinds.h"

namespace reel {
namespace {

/// How the pieces go from one position to another: by the largest blocks that the solver's plan has.
class Passage {
public:
    Passage() = default;
    Passage(const Game& game, Count start, Count end) : from(start), to(end) {
        const Count first = std::min(from, to);
        const Count moves = std::max(from, to) - first;
        if (game.solution().plan) {
            const std::shared_ptr<const Run> run = game.program().run(game, {first, moves, 0});
            for (Count step = 1; step <= run->size(); ++step) {
                beats_.push_back(run->beat(step));
            }
        } else if (moves > 0) {
            beats_ = {{.kind = Beat::Kind::block, .after = first, .moves = moves}};
        }
        for (const Beat& beat : beats_) {
            motions_ += motionsOf(beat);
        }
        if (from > to) {
            std::ranges::reverse(beats_);
        }
    }

    /// Too many motions would be a blur, so then every piece goes straight to its place.
    bool isDirect() const { return motions_ > 24; }
    double seconds() const { return isDirect() ? 1.2 : std::min(motions_ * 1.3, 2 + motions_ * 0.16); }
    bool moves() const { return from != to; }

    Instant at(double progress) const {
        double left = progress * motions_;
        for (const Beat& beat : beats_) {
            if (left < motionsOf(beat)) {
                return Instant::during(beat, left / motionsOf(beat), from > to);
            }
            left -= motionsOf(beat);
        }
        return {.move = to, .opening = true};
    }

    Count from = 0;
    Count to = 0;

private:
    static double motionsOf(const Beat& beat) { return beat.load ? 1 : static_cast<double>(beat.moves); }

    std::vector<Beat> beats_;
    double motions_ = 0;
};

/// A position, with lines under it that may change it.
struct BoardShot : Shot {
    Clip clip;
    bool hasPanels = false;
    std::vector<Line> lines;
    /// One for the start, and then one for each line.
    std::vector<Passage> passages;

    std::vector<Reveal> reveals() const override {
        constexpr double toStudyPosition = 2;
        std::vector<Reveal> all = Shot::reveals();
        all.back().toRead = toStudyPosition;
        addReveals(all, lines);
        for (std::size_t index = 0; index < passages.size(); ++index) {
            all[index].glideFor(passages[index].seconds());
            all[index].clip = &clip;
            all[index].move = passages[index].to;
        }
        return all;
    }

    Handout handout() const override { return {lines}; }
    std::unique_ptr<Page> layOut(const Canvas& canvas, const PageInputs& inputs) const override;
};

/// 0 if there is no clip to check it against.
Count readPosition(const Value& value, const std::optional<Clip>& clip) {
    if (!value.text.empty() && (value.text.front() < 'A' || value.text.front() > 'z')) {
        return clip ? readCount(value, "`at`", 0, clip->total()) : 0;
    }
    const bool isGoal = readChoice(value, "`at`", {"start", "goal"}) == 1;
    if (isGoal && clip && clip->game->solver().empty() && !clip->game->solved()) {
        throw InputError(value.place, "your own `moves` do not reach the goal",
                         "give the number of one of them");
    }
    return isGoal && clip ? clip->total() : 0;
}

Shots readBoard(SegmentReader& segment, SegmentBody& body) {
    Value& settings = body.settings;
    std::erase_if(settings.entries, [](const Entry& entry) {
        return hasTrait(entry.key, SceneKey::ofMoves) && !hasTrait(entry.key, SceneKey::forBoard);
    });
    BoardShot board;
    board.hasPanels = settings.find("panels") != nullptr;
    if (!board.hasPanels) {
        // It is for the list of moves alone.
        settings.erase("depth");
    }
    const Value* lines = settings.find("lines");
    const std::vector<Value> items =
        lines != nullptr ? readList(segment.reading.localised(*lines)) : std::vector<Value>{};
    const bool glides =
        std::ranges::any_of(items, [](const Value& line) { return line.find("at") != nullptr; });
    if (const Value* at = settings.find("at"); at != nullptr && isWord(*at, "goal") && !glides) {
        // The author's own moves may never get there, and are needed only if a line goes to one of them.
        settings.erase("moves");
        if (readPuzzle(settings).hasRules() && !board.hasPanels) {
            settings.erase("trace");
        }
    }
    const std::optional<Clip> clip = readClip(settings, segment.reading);
    if (clip) {
        segment.fields = clip->fields();
        board.clip = *clip;
        board.heading = clip->heading;
    }
    Count position = 0;
    body.keys.read("at", [&](const Value& value) { position = readPosition(value, clip); });
    board.lines = segment.readLines(body.keys, [&](const Value& value) { return readPosition(value, clip); });
    for (std::size_t index = 0; index <= board.lines.size(); ++index) {
        const Count next = index > 0 ? board.lines[index - 1].at.value_or(position) : position;
        Passage passage;
        passage.from = passage.to = position;
        board.passages.push_back(clip && next != position ? Passage(*clip->game, position, next) : passage);
        position = next;
    }
    return {std::make_shared<BoardShot>(std::move(board))};
}

constexpr double lineSize = 52;
constexpr double mostShareForLines = 0.34;
constexpr double mostShareForFormulas = 0.56;
constexpr double shareBeside = 0.36;

double shareFor(const std::vector<Line>& lines) {
    const bool anyFormula =
        std::ranges::any_of(lines, [](const Line& line) { return line.formula != nullptr; });
    return anyFormula ? mostShareForFormulas : mostShareForLines;
}

/// The lines take what they need of the page's foot, and the board the rest. On a wide page, they may
/// stand beside it.
class BoardPage : public Page {
public:
    BoardPage(const Canvas& canvas, const BoardShot& board)
        : board_(board),
          header_(canvas, board.heading, canvas.page().width, canvas.page().width),
          lines_(canvas, board.lines, canvas.page().width,
                 header_.below(canvas).height * shareFor(board.lines), canvas.scaled(lineSize)) {
        const Rect whole = header_.below(canvas);
        Rect stage = whole;
        const Rect band = stage.cutBottom(lines_.height());
        stage.cutBottom(board.lines.empty() ? 0 : canvas.scaled(28));
        linesAt_ = {band.centre().x - lines_.width() / 2, band.y};
        if (whole.width > whole.height * 1.5 && band.height > whole.height * 0.2 &&
            lines_.formulaWidth() <= whole.width * mostShareForFormulas) {
            stage = tryBeside(canvas, whole, stage).value_or(stage);
        }
        staged_ = stagedIn(canvas, canvas.cleared(stage));
    }

    void draw(Canvas& canvas, const Moment& moment) const override {
        header_.draw(canvas);
        const Passage& passage = board_.passages[static_cast<std::size_t>(std::ceil(moment.revealed))];
        if (moment.glide >= 1 || !passage.moves()) {
            staged_.draw(canvas, restAfter(passage.to));
        } else if (!passage.isDirect()) {
            staged_.draw(canvas, passage.at(moment.glide));
        } else if (zooms()) {
            // A morph's picture has no parts that a zoom could hold.
            staged_.draw(canvas, restAfter(moment.glide < 0.5 ? passage.from : passage.to));
        } else {
            Canvas next = canvas;
            staged_.draw(canvas, restAfter(passage.from));
            staged_.draw(next, restAfter(passage.to));
            canvas.picture() = morphed(canvas.picture(), next.picture(), moment.glide);
        }
        lines_.draw(canvas, linesAt_, moment);
    }

    std::vector<std::size_t> pageStarts() const override { return lines_.pageStarts(); }
    Staged* staged() override { return &staged_; }

private:
    /// A board that stands still takes the room that pieces would fly through, unless it may show a dead
    /// end or a refusal there.
    Staged stagedIn(const Canvas& canvas, Rect room) const {
        const Game& game = *board_.clip.game;
        const bool maySnag = game.solver().empty() || game.solution().effort;
        return {canvas, board_.clip, room, board_.lines,
                maySnag || std::ranges::any_of(board_.passages, &Passage::moves)};
    }

    bool zooms() const {
        const auto anyZooms = [](const Marks& marks) { return std::ranges::any_of(marks, &Mark::zooms); };
        return anyZooms(board_.clip.marks) || std::ranges::any_of(board_.lines, anyZooms, &Line::marks);
    }

    Instant restAfter(Count move) const {
        // A panel lights the last move where the segment opens on it or a line makes it, and not after a
        // glide past many.
        const bool isLit = move == board_.passages.front().to ||
                           std::ranges::any_of(board_.passages, [&](const Passage& each) {
                               return each.to == move && each.from + 1 == move;
                           });
        return {.move = move,
                .opening = move == 0 || !isLit,
                .ended = move > 0 && move == board_.clip.total(),
                .isOver = true};
    }

    /// A flat board is better off above the lines, unless a derivation would scroll there. Gives what is left
    /// for it if they go beside it.
    std::optional<Rect> tryBeside(const Canvas& canvas, Rect stage, Rect above) {
        const bool derives = lines_.formulaWidth() > 0;
        try {
            LineList lines(canvas, board_.lines, stage.width * (derives ? mostShareForFormulas : shareBeside),
                           stage.height, canvas.scaled(lineSize));
            const Rect column = stage.cutRight(lines.width());
            stage.cutRight(canvas.scaled(72));
            // Panels need the width.
            const bool gains = !board_.hasPanels && stagedIn(canvas, stage).pieceSize(canvas) >
                                                        stagedIn(canvas, above).pieceSize(canvas) * 1.065;
            if (gains || (derives && lines_.pageStarts().size() > 1)) {
                linesAt_ = {column.x, column.centre().y - lines.height() / 2};
                lines_ = std::move(lines);
                return stage;
            }
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): they fit under the board.
        }
        return std::nullopt;
    }

    const BoardShot& board_;
    Header header_;
    LineList lines_;
    Point linesAt_;
    Staged staged_;
};

std::unique_ptr<Page> BoardShot::layOut(const Canvas& canvas, const PageInputs& /*inputs*/) const {
    return std::make_unique<BoardPage>(canvas, *this);
}

}  // namespace

SegmentKind boardKind() {
    return {.name = "board",
            .help = "a still position, with lines as on a card",
            .keys = {positionKey(), linesKey()},
            .ignores = SceneKey::forPlay,
            .readMap = readBoard};
}

}  // namespace reel
