#include "compose/side.h"

namespace reel {
namespace {

constexpr double gapAroundBoard = 20;
constexpr double leastShareForBoard = 0.1;

}  // namespace

Side::Side(const Canvas& canvas, const Clip& clip, const Pacing& pacing, Rect whole, double scale)
    : area(whole),
      counter(canvas, area, clip, std::ranges::any_of(pacing.stretches, &Stretch::hurried), scale),
      band(canvas, clip, pacing, area.width, scale),
      clip_(clip) {}

void Side::settle(const Canvas& canvas, double headerHeight, double bandHeight) {
    Rect stage = area;
    stage.cutTop(headerHeight + canvas.scaled(gapAroundBoard));
    bandArea_ = stage.cutBottom(bandHeight);
    stage.cutBottom(bandHeight == 0 ? 0 : canvas.scaled(gapAroundBoard));
    stage = canvas.cleared(stage);
    if (stage.height < canvas.page().height * leastShareForBoard) {
        throwDoesNotFit(canvas, clip_.heading.title.value_or(Words{clip_.opening()}), "the board under");
    }
    staged = Staged(canvas, clip_, stage);
}

void Side::draw(Canvas& canvas, const Moment& moment) const {
    const Instant instant = moment.play.instantOf(clip_);
    counter.draw(canvas, instant,
                 instant.ended ? verdictColour(canvas.theme(), clip_) : canvas.theme().accent);
    if (instant.hurried) {
        counter.drawSpeed(canvas, moment.play.speed);
    }
    band.draw(canvas, bandArea_, moment);
    staged.draw(canvas, instant);
}

}  // namespace reel
