#pragma once

#include "compose/caption_band.h"
#include "compose/counter.h"
#include "compose/staged.h"

namespace reel {

/// One clip in its part of the page: counter, board and captions.
class Side {
public:
    /// `scale` is 1 on a page of its own, and less beside others. The clip must outlive it.
    Side(const Canvas& canvas, const Clip& clip, const Pacing& pacing, Rect whole, double scale);

    /// Sides that stand together are given the same heights, so that their boards line up.
    void settle(const Canvas& canvas, double headerHeight, double bandHeight);
    void draw(Canvas& canvas, const Moment& moment) const;

    Rect area;
    Counter counter;
    CaptionBand band;
    Staged staged;  ///< Once it is settled.

private:
    const Clip& clip_;
    Rect bandArea_;
};

}  // namespace reel
