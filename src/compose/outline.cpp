#include "compose/outline.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "words/display.h"

namespace reel {

std::string nameOf(const Heading& heading) {
    return onOneLine(fmt::format("{}{}{}", heading.title.value_or(Words{}).text,
                                 heading.title && heading.subtitle ? " · " : "",
                                 heading.subtitle.value_or(Words{}).text));
}

bool lastMoveNeedsItsOwnPicture(const Play& play) {
    const Count last = leadOf(play).shown;
    return last > 0 && std::ranges::any_of(play.sides, [&](const Clip& side) {
               return side.showsEnd() && (side.notes.contains(side.skipped + last) ||
                                          !side.instance.solution->outcome().refusal.empty());
           });
}

std::string wordsOf(const Play& play, const PlayMoment& moment) {
    std::vector<std::string> lines;
    for (const Clip& side : play.sides) {
        lines.push_back(moment.captionOf(side).text);
        const Instant instant = moment.instantOf(side);
        const auto note = side.notes.find(instant.move);
        if (instant.showsMove() && note != side.notes.end()) {
            lines.push_back(note->second.text.value_or(Words{}).text);
        }
    }
    std::vector<std::string> distinct;
    std::ranges::copy_if(lines, std::back_inserter(distinct), [&](const std::string& line) {
        return !line.empty() && std::ranges::count(distinct, line) == 0;
    });
    return fmt::format("{}", fmt::join(distinct, "\n"));
}

}  // namespace reel
