#include "scene/shot.h"

#include "words/display.h"
#include "words/unicode.h"

namespace reel {
namespace {

std::string joined(const Heading& heading, const char* between) {
    return heading.title.value_or(Words{}).text + (heading.title && heading.subtitle ? between : "") +
           heading.subtitle.value_or(Words{}).text;
}

/// Whether the last move has a caption from its trace that the closing picture has not.
bool losesCaption(const Clip& side) {
    return side.game->program().wordsOf(side.total()).hasCaption() &&
           side.caption(side.total()).text != side.closing();
}

}  // namespace

std::vector<Reveal> Shot::reveals() const {
    const std::string text = joined(heading, "\n");
    return {{text, readingSeconds(text)}};
}

const Clip& Play::lead() const {
    return *std::ranges::max_element(sides, {}, &Clip::steps);
}

bool Play::lastMoveNeedsItsOwnPicture() const {
    const Count last = lead().steps();
    return last > 0 && std::ranges::any_of(sides, [&](const Clip& side) {
               return side.showsEnd() && (side.notes.contains(last) || side.endsRefused() ||
                                          side.game->program().ending.isCutShort() || losesCaption(side) ||
                                          (side.steps() == last && side.beatAt(last).moves == 0));
           });
}

void addReveals(std::vector<Reveal>& reveals, const std::vector<Line>& lines) {
    constexpr double toNotice = 0.4;
    constexpr double toFollowFormula = 1;
    constexpr double toGlide = 1;
    constexpr double toFindMark = 0.6;
    constexpr double toZoom = 1.1;
    bool zoomEnds = false;
    for (const Line& line : lines) {
        const std::string text = line.text.text + (line.why ? " (" + line.why->text + ")" : "");
        Reveal& reveal = reveals.emplace_back(Reveal{text, readingSeconds(text) + toNotice, &line.speech});
        reveal.toAppear = line.replaces && line.formula ? toGlide : reveal.toAppear;
        reveal.takesTextAway = line.replaces && !line.formula;
        reveal.toRead += line.formula ? toFollowFormula + reveal.toAppear : 0;
        reveal.toThink = line.think;
        reveal.marks = line.marks.empty() ? nullptr : &line.marks;
        for (const Mark& mark : line.marks) {
            reveal.toRead += toFindMark + (mark.label ? toNotice : 0);
        }
        reveal.glideFor(zoomEnds || std::ranges::any_of(line.marks, &Mark::zooms) ? toZoom : 0);
        zoomEnds =
            std::ranges::any_of(line.marks, [](const Mark& mark) { return mark.zooms() && !mark.keeps; });
    }
}

std::string textOfRow(const std::vector<Words>& cells) {
    std::string text;
    for (const Words& cell : cells) {
        text += (&cell == cells.data() ? "" : ", ") + cell.text;
    }
    return text;
}

std::string nameOf(const Heading& heading) {
    return onOneLine(joined(heading, " · "));
}

}  // namespace reel
