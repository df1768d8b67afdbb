#include "scene/lecture_reader.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "scene/clip_reader.h"
#include "scene/style_reader.h"
#include "scene/table_reader.h"

namespace reel {
namespace {

constexpr std::size_t mostSegments = 2000;
constexpr std::size_t mostLines = 10'000;
constexpr std::size_t longestChapter = 6000;

bool isAmong(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::find(keys, key) != keys.end();
}

/// How JSON writes a key with no value.
bool isNull(const Value& value) {
    return isNone(value) && (isWord(value, "null") || isWord(value, "~"));
}

void mergeInto(Value& settings, const Entry& entry) {
    const Value* inherited = settings.find(entry.key);
    if (inherited == nullptr || !entry.value.isMap() || !isAmong(entry.key, {"setup", "timing", "theme"})) {
        settings.set(entry.key, entry.value);
        return;
    }
    Value merged = inherited->isMap() ? *inherited : Value::map(entry.value.place);
    if (entry.key == "theme" && !inherited->isMap()) {
        merged.set("base", *inherited);
    }
    for (const Entry& inner : entry.value.entries) {
        merged.erase(inner.key);
        merged.entries.push_back(inner);
    }
    settings.set(entry.key, merged);
}

/// The scene's clip keys with a segment's own over them.
Value overridden(const Value& scene, const Value& own) {
    Value settings = Value::map(own.place);
    const bool otherPuzzle = own.find("puzzle") != nullptr && &readPuzzle(own) != &readPuzzle(scene);
    for (const Entry& entry : scene.entries) {
        const bool forThePuzzle =
            isAmong(entry.key, {"solver", "setup", "panels", "caption", "moves", "notes", "range"});
        const bool replaced = (entry.key == "solver" && own.find("moves") != nullptr) ||
                              (entry.key == "moves" && own.find("solver") != nullptr);
        if (entry.key != "segments" && !(otherPuzzle && forThePuzzle) && !replaced) {
            settings.entries.push_back(entry);
        }
    }
    for (const Entry& entry : own.entries) {
        if (isAmong(entry.key, {"solver", "theme"}) && isWrittenAsList(entry.value)) {
            throw InputError(entry.value.place,
                             fmt::format("inside a segment, `{}` cannot be a list", entry.key),
                             "give one, or move the list to the top level to make a video for each");
        }
        mergeInto(settings, entry);
    }
    return settings;
}

class SegmentReader {
public:
    SegmentReader(const Value& scene, Reading& reading) : scene_(scene), reading_(reading) {}

    Segment read(const Value& written) {
        const std::vector<std::string> kinds{"card", "board", "play", "table", "compare"};
        const Value map = written.isScalar() ? bareKind(written, kinds) : written;
        MapReader keys(map, "a segment", reading_.problems);
        for (const std::string& kind : kinds) {
            keys.allow(kind);
        }
        for (const Entry& entry : map.entries) {
            if (std::ranges::find(clipKeys(), entry.key) != clipKeys().end() ||
                isAmong(entry.key, {"lines", "code", "image", "at", "columns", "blank", "formula"})) {
                keys.allow(entry.key);
                reading_.problems.add(
                    {entry.keyPlace,
                     fmt::format("`{}` stands beside the segment's kind, not in it", entry.key),
                     "indent it further, under the kind"});
            }
            if (std::ranges::find(kinds, entry.key) == kinds.end()) {
                continue;
            }
            if (!segment_.kind.empty()) {
                throw InputError(entry.keyPlace, fmt::format("this segment is already a `{}`", segment_.kind),
                                 fmt::format("start a new one with `- {}:`", entry.key));
            }
            segment_.kind = entry.key;
            const bool bare = entry.value.kind == Value::Kind::empty || isNull(entry.value);
            reading_.problems.attempt([&] { readKind(bare ? Value::map(entry.keyPlace) : entry.value); });
        }
        keys.read("chapter", [&](const Value& v) {
            segment_.chapter = reading_.readOptionalWords(v, "`chapter`", fields_);
            if (segment_.chapter && segment_.chapter->text.size() > longestChapter) {
                throw InputError(v.place, "this chapter's title has over 6,000 bytes, which is the limit",
                                 "shorten it, and put the rest in `say`");
            }
        });
        keys.read("duration",
                  [&](const Value& v) { segment_.duration = readSeconds(v, "`duration`", 0.1, 12 * 3600); });
        segment_.speech = reading_.readSpeech(keys, fields_, draftVoice_);
        keys.finish();
        if (segment_.kind.empty()) {
            throw InputError(map.place, "this segment has no kind",
                             fmt::format("start it with one of: {}", fmt::join(kinds, ", ")));
        }
        return std::move(segment_);
    }

private:
    static Value bareKind(const Value& word, const std::vector<std::string>& kinds) {
        Value map = Value::map(word.place);
        map.set(kinds[readChoice(word, "a segment", kinds)], Value::map(word.place));
        return map;
    }

    void readKind(const Value& own) {
        if (segment_.kind == "compare") {
            readCompare(own);
            return;
        }
        MapReader keys(own, fmt::format("a `{}`", segment_.kind), reading_.problems);
        const Value settings = enter(keys, own);
        if (segment_.kind == "card") {
            readCard(keys, settings);
        } else if (segment_.kind == "board") {
            readBoard(keys, settings);
        } else if (segment_.kind == "play") {
            readPlay(settings);
        } else {
            segment_.shots.emplace_back(readTable(keys, own, settings, reading_));
        }
        keys.finish();
    }

    /// Takes on a kind's overrides, and refuses those that only the whole lecture can have.
    Value enter(MapReader& keys, const Value& own) {
        for (const std::string& key : clipKeys()) {
            keys.allow(key);
        }
        for (const Entry& entry : own.entries) {
            const bool showsNoBoard = segment_.kind == "card" || segment_.kind == "table";
            if ((showsNoBoard && isAmong(entry.key, {"panels", "moves"})) ||
                ((showsNoBoard || segment_.kind == "board") &&
                 isAmong(entry.key, {"range", "notes", "caption", "timing"}))) {
                reading_.notices.add({entry.keyPlace,
                                      fmt::format("`{}` does nothing in a `{}`", entry.key, segment_.kind),
                                      "it is for a `play`"});
            }
            const bool wholeLecture = isAmong(entry.key, {"name", "language", "size", "fps", "outputs"});
            if (wholeLecture || isAmong(entry.key, {"chapter", "duration", "say", "audio"})) {
                keys.allow(entry.key);
                reading_.problems.add(
                    {entry.keyPlace,
                     fmt::format("`{}` cannot be set inside a `{}`", entry.key, segment_.kind),
                     wholeLecture
                         ? "it holds for the whole lecture: move it to the top level"
                         : fmt::format("indent it less, so that it lines up with `{}`", segment_.kind)});
            }
        }
        Value settings = overridden(scene_, own);
        segment_.style = readStyle(settings, reading_);
        draftVoice_ = readDraftVoice(settings, reading_);
        return settings;
    }

    Line readLine(const Value& value) {
        if (!reading_.localised(value).isMap()) {
            return {reading_.readWords(value, "a line", fields_)};
        }
        const Value* text = value.find("text");
        if (text == nullptr) {
            throw InputError(value.place, "this line is read as a map, and has no `text`",
                             "put a line that holds `: ` or starts with `{` in quotes");
        }
        MapReader keys(value, "a line", reading_.problems);
        keys.allow("text");
        Line line{reading_.readWords(*text, "a line", fields_),
                  reading_.readSpeech(keys, fields_, draftVoice_)};
        keys.finish();
        return line;
    }

    std::vector<Line> readLines(MapReader& keys) {
        std::vector<Line> lines;
        keys.read("lines", [&](const Value& value) {
            const std::vector<Value> items = readList(reading_.localised(value));
            if (items.size() > mostLines) {
                throw InputError(
                    items[mostLines].place,
                    fmt::format("this `{}` has over 10,000 lines, which is the limit", segment_.kind),
                    "go on in another segment");
            }
            for (const Value& item : items) {
                reading_.problems.attempt([&] { lines.push_back(readLine(item)); });
            }
        });
        return lines;
    }

    void readCard(MapReader& keys, const Value& settings) {
        if (const std::optional<Clip> clip = readUnplayedClip(settings, reading_)) {
            fields_ = clip->fields();
        }
        const bool wasSound = reading_.problems.empty();
        Card card{reading_.readHeading(keys, fields_, {}), readLines(keys)};
        keys.read("code", [&](const Value& value) {
            card.code = Words{readText(reading_.localised(value), "`code`"), reading_.localised(value).place};
        });
        keys.read("image", [&](const Value& value) { card.image = reading_.readFile(value, "`image`"); });
        const bool empty =
            !card.heading.title && !card.heading.subtitle && card.lines.empty() && !card.code && !card.image;
        if (empty && wasSound && reading_.problems.empty()) {
            reading_.problems.add(
                {settings.place, "this card is empty",
                 "give it a `title`, `lines`, `code` or an `image`, indented under `card:`"});
        }
        segment_.shots.emplace_back(std::move(card));
    }

    void readBoard(MapReader& keys, Value settings) {
        settings.erase("range");
        settings.erase("notes");
        if (const Value* at = settings.find("at"); at != nullptr && isWord(*at, "goal")) {
            // The author's own moves may never get there.
            settings.erase("moves");
        }
        const std::optional<Clip> clip = readClip(settings, reading_);
        BoardShot board{clip.value_or(Clip{})};
        if (clip) {
            fields_ = clip->fields();
        }
        keys.read("at", [&](const Value& value) {
            const bool isNumber =
                !value.text.empty() && (value.text.front() < 'A' || value.text.front() > 'z');
            if (!isNumber) {
                board.afterMove =
                    readChoice(value, "`at`", {"start", "goal"}) == 1 && clip ? clip->total() : 0;
            } else if (clip) {
                board.afterMove = readCount(value, "`at`", 0, clip->total());
            }
        });
        board.lines = readLines(keys);
        segment_.shots.emplace_back(std::move(board));
    }

    void readPlay(Value settings) {
        std::vector<LocatedInt> sizes;
        if (const Value* n = settings.find("n")) {
            sizes = readIntSet(*n, "`n`", 1, readPuzzle(settings).largestN);
        }
        const bool amongSeveral =
            std::exchange(reading_.amongSeveralN, reading_.amongSeveralN || sizes.size() > 1);
        for (std::size_t index = 0; index < std::max<std::size_t>(sizes.size(), 1); ++index) {
            if (!sizes.empty()) {
                settings.set("n", Value::scalar(std::to_string(sizes[index].number), sizes[index].place));
            }
            if (const std::optional<Clip> clip = readClip(settings, reading_)) {
                fields_ = clip->fields();
                segment_.shots.emplace_back(Play{{*clip}, clip->heading});
            }
        }
        reading_.amongSeveralN = amongSeveral;
    }

    void readCompare(const Value& list) {
        if (!list.isList() || list.items.size() < 2 || list.items.size() > 4) {
            throw InputError(list.place, "`compare` takes a list of two to four sides",
                             "write each side under it, as in `- n: 3` and `- n: 4`");
        }
        Play play;
        std::string pageSettings;
        for (const Value& own : list.items) {
            MapReader keys(own, "a side of `compare`", reading_.problems);
            const Value settings = enter(keys, own);
            keys.finish();
            requireOnePage(settings, pageSettings, own.place);
            if (std::optional<Clip> clip = readClip(settings, reading_)) {
                clip->heading = {headingOfSide(*clip, own)};
                requireOneSpeaker(play, *clip);
                fields_ = clip->fields();
                play.sides.push_back(std::move(*clip));
            }
        }
        if (!play.sides.empty()) {
            MapReader keys(scene_, "a scene", reading_.problems);
            play.heading = {
                reading_.readHeading(keys, fields_, {Words{play.sides.front().instance.narrator->title()}})
                    .title};
        }
        segment_.shots.emplace_back(std::move(play));
    }

    /// The lecture's own texts head the page, and a side is headed by what sets it apart.
    static std::optional<Words> headingOfSide(const Clip& clip, const Value& own) {
        std::optional<Words> title = own.find("title") != nullptr ? clip.heading.title : std::nullopt;
        const std::optional<Words> subtitle =
            own.find("subtitle") != nullptr ? clip.heading.subtitle : std::nullopt;
        if (title && subtitle) {
            title->text += "\n" + subtitle->text;
        }
        if (own.find("title") != nullptr || own.find("subtitle") != nullptr) {
            return title ? title : subtitle;
        }
        return Words{clip.instance.narrator->subtitle() +
                         (own.find("solver") != nullptr ? ", " + clip.instance.solver : ""),
                     own.place};
    }

    static void requireOneSpeaker(const Play& play, const Clip& next) {
        const auto spoken = [](const Speech& speech) {
            return std::pair(speech.say.value_or(Words{}).text, speech.audio.value_or(NamedFile{}).path);
        };
        for (const Clip& side : play.sides) {
            for (const auto& [move, note] : next.notes) {
                const auto other = side.notes.find(move - next.skipped + side.skipped);
                if (other != side.notes.end() && !note.speech.isEmpty() && !other->second.speech.isEmpty() &&
                    spoken(note.speech) != spoken(other->second.speech)) {
                    throw InputError(note.speech.audio ? note.speech.audio->place
                                                       : note.speech.say.value_or(Words{}).place,
                                     fmt::format("two sides would speak at once, at move {}", move),
                                     "put all that is said there in one side's note");
                }
            }
        }
    }

    static void requireOnePage(const Value& settings, std::string& expected, const Place& place) {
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

    const Value& scene_;
    Reading& reading_;
    Segment segment_;
    Fields fields_{{"n", ""}, {"total", ""}};
    bool draftVoice_ = false;
};

}  // namespace

std::vector<Segment> readSegments(const Value& list, const Value& scene, Reading& reading) {
    std::vector<Segment> segments;
    const std::vector<Value> items = readList(list);
    if (items.empty() || items.size() > mostSegments) {
        throw InputError(list.place,
                         fmt::format("a lecture has 1 to {} segments, not {}", mostSegments, items.size()),
                         items.empty() ? "add one, such as `- play:`" : "split it into several scenes");
    }
    for (const Value& item : items) {
        reading.problems.attempt([&] { segments.push_back(SegmentReader(scene, reading).read(item)); });
    }
    return segments;
}

}  // namespace reel
