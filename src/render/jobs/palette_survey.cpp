#include "render/jobs/palette_survey.h"

#include <cmath>
#include <set>

#include "paint/painter.h"

namespace reel {

Palette surveyPalette(const Film& film, const Frames& frames, int mostColours, Typesetter& typesetter) {
    constexpr std::int64_t picturesToRead = 96;
    constexpr std::int64_t framesToPaint = 12;
    const std::int64_t changes = frames.changeCount();
    PaletteBuilder builder;
    Painter painter(typesetter);
    std::set<std::uint32_t> flats;
    std::int64_t seen = 0;
    std::int64_t read = 0;
    std::int64_t painted = 0;
    Moment previous;
    frames.forEachChange(0, frames.count(), [&](std::int64_t, const Moment& moment) {
        const bool due = seen * framesToPaint >= painted * changes;
        const bool settled = moment.opacity == 1 && moment.revealed == std::floor(moment.revealed);
        // Whatever is on screen only briefly comes in with a new shot, line or phase.
        const bool isNew = settled && (moment.shot != previous.shot || moment.revealed != previous.revealed ||
                                       moment.play.phase != previous.play.phase ||
                                       moment.play.hurried != previous.play.hurried);
        if (due || isNew || seen * picturesToRead >= read * changes) {
            ++read;
            const Picture picture = film.picture(moment, typesetter);
            const std::size_t known = flats.size();
            for (const Colour colour : settled ? picture.colours() : std::vector<Colour>{}) {
                if (flats.insert(colour.hex()).second) {
                    builder.addFlat(colour);
                }
            }
            if (due || flats.size() > known || (isNew && moment.shot != previous.shot)) {
                painted += due ? 1 : 0;
                painter.paint(picture);
                builder.addSample(painter.frame());
            }
        }
        ++seen;
        previous = settled ? moment : previous;
    });
    return builder.build(mostColours);
}

}  // namespace reel
