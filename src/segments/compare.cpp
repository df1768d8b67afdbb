#include <fmt/format.h>

#include <deque>

#include "compose/header.h"
#include "compose/marks/targets.h"
#include "compose/page.h"
#include "compose/side.h"
#include "scene/clip_reader.h"
#include "segments/kinds.h"

namespace reel {
namespace {

/// The sides in a row, a column or a square, each under a title of its own.
class ComparePage : public Page {
public:
    ComparePage(const Canvas& canvas, const Play& play, const Pacing& pacing)
        : header_(canvas, play.heading, canvas.page().width, canvas.page().width) {
        const Rect area = header_.below(canvas);
        const int count = static_cast<int>(play.sides.size());
        // Panels alone are mostly lists and trees, which are better off tall.
        const bool hasBoards = play.sides.front().view->staging().showsBoard;
        const bool wide = area.width > area.height * (hasBoards || count > 2 ? 1.3 : 0.85);
        const int wideColumns = count == 4 ? 2 : count;
        const int columns = wide ? wideColumns : 1 + count / 4;
        const int rows = count / columns;
        const double gutter = canvas.scaled(72);
        const double width = (area.width - gutter * (columns - 1)) / columns;
        const double height = (area.height - gutter / 2 * (rows - 1)) / rows;
        const double scale = count == 2 ? 0.72 : 0.56;

        std::vector<Rect> cells;
        for (int index = 0; index < count; ++index) {
            const int column = index % columns;
            const int row = index / columns;
            const Rect cell{area.x + column * (width + gutter), area.y + row * (height + gutter / 2), width,
                            height};
            cells.push_back(cell);
            if (column > 0) {
                dividers_.push_back(
                    {{cell.x - gutter / 2, cell.y}, {cell.x - gutter / 2, cell.bottom() - 2}});
            }
        }
        addSides(canvas, play, pacing, cells, scale);
        const TextStyle style{canvas.scaled(56) * scale, Face::semibold};
        if (!setTitlesBesideCounters(canvas, play, cells, style)) {
            setTitlesAbove(canvas, play, cells, style);
            addSides(canvas, play, pacing, cells, scale);
        }
        double bandHeight = 0;
        for (const Side& side : sides_) {
            bandHeight = std::max(bandHeight, side.band.height());
        }
        std::vector<Staged*> stages;
        for (Side& side : sides_) {
            side.settle(canvas, side.counter.height(), bandHeight);
            stages.push_back(&side.staged);
        }
        matchSides(canvas, std::move(stages));
    }

    void draw(Canvas& canvas, const Moment& moment) const override {
        header_.draw(canvas);
        for (const std::vector<Point>& divider : dividers_) {
            canvas.line(divider, {canvas.theme().hairline(), canvas.lineWidth(2)});
        }
        for (const auto& [title, room] : titles_) {
            title.draw(canvas, room, canvas.theme().accent, Align::left);
        }
        for (std::size_t index = 0; index < sides_.size(); ++index) {
            const Naming name =
                canvas.named(nameOfSide(index), sides_[index].area.inset(-canvas.scaled(30), 0));
            sides_[index].draw(canvas, moment);
        }
    }

private:
    void addSides(const Canvas& canvas, const Play& play, const Pacing& pacing,
                  const std::vector<Rect>& cells, double scale) {
        sides_.clear();
        for (std::size_t index = 0; index < cells.size(); ++index) {
            sides_.emplace_back(canvas, play.sides[index], pacing, cells[index], scale);
        }
    }

    /// False if one of them does not fit there.
    bool setTitlesBesideCounters(const Canvas& canvas, const Play& play, const std::vector<Rect>& cells,
                                 TextStyle style) {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const Counter& counter = sides_[index].counter;
            Rect room = cells[index];
            room.cutRight(std::max(counter.numberWidth(), counter.barWidth()) + canvas.scaled(20));
            room.height = counter.height();
            if (const std::optional<Words>& title = play.sides[index].heading.title) {
                const auto text = tryToFit(
                    canvas, *title, {style, canvas.scaled(smallestLettering), room.width, room.height});
                if (!text) {
                    return false;
                }
                titles_.emplace_back(*text, room);
            }
        }
        return true;
    }

    /// Gives the titles a row of their own and one size, and cuts that row off the cells.
    void setTitlesAbove(const Canvas& canvas, const Play& play, std::vector<Rect>& cells, TextStyle style) {
        TextRoom room{style, canvas.scaled(smallestLettering), cells.front().width,
                      std::max(cells.front().height * 0.2, 2 * style.size * Paragraph::lineSpacing)};
        const auto fitted = [&](const Clip& side) {
            return fit(canvas, side.heading.title.value_or(Words{}), room, "the side's title");
        };
        for (const Clip& side : play.sides) {
            room.style = fitted(side).style;
        }
        titles_.clear();
        double tallest = 0;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const Paragraph title = fitted(play.sides[index]);
            titles_.emplace_back(title, Rect{cells[index].x, cells[index].y, room.width, title.height()});
            tallest = std::max(tallest, title.height());
        }
        for (Rect& cell : cells) {
            cell.cutTop(tallest + canvas.scaled(8));
        }
    }

    Header header_;
    std::deque<Side> sides_;
    std::vector<std::pair<Paragraph, Rect>> titles_;
    std::vector<std::vector<Point>> dividers_;
};

/// Two to four clips side by side.
struct Comparison : Play {
    std::unique_ptr<Page> layOut(const Canvas& canvas, const PageInputs& inputs) const override {
        return std::make_unique<ComparePage>(canvas, *this, *inputs.pacing);
    }
};

/// The lecture's own texts head the page, and a side is headed by what sets it apart.
std::optional<Words> headingOfSide(const Clip& clip, const Value& own) {
    std::optional<Words> title = own.find("title") != nullptr ? clip.heading.title : std::nullopt;
    const std::optional<Words> subtitle =
        own.find("subtitle") != nullptr ? clip.heading.subtitle : std::nullopt;
    if (title && subtitle) {
        title = joined({*title, {"\n"}, *subtitle});
    }
    if (own.find("title") != nullptr || own.find("subtitle") != nullptr) {
        return title ? title : subtitle;
    }
    const std::string size = clip.language.say(clip.game->summary().subtitle);
    const std::string solver = own.find("solver") != nullptr ? clip.game->solver() : "";
    return Words{size + (size.empty() || solver.empty() ? "" : ", ") + solver, own.place};
}

void requireOneSpeaker(const Play& play, const Clip& next) {
    const auto spoken = [](const Speech& speech) {
        return std::tuple(speech.say.value_or(Words{}).text, speech.audio.value_or(NamedFile{}).path,
                          speech.part);
    };
    for (const Clip& side : play.sides) {
        for (const auto& [step, note] : next.notes) {
            const auto other = side.notes.find(step);
            if (other != side.notes.end() && !note.speech.isEmpty() && !other->second.speech.isEmpty() &&
                spoken(note.speech) != spoken(other->second.speech)) {
                throw InputError(
                    note.speech.audio ? note.speech.audio->place : note.speech.say.value_or(Words{}).place,
                    fmt::format("two sides would speak at once, at move {}", note.move),
                    "put all that is said there in one side's note");
            }
        }
    }
}

void requireOnePage(const Value& settings, std::string& expected, const Place& place) {
    std::string found;
    for (const char* key : {"theme", "font", "timing"}) {
        found += (settings.find(key) != nullptr ? settings.find(key)->canonical() : "") + "\n";
    }
    if (!expected.empty() && found != expected) {
        throw InputError(place, "the sides of a `compare` share one page and one clock",
                         "give them all the same `theme`, `font` and `timing`");
    }
    expected = found;
}

Shots readCompare(SegmentReader& segment, const Value& list, MapReader& beside) {
    Reading& reading = segment.reading;
    if (!list.isList() || list.items.size() < 2 || list.items.size() > 4) {
        throw InputError(list.place, "`compare` takes a list of two to four sides",
                         "write each side under it, as in `- n: 3` and `- n: 4`");
    }
    Comparison play;
    std::string pageSettings;
    std::vector<Value> settings;
    const auto readSide = [&](const Value& side) {
        std::optional<Clip> clip;
        reading.isSideBySide = true;
        reading.problems.attempt([&] { clip = readClip(side, reading); });
        reading.isSideBySide = false;
        return clip;
    };
    for (const Value& own : list.items) {
        SegmentBody body = segment.open(own);
        requireOnePage(body.settings, pageSettings, own.place);
        if (std::optional<Clip> clip = readSide(body.settings)) {
            settings.push_back(body.settings);
            clip->heading = {headingOfSide(*clip, own)};
            requireOneSpeaker(play, *clip);
            segment.fields = clip->fields();
            play.sides.push_back(std::move(*clip));
        }
    }
    // A value's colour depends on all the others, which are known only now.
    reading.compared = reading.sidesTraces;
    for (std::size_t index = 0; reading.compared.size() > 1 && index < settings.size(); ++index) {
        if (std::optional<Clip> clip = readSide(settings[index])) {
            clip->heading = play.sides[index].heading;
            play.sides[index] = std::move(*clip);
        }
    }
    reading.compared = reading.sidesTraces = {};
    if (!play.sides.empty()) {
        reading.readMarkup(segment.scene);
        MapReader keys(segment.scene, sceneKeys(), reading.problems);
        play.heading = {
            reading
                .readHeading(keys, segment.fields,
                             {Words{reading.language.say(play.sides.front().game->summary().title)}})
                .title};
        play.heading = reading.readHeading(beside, segment.fields, play.heading);
    }
    return {std::make_shared<Comparison>(std::move(play))};
}

}  // namespace

SegmentKind compareKind() {
    return {.name = "compare",
            .help = "two to four plays side by side",
            .rules = R"({"minItems": 2, "maxItems": 4, "allOf": [{"items": {"properties":
                             {"n": {"type": ["integer", "string"], "pattern": "^[0-9]+$"}}}}]})",
            .standsAlone = false,
            .readList = readCompare};
}

}  // namespace reel
