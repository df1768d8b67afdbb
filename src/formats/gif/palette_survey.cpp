#include "formats/gif/palette_survey.h"

#include <cmath>
#include <set>

#include "formats/common/fallbacks.h"
#include "paint/painter.h"

namespace reel {
namespace {

using Subject = PaletteBuilder::Subject;

/// Gathers one palette from the changes of a film, which it is shown in order.
class Surveyor {
public:
    Surveyor(const Film& film, Subject subject, std::int64_t changes, Typesetter& typesetter)
        : film_(film),
          subject_(subject),
          changes_(changes),
          typesetter_(typesetter),
          builder_(subject),
          painter_(typesetter) {}

    void see(const Moment& moment, bool held) {
        constexpr std::int64_t picturesToRead = 96;
        constexpr std::int64_t framesToPaint = 12;
        const bool due = seen_ * framesToPaint >= painted_ * changes_;
        const bool settled = moment.isSettled();
        // Whatever is on screen only briefly comes in with a new shot, line or phase.
        const bool newShot = settled && moment.shot != previous_.shot;
        const bool isNew = newShot || (settled && (moment.revealed != previous_.revealed ||
                                                   moment.play.phase != previous_.play.phase ||
                                                   moment.play.hurried != previous_.play.hurried));
        const bool toRead = due || isNew || seen_ * picturesToRead >= read_ * changes_;
        // A photo's palette is for the photo at rest, which one frame shows as well as many.
        const bool needed = subject_ == Subject::photo ? settled && flats_.empty() : newShot;
        if (toRead || needed || held) {
            read_ += toRead ? 1 : 0;
            const Picture picture = film_.picture(moment, typesetter_);
            const bool newFlats = (toRead || needed) && settled && addFlats(picture.colours());
            // A shape that is fading has another tint in every frame, so only those at rest count.
            const bool newTints = held && flats_.size() < mostFlatsForTints && addFlats(picture.tints());
            if (due || needed || newFlats || newTints) {
                painted_ += due ? 1 : 0;
                painter_.paint(picture);
                builder_.addSample(painter_.frame(),
                                   subject_ == Subject::photo && (moment.opacity < 1 || moment.morph > 0)
                                       ? weightOfFade
                                       : 1);
            }
        }
        ++seen_;
        previous_ = settled ? moment : previous_;
    }

    Palette palette(int mostColours) const { return builder_.build(mostColours); }

private:
    static constexpr std::size_t mostFlatsForTints = 96;
    static constexpr double weightOfFade = 0.01;

    /// True if any is new.
    bool addFlats(const std::vector<Colour>& colours) {
        const std::size_t known = flats_.size();
        for (const Colour colour : colours) {
            if (flats_.insert(colour.hex()).second) {
                builder_.addFlat(colour);
            }
        }
        return flats_.size() > known;
    }

    const Film& film_;
    Subject subject_;
    std::int64_t changes_;
    Typesetter& typesetter_;
    PaletteBuilder builder_;
    Painter painter_;
    std::set<std::uint32_t> flats_;
    std::int64_t seen_ = 0;
    std::int64_t read_ = 0;
    std::int64_t painted_ = 0;
    Moment previous_;
};

Palette survey(const Film& film, const Frames& frames, const std::vector<Cut>& spans, Subject subject,
               int mostColours, Typesetter& typesetter) {
    std::int64_t changes = 0;
    for (const Cut& span : spans) {
        frames.forEachChange(span.first, span.end, [&](std::int64_t, const Moment&) { ++changes; });
    }
    const std::int64_t halfASecond = frames.rate().framesIn(0.5);
    Surveyor surveyor(film, subject, changes, typesetter);
    for (const Cut& span : spans) {
        frames.forEachChange(span.first, span.end, [&](std::int64_t frame, const Moment& moment) {
            surveyor.see(moment, frames.moment(frame + halfASecond) == moment);
        });
    }
    return surveyor.palette(mostColours);
}

/// The images at either end of a cut, which is all of them: a cut holds one shot, and perhaps a stray frame.
std::map<Digest, Image> imagesIn(const Film& film, const Frames& frames, Cut cut, Typesetter& typesetter) {
    std::map<Digest, Image> images;
    for (const std::int64_t frame : {cut.first, cut.end - 1}) {
        const Picture picture = film.picture(frames.moment(frame), typesetter);
        for (const Shape& shape : picture.shapes) {
            if (const auto* image = std::get_if<Image>(&shape)) {
                images.emplace(formDigestOf(shape), *image);
            }
        }
    }
    return images;
}

PixelRect pixelsOf(Rect rect) {
    const auto whole = [](double length) { return static_cast<int>(std::lround(length)); };
    return {whole(rect.x), whole(rect.y), whole(rect.width), whole(rect.height)};
}

}  // namespace

PaletteSurvey::PaletteSurvey(const Film& film, const Frames& frames, const std::vector<Cut>& cuts,
                             int mostColours, bool transparent, Typesetter& typesetter)
    : film_(film), frames_(frames), mostColours_(mostColours) {
    for (const Cut& cut : cuts) {
        Run run{cut};
        for (const auto& [digest, image] : imagesIn(film, frames, cut, typesetter)) {
            run.images = Hasher().add(run.images, digest).digest();
            // Dithering costs bytes, so it is given up with the colours.
            if (image.photo->content().pixels && mostColours == Grade::allColours) {
                run.photos.push_back(pixelsOf(image.rect));
            }
        }
        if (runs_.empty() || runs_.back().images != run.images) {
            runs_.push_back(std::move(run));
        }
        runs_.back().span.end = cut.end;
        runOfCut_.push_back(runs_.size() - 1);
    }
    std::vector<Cut> plain;
    for (const Run& run : runs_) {
        if (run.images == Digest{}) {
            plain.push_back(run.span);
        }
    }
    file_ = {film.size(), survey(film, frames, plain, Subject::drawing, mostColours, typesetter),
             transparent};
}

GifSettings PaletteSurvey::ofCut(std::size_t cut, Typesetter& typesetter) {
    Run& run = runs_[runOfCut_[cut]];
    if (run.images == Digest{}) {
        return file_;
    }
    std::unique_lock lock(mutex_);
    if (run.palette.empty()) {
        // Two threads may both work it out, which is quicker than one waiting behind another run's.
        lock.unlock();
        Palette palette = survey(film_, frames_, {run.span}, Subject::photo, mostColours_, typesetter);
        lock.lock();
        run.palette = std::move(palette);
    }
    return {file_.size, run.palette, file_.transparent, true, run.photos};
}

}  // namespace reel
