#include "compose/line_band.h"

namespace reel {
namespace {

constexpr double lineSize = 48;
constexpr double mostShare = 0.32;

}  // namespace

Moment skipping(Moment moment, std::size_t before) {
    moment.revealed = std::max(0.0, moment.revealed - static_cast<double>(before));
    moment.onEarlierPages -= std::min(moment.onEarlierPages, before);
    return moment;
}

std::vector<std::size_t> startsOfBoth(std::vector<std::size_t> starts, std::size_t before,
                                      const LineList& list) {
    for (const std::size_t start : list.pageStarts()) {
        if (start > 0) {
            starts.push_back(before + start);
        }
    }
    return starts;
}

LineBand::LineBand(const Canvas& canvas, const std::vector<Line>& lines, std::size_t before, Rect& area)
    : list_(canvas, lines, area.width, area.height * mostShare, canvas.scaled(lineSize)), before_(before) {
    const Rect band = area.cutBottom(list_.height());
    area.cutBottom(lines.empty() ? 0 : canvas.scaled(32));
    topLeft_ = {band.centre().x - list_.width() / 2, band.y};
}

}  // namespace reel
