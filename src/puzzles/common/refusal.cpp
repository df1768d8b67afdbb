#include "puzzles/common/refusal.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "picture/marks.h"

namespace reel {

InputError illegalMove(const Place& place, Count number, std::string_view position, std::string_view rule,
                       const std::vector<std::string>& allowed) {
    const std::string mend = allowed.empty()
                                 ? "no move is possible there, so end the list or mend an earlier move"
                                 : fmt::format("allowed there: {}", fmt::join(allowed, ", "));
    return {place, fmt::format("move {} is not allowed in the position {}: {}", number, position, rule),
            mend + "; `on_illegal: show` plays up to it and shows the refusal"};
}

void drawNoEntry(Canvas& canvas, Point centre, double radius) {
    canvas.circle(centre, radius, canvas.theme().bad);
    drawCross(canvas, centre, radius * 1.2, inkOn(canvas.theme().bad));
}

}  // namespace reel
