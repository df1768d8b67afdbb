#include "compose/sheet_grid.h"

#include <fmt/format.h>

#include "compose/caption_band.h"

namespace reel {
namespace {

// A board's height over its width.
constexpr double usualAspect = 0.56;
constexpr double flatAspect = 0.2;
// In multiples of the text's size: the pill around a move's number, and the gap after it.
constexpr double pillHeight = 1.4;
constexpr double pillGap = 0.45;

Words shortMove(const Clip& clip, Count move) {
    if (move == 0) {
        return {clip.language.say("play.start")};
    }
    if (!clip.showsCaptions) {
        return {};
    }
    if (clip.customCaption) {
        return clip.caption(move);
    }
    const Step step = clip.game->step(move);
    if (clip.game->puzzle().movesFromTo()) {
        return {clip.game->shortText(step.before, step.move, " → ")};
    }
    const Description description = clip.game->rules().describe(step.before, step.move);
    return {clip.language.wordings(description.brief, description.fields).front()};
}

double numberWidth(const Canvas& canvas, Count move, double size) {
    return std::max(size * pillHeight,
                    canvas.widthOf(std::to_string(move), {size * 0.9, Face::bold}) + size * 0.7);
}

}  // namespace

double SheetGrid::textSize(const Canvas& canvas) {
    return std::max(11.0, canvas.scaled(36));
}

SheetGrid::SheetGrid(const Canvas& canvas, const Clip& clip, double width, int columns)
    : clip_(&clip),
      columns_(columns),
      textSize_(std::clamp(width / columns / 17, textSize(canvas) * 0.8, textSize(canvas) * 1.25)),
      smallestLettering_(std::max(9.0, textSize(canvas) * 0.5)),
      padding_(std::round(textSize_ * 0.6)),
      gap_(padding_),
      cellWidth_(std::floor((width + gap_) / columns - gap_)),
      board_(tryBoard(canvas, usualAspect)) {
    // A board that is one long row needs little height, and given more it would only wind.
    const Trial flat = tryBoard(canvas, flatAspect);
    if (flat.ink.width >= board_.ink.width * 0.95 && flat.texts >= board_.texts &&
        flat.smallestText >= board_.smallestText * 0.85) {
        board_ = flat;
    }
    for (Count step = 0; step <= clip.shown; ++step) {
        const Count move = clip.skipped + step;
        const double room = board_.area.width - numberWidth(canvas, move, textSize_) - textSize_ * pillGap;
        captions_.push_back(
            fit(canvas, shortMove(clip, move),
                {{textSize_, Face::semibold}, textSize_ * 0.75, std::max(room, 0.0), textSize_ * 4},
                "the caption"));
        captionHeight_ = std::max({captionHeight_, captions_.back().height(), textSize_ * pillHeight});
    }
    captionHeight_ = std::ceil(captionHeight_ + padding_ * 0.3);
}

Instant SheetGrid::instantOf(Count step) const {
    const Count move = clip_->skipped + step;
    const bool refusesNext = move == clip_->total() && clip_->endsRefused();
    return {.move = move, .opening = move == 0 && !refusesNext, .ended = refusesNext};
}

SheetGrid::Trial SheetGrid::tryBoard(const Canvas& canvas, double aspect) const {
    const double width = std::max(8.0, cellWidth_ - 2 * padding_);
    Trial trial{{0, 0, width, std::round(width * aspect)}};
    Canvas scratch = canvas;
    for (Count step = 0; step <= clip_->shown; ++step) {
        clip_->view->drawBoard(scratch, trial.area, instantOf(step));
    }
    Point least{HUGE_VAL, HUGE_VAL};
    Point most{-HUGE_VAL, -HUGE_VAL};
    for (const Shape& shape : std::move(scratch).finish().shapes) {
        const Rect bounds = boundsOf(shape);
        least = {std::min(least.x, bounds.x), std::min(least.y, bounds.y)};
        most = {std::max(most.x, bounds.right()), std::max(most.y, bounds.bottom())};
        if (const auto* text = std::get_if<Text>(&shape)) {
            ++trial.texts;
            trial.smallestText = std::min(trial.smallestText, text->style.size);
        }
    }
    trial.ink = {least.x, std::floor(least.y), most.x - least.x, std::ceil(most.y - least.y)};
    return trial;
}

double SheetGrid::height() const {
    const Count rows = clip_->shown / columns_ + 1;
    return static_cast<double>(rows) * (std::round(rowHeight()) + gap_) - gap_;
}

bool SheetGrid::readsAsWellAs(const SheetGrid& roomier) const {
    return board_.texts >= roomier.board_.texts &&
           board_.smallestText >= std::min(roomier.board_.smallestText, smallestLettering_);
}

void SheetGrid::draw(Canvas& canvas, Point corner) const {
    const double height = std::round(rowHeight());
    for (Count step = 0; step <= clip_->shown; ++step) {
        const Count row = step / columns_;
        drawCell(canvas,
                 {corner.x + static_cast<double>(step % columns_) * (cellWidth_ + gap_),
                  corner.y + static_cast<double>(row) * (height + gap_), cellWidth_, height},
                 step);
    }
}

void SheetGrid::drawCell(Canvas& canvas, Rect cell, Count step) const {
    const Theme& theme = canvas.theme();
    const Count move = clip_->skipped + step;
    const bool isLast = move == clip_->total();
    const Colour verdict = verdictColour(theme, *clip_);
    const Colour accent = isLast && verdict == theme.good ? verdict : theme.accent;
    const double line = canvas.lineWidth(isLast ? 3.4 : 1.7);
    canvas.add(Box{cell.inset(line / 2), padding_ * 0.8, std::nullopt,
                   Stroke{isLast ? verdict : theme.hairline(), line}});

    Rect inside = cell.inset(padding_);
    clip_->view->drawBoard(canvas, {inside.x, inside.y - board_.ink.y, board_.area.width, board_.area.height},
                           instantOf(step));

    const Rect band = inside.cutBottom(captionHeight_ - padding_ * 0.3);
    const Paragraph& caption = captions_[step];
    const double number = numberWidth(canvas, move, textSize_);
    const double space = caption.width > 0 ? textSize_ * pillGap : 0;
    Rect label = Rect::around(band.centre(), number + space + caption.width, band.height);
    const Rect pill = Rect::around(label.cutLeft(number).centre(), number, textSize_ * pillHeight);
    canvas.add(Box{pill, pill.height / 2, accent});
    canvas.text(std::to_string(move), pill.centre(), {textSize_ * 0.9, Face::bold}, inkOn(accent),
                Align::centre);
    label.cutLeft(space);
    caption.draw(canvas, label, theme.text, Align::left);
}

}  // namespace reel
