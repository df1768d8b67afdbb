#pragma once

#include "picture/paragraph.h"
#include "timeline/moment.h"
#include "timeline/pacing.h"

namespace reel {

/// The strip under a board: a move's note, then its caption. It is as tall as the clip's longest need, so
/// the board above it never shifts.
class CaptionBand {
public:
    CaptionBand(const Canvas& canvas, const Clip& clip, const Pacing& pacing, double width, double scale);

    double height() const { return noteHeight_ + captionHeight_; }
    void draw(Canvas& canvas, Rect area, const Moment& moment) const;

private:
    void drawCaption(Canvas& canvas, Rect area, const PlayMoment& moment) const;
    void drawNote(Canvas& canvas, Rect area, const Note& note, double countdown) const;

    const Clip& clip_;
    TextRoom captionRoom_;
    TextRoom noteRoom_;
    double dialRoom_ = 0;  ///< Beside the notes, if any has a countdown.
    double captionHeight_ = 0;
    double noteHeight_ = 0;
};

/// The tick or cross beside the last caption, and its colour.
Colour verdictColour(const Theme& theme, const Clip& clip);

}  // namespace reel
