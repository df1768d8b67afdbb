#include "compose/sheet.h"

#include <fmt/format.h>

#include <set>

#include "compose/caption_band.h"
#include "compose/sheet_grid.h"

namespace reel {
namespace {

constexpr Count mostCells = 256;
constexpr double tallest = 7680;

/// Tells clips apart by what their cells would show.
Digest contentOf(const Clip& clip) {
    Hasher hasher;
    hasher.add(clip.skipped, clip.shown);
    for (Count step = 0; step <= std::min(clip.shown, mostCells); ++step) {
        for (const std::string& cell : clip.game->cellsOf(clip.game->stateAfter(clip.skipped + step))) {
            hasher.add(cell);
        }
    }
    return hasher.digest();
}

/// Each different play once; a lecture often replays one with other words or panels.
std::vector<const Clip*> clipsOf(const Script& script, const Place& place) {
    std::vector<const Clip*> clips;
    std::set<Digest> seen;
    Count cells = 0;
    const auto add = [&](const Clip& clip) {
        if (seen.insert(contentOf(clip)).second) {
            clips.push_back(&clip);
            cells += std::min(clip.shown, mostCells) + 1;
        }
        if (cells > mostCells) {
            throw InputError(place,
                             fmt::format("{}this sheet would have over 256 cells, which is the limit",
                                         withN(script.n.value_or(clip.n()))),
                             "show fewer moves with `range`, as in `range: 1..15`, or use a smaller n");
        }
    };
    for (const Segment& segment : script.segments) {
        for (const auto& shot : segment.shots) {
            if (const Play* play = shot->play()) {
                std::ranges::for_each(play->sides, add);
            }
        }
    }
    if (clips.empty()) {
        throw InputError(place, "a sheet shows the states of a lecture's plays, and this one has none",
                         "add a `play` or a `compare`, or use `pdf` for its cards");
    }
    return clips;
}

/// The fewest columns that bring the grid near the height that is wished for, while it can still be read.
/// Only to stay within `most` does it give up the boards' lettering.
SheetGrid chooseGrid(const Canvas& canvas, const Clip& clip, double width, double wished, double most) {
    constexpr int mostColumns = 16;
    constexpr int roomyColumns = 3;
    SheetGrid chosen(canvas, clip, width, 1);
    SheetGrid roomy = chosen;
    const int cells = static_cast<int>(clip.shown) + 1;
    for (int columns = 2; columns <= std::min(cells, mostColumns); ++columns) {
        const bool fillsLastRow = cells % (columns - 1) != 0 && cells % columns == 0;
        if (chosen.height() <= wished && !fillsLastRow) {
            break;
        }
        try {
            const SheetGrid next(canvas, clip, width, columns);
            const bool isRoomy =
                columns <= roomyColumns && width / columns >= SheetGrid::textSize(canvas) * 22;
            if (!isRoomy && !next.readsAsWellAs(roomy) && chosen.height() <= most) {
                break;
            }
            chosen = next;
            roomy = isRoomy ? next : roomy;
        } catch (const InputError&) {
            if (chosen.height() > most) {
                throw;
            }
            break;
        }
    }
    return chosen;
}

/// Sets headings, grids and remarks one under another.
class SheetWriter {
public:
    SheetWriter(const Style& style, Size size, TextMeasurer& measurer)
        // The boards' lines and lettering are scaled as for a page of this size.
        : blank_({size.width, std::max(270, size.width / 3)}, style.theme, style.font, measurer),
          canvas_(blank_),
          textSize_(SheetGrid::textSize(blank_)),
          margin_(std::round(size.width * 0.025)),
          width_(size.width - 2 * margin_),
          y_(margin_) {}

    void addHeading(const Heading& heading, double scale) {
        if (heading.title) {
            addText(*heading.title, {textSize_ * scale, Face::bold}, canvas_.theme().text, "the title");
        }
        if (heading.subtitle) {
            addText(*heading.subtitle, {textSize_ * scale * 0.66}, canvas_.theme().muted, "the subtitle");
        }
        skip(heading.title || heading.subtitle ? 0.8 : 0);
    }

    void addClip(const Clip& clip, double wishedHeight, double mostHeight) {
        const SheetGrid grid = chooseGrid(blank_, clip, width_, wishedHeight, mostHeight);
        grid.draw(canvas_, {margin_, y_});
        y_ += grid.height();
        for (const auto& [move, note] : clip.notes) {
            if (const std::optional<Words>& text = note.text) {
                skip(0.5);
                addText(joined({{fmt::format("{}. ", move)}, *text}), {textSize_}, canvas_.theme().text,
                        "the note");
            }
        }
        if (clip.showsEnd()) {
            skip(0.7);
            addText({clip.closing()}, {textSize_ * 1.15, Face::semibold},
                    verdictColour(canvas_.theme(), clip), "the caption");
        }
    }

    void skip(double lines) { y_ = std::round(y_ + textSize_ * lines); }

    Picture finish() && {
        Picture picture = std::move(canvas_).finish();
        picture.size.height = static_cast<int>(std::ceil(y_ + margin_));
        return picture;
    }

private:
    void addText(const Words& words, TextStyle style, Colour colour, std::string_view what) {
        const Paragraph text = fit(blank_, words, {style, style.size * 0.7, width_, style.size * 8}, what);
        text.draw(canvas_, {margin_, y_, width_, text.height()}, colour, Align::left);
        y_ += text.height();
    }

    Canvas blank_;
    Canvas canvas_;
    double textSize_;
    double margin_;
    double width_;
    double y_;
};

Picture layOut(const Script& script, const std::vector<const Clip*>& clips, Size size,
               TextMeasurer& measurer) {
    double cells = 0;
    for (const Clip* clip : clips) {
        cells += static_cast<double>(clip->shown + 1);
    }
    SheetWriter writer(script.segments.front().style, size, measurer);
    if (script.isLecture) {
        writer.addHeading({Words{script.title, script.place}}, 2);
    }
    for (const Clip* clip : clips) {
        const double share = static_cast<double>(clip->shown + 1) / cells;
        writer.skip(clip == clips.front() ? 0 : 2);
        writer.addHeading(clip->heading, script.isLecture ? 1.5 : 2);
        writer.addClip(*clip, size.height * 1.15 * (script.isLecture ? std::max(share, 0.3) : 1),
                       std::max(share * tallest * 0.9, size.width * 0.5));
    }
    return std::move(writer).finish();
}

}  // namespace

Picture drawSheet(const Script& script, const Output& output, TextMeasurer& measurer) {
    const std::vector<const Clip*> clips = clipsOf(script, output.place);
    const int n = script.n.value_or(clips.back()->n());
    Picture sheet;
    try {
        sheet = layOut(script, clips, output.size, measurer);
    } catch (const InputError& error) {
        // Say it of the sheet, and not of the page that only sets its scale.
        Problem problem = error.problems().front();
        if (const std::size_t size = problem.cause.rfind(" does not fit at "); size != std::string::npos) {
            problem.cause.resize(size);
            problem.cause += fmt::format(" does not fit in a sheet {} pixels wide", output.size.width);
        }
        if (!problem.place.source) {
            problem = {output.place, fmt::format("with n = {}, {}", n, problem.cause), problem.cure};
        }
        throw InputError({problem});
    }
    constexpr int tallestDrawable = 32'000;
    if (sheet.size.height > tallestDrawable) {
        throw InputError(output.place,
                         fmt::format("with n = {}, this sheet would be {} pixels high; the limit is 32,000",
                                     n, sheet.size.height),
                         "show fewer moves or notes with `range`, or choose a narrower `size`");
    }
    return sheet;
}

}  // namespace reel
