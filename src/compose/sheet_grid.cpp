#include "compose/sheet_grid.h"

#include <fmt/format.h>

#include "compose/caption_band.h"

namespace reel {
namespace {

// A board's height over its width.
constexpr double usualAspect = 0.56;
constexpr double flatAspect = 0.2;
constexpr double squareAspect = 1;
// In multiples of the text's size: the pill around a move's number, and the gap after it.
constexpr double pillHeight = 1.4;
constexpr double pillGap = 0.45;

Words shortMove(const Clip& clip, const PlayMoment& moment) {
    const Count move = clip.moveAfter(moment.step);
    const bool isSaid = clip.game->program().wordsOf(move).hasCaption();
    if (move == 0 && moment.step == 0) {
        return {isSaid ? clip.opening() : clip.language.say("play.start")};
    }
    if (!clip.showsCaptions) {
        return {};
    }
    const Beat beat = moment.step > 0 ? clip.beatAt(moment.step) : Beat{.moves = 1};
    if (beat.kind == Beat::Kind::block) {
        return {clip.language.wordings(beat.brief.key, beat.brief.fields).front()};
    }
    if (moment.leadIn != PlayMoment::pastTries || beat.moves == 0) {
        return moment.captionOf(clip);
    }
    if (clip.customCaption || isSaid) {
        return clip.caption(move);
    }
    const Step step = clip.game->step(move);
    if (clip.game->puzzle().movesFromTo()) {
        return {clip.game->shortText(step.before, step.move, " → ")};
    }
    const Description description = clip.game->rules().describe(step.before, step.move);
    return {clip.language.wordings(description.brief, description.fields).front()};
}

/// "6" for a move, "6.2" for its second try, and "1–15" for a block. A call or a line has none.
std::string numberOf(const Clip& clip, const PlayMoment& moment) {
    const Count move = clip.moveAfter(moment.step);
    const Beat beat = moment.step > 0 ? clip.beatAt(moment.step) : Beat{.moves = 1};
    if (beat.moves != 1) {
        constexpr Count mostSpelt = 99'999;
        return beat.moves == 0 || move > mostSpelt ? "" : fmt::format("{}–{}", beat.after + 1, move);
    }
    return moment.leadIn != PlayMoment::pastTries ? fmt::format("{}.{}", move, moment.leadIn)
                                                  : std::to_string(move);
}

double numberWidth(const Canvas& canvas, const std::string& number, double size) {
    return number.empty()
               ? 0
               : std::max(size * pillHeight, canvas.widthOf(number, {size * 0.9, Face::bold}) + size * 0.7);
}

}  // namespace

double SheetGrid::textSize(const Canvas& canvas) {
    return std::max(11.0, canvas.scaled(36));
}

SheetGrid::SheetGrid(const Canvas& canvas, const SheetClip& clip, double width, int columns)
    : clip_(&clip),
      columns_(columns),
      textSize_(std::clamp(width / columns / 17, textSize(canvas) * 0.8, textSize(canvas) * 1.25)),
      smallestLettering_(std::max(9.0, textSize(canvas) * 0.5)),
      padding_(std::round(textSize_ * 0.6)),
      gap_(padding_),
      cellWidth_(std::floor((width + gap_) / columns - gap_)),
      board_(tryBoard(canvas, usualAspect)) {
    // A board that is one long row needs little height, and given more it would only wind.
    Trial flat = tryBoard(canvas, flatAspect);
    if (flat.ink.width >= board_.ink.width * 0.95 && flat.texts >= board_.texts &&
        flat.smallestText >= board_.smallestText * 0.85) {
        board_ = std::move(flat);
    } else if (board_.ink.width < board_.ink.height * 1.1) {
        board_ = tryBoard(canvas, squareAspect);
    }
    for (const PlayMoment& moment : clip.cells) {
        const double room = cellWidth_ - 2 * padding_ -
                            numberWidth(canvas, numberOf(*clip.clip, moment), textSize_) -
                            textSize_ * pillGap;
        captions_.push_back(
            fit(canvas, shortMove(*clip.clip, moment),
                {{textSize_, Face::semibold}, textSize_ * 0.75, std::max(room, 0.0), textSize_ * 4},
                "the caption"));
        captionHeight_ = std::max({captionHeight_, captions_.back().height(), textSize_ * pillHeight});
    }
    captionHeight_ = std::ceil(captionHeight_ + padding_ * 0.3);
}

Picture SheetGrid::drawBoard(const Canvas& blank, const Marking& marking, Rect area,
                             const PlayMoment& moment) const {
    const Clip& clip = *clip_->clip;
    Instant instant = moment.instantOf(clip);
    if (moment.step == 0) {
        instant.opening = instant.move == 0;
    }
    const bool refusesNext = instant.move == clip.total() && clip.endsRefused();
    if (refusesNext) {
        instant = {.move = instant.move, .ended = true};
    }
    const auto drawPage = [&](const Moment& /*moment*/, Gaze gaze) {
        Canvas canvas = blank;
        canvas.direct(std::move(gaze));
        // Marks may go above and below the board, and the cell then grows.
        canvas.confine(area.inset(-padding_ / 2, -area.width * 0.3));
        const double spare = 1 - clip_->scale * (marking.hasLabels() ? 0.86 : 1);
        clip.view->drawBoard(canvas, {area.inset(area.width * spare / 2, 0)}, instant);
        return canvas;
    };
    const Moment marked{.play = refusesNext ? PlayMoment{PlayMoment::Phase::closing, moment.step} : moment};
    Marking::Memory memory;
    return marking.draw(marked, drawPage, memory).finish();
}

SheetGrid::Trial SheetGrid::tryBoard(const Canvas& canvas, double aspect) const {
    const double width = std::max(8.0, cellWidth_ - 2 * padding_);
    const Marking marking(*clip_->clip);
    Trial trial;
    for (const PlayMoment& moment : clip_->cells) {
        const Picture& board = trial.boards.emplace_back(
            drawBoard(canvas, marking, {0, 0, width, std::round(width * aspect)}, moment));
        trial.ink =
            trial.boards.size() == 1 ? boundsOf(board.shapes) : trial.ink.joined(boundsOf(board.shapes));
        for (const Shape& shape : board.shapes) {
            if (const auto* text = std::get_if<Text>(&shape)) {
                ++trial.texts;
                trial.smallestText = std::min(trial.smallestText, text->style.size);
            }
        }
    }
    trial.ink = {trial.ink.x, std::floor(trial.ink.y), trial.ink.width, std::ceil(trial.ink.height)};
    return trial;
}

double SheetGrid::height() const {
    const std::size_t rows = (clip_->cells.size() - 1) / columns_ + 1;
    return static_cast<double>(rows) * (std::round(rowHeight()) + gap_) - gap_;
}

bool SheetGrid::readsAsWellAs(const SheetGrid& roomier) const {
    return board_.texts >= roomier.board_.texts &&
           board_.smallestText >= std::min(roomier.board_.smallestText, smallestLettering_);
}

void SheetGrid::draw(Canvas& canvas, Point corner) const {
    const double height = std::round(rowHeight());
    for (std::size_t index = 0; index < clip_->cells.size(); ++index) {
        const std::size_t row = index / columns_;
        drawCell(canvas,
                 {corner.x + static_cast<double>(index % columns_) * (cellWidth_ + gap_),
                  corner.y + static_cast<double>(row) * (height + gap_), cellWidth_, height},
                 index);
    }
}

void SheetGrid::drawCell(Canvas& canvas, Rect cell, std::size_t index) const {
    const Theme& theme = canvas.theme();
    const Clip& clip = *clip_->clip;
    const bool isLast = index + 1 == clip_->cells.size() && clip.showsEnd();
    const Colour verdict = verdictColour(theme, clip);
    const Colour accent = isLast && verdict == theme.good ? verdict : theme.accent;
    const double line = canvas.lineWidth(isLast ? 3.4 : 1.7);
    canvas.add(Box{cell.inset(line / 2), padding_ * 0.8, std::nullopt,
                   Stroke{isLast ? verdict : theme.hairline(), line}});

    Rect inside = cell.inset(padding_);
    canvas.paste(board_.boards[index], {std::round(inside.x), std::round(inside.y - board_.ink.y)});

    const Rect band = inside.cutBottom(captionHeight_ - padding_ * 0.3);
    const Paragraph& caption = captions_[index];
    const std::string number = numberOf(clip, clip_->cells[index]);
    const double width = numberWidth(canvas, number, textSize_);
    const double space = caption.width > 0 && width > 0 ? textSize_ * pillGap : 0;
    Rect label = Rect::around(band.centre(), width + space + caption.width, band.height);
    if (width > 0) {
        const Rect pill = Rect::around(label.cutLeft(width).centre(), width, textSize_ * pillHeight);
        canvas.add(Box{pill, pill.height / 2, accent});
        canvas.text(number, pill.centre(), {textSize_ * 0.9, Face::bold}, inkOn(accent), Align::centre);
    }
    label.cutLeft(space);
    caption.draw(canvas, label, theme.text, width > 0 ? Align::left : Align::centre);
}

}  // namespace reel
