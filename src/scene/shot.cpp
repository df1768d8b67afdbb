#include "scene/shot.h"

#include "words/display.h"
#include "words/unicode.h"

namespace reel {
namespace {

std::string joined(const Heading& heading, const char* between) {
    return heading.title.value_or(Words{}).text + (heading.title && heading.subtitle ? between : "") +
           heading.subtitle.value_or(Words{}).text;
}

}  // namespace

std::vector<Reveal> Shot::reveals() const {
    const std::string text = joined(heading, "\n");
    return {{text, readingSeconds(text)}};
}

const Clip& Play::lead() const {
    return *std::ranges::max_element(sides, {}, &Clip::shown);
}

bool Play::lastMoveNeedsItsOwnPicture() const {
    const Count last = lead().shown;
    return last > 0 && std::ranges::any_of(sides, [&](const Clip& side) {
               return side.showsEnd() && (side.notes.contains(side.skipped + last) || side.endsRefused());
           });
}

void addReveals(std::vector<Reveal>& reveals, const std::vector<Line>& lines) {
    constexpr double toNotice = 0.4;
    for (const Line& line : lines) {
        reveals.push_back({line.text.text, readingSeconds(line.text.text) + toNotice, &line.speech});
    }
}

std::string nameOf(const Heading& heading) {
    return onOneLine(joined(heading, " · "));
}

}  // namespace reel
