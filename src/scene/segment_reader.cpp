#include "scene/segment_reader.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "maths/formula.h"
#include "scene/clip_reader.h"
#include "scene/inheritance.h"
#include "scene/style_reader.h"
#include "support/spelling.h"

namespace reel {
namespace {

constexpr std::size_t mostSegments = 2000;
constexpr std::size_t mostLines = 10'000;
constexpr std::size_t longestChapter = 6000;

/// How JSON writes a key with no value.
bool isNull(const Value& value) {
    return isNone(value) && (isWord(value, "null") || isWord(value, "~"));
}

/// The scene's clip keys with a segment's own over them.
Value segmentSettings(const Value& scene, const Value& own) {
    for (const Entry& entry : own.entries) {
        if (isAmong(entry.key, {"solver", "theme"}) && isWrittenAsList(entry.value)) {
            throw InputError(entry.value.place,
                             fmt::format("inside a segment, `{}` cannot be a list", entry.key),
                             "give one, or move the list to the top level to make a video for each");
        }
    }
    return overridden(scene, own, {"segments", "marks"});
}

/// A kind's name alone stands for that kind with no keys.
Value bareKind(const Value& word, const std::vector<std::string>& kinds) {
    Value map = Value::map(word.place);
    map.set(kinds[readChoice(word, "a segment", kinds)], Value::map(word.place));
    return map;
}

}  // namespace

Segment SegmentReader::read(const Value& written) {
    const std::vector<std::string> kinds = namesOf(kinds_);
    const Value map = written.isScalar() ? bareKind(written, kinds) : written;
    MapReader keys(map, "a segment", reading.problems);
    for (const std::string& kind : kinds) {
        keys.allow(kind);
    }
    const bool isList = std::ranges::any_of(kinds_, [&](const SegmentKind& kind) {
        return kind.readList != nullptr && map.find(kind.name) != nullptr;
    });
    if (isList) {
        keys.allow("title");
        keys.allow("subtitle");
    }
    for (const Entry& entry : map.entries) {
        if (belongsInKind(entry.key) && !(isList && isAmong(entry.key, {"title", "subtitle"}))) {
            keys.allow(entry.key);
            reading.problems.add(
                {entry.keyPlace,
                 fmt::format("`{}` belongs inside the segment's kind, not beside it", entry.key),
                 "indent it further, under the kind"});
        }
        if (kindNamed(entry.key) == nullptr) {
            continue;
        }
        if (!segment_.kind.empty()) {
            throw InputError(entry.keyPlace, fmt::format("this segment is already a `{}`", segment_.kind),
                             fmt::format("start a new one with `- {}:`", entry.key));
        }
        segment_.kind = entry.key;
        kind_ = kindNamed(entry.key);
        const bool bare = entry.value.kind == Value::Kind::empty || isNull(entry.value);
        reading.problems.attempt([&] { readKind(bare ? Value::map(entry.keyPlace) : entry.value, keys); });
    }
    keys.read("chapter", [&](const Value& v) {
        segment_.chapter = reading.readOptionalWords(v, "`chapter`", fields);
        if (segment_.chapter && segment_.chapter->text.size() > longestChapter) {
            throw InputError(v.place, "this chapter's title has over 6,000 bytes, which is the limit",
                             "shorten it, and put the rest in `say`");
        }
    });
    keys.read("duration",
              [&](const Value& v) { segment_.duration = readSeconds(v, "`duration`", 0.1, twelveHours); });
    segment_.speech = reading.readSpeech(keys, fields, voice_);
    MapReader sceneKeys(scene, "a scene", reading.problems);
    segment_.transition = readTransition(keys, readTransition(sceneKeys, Transition::morph));
    keys.finish();
    if (segment_.kind.empty()) {
        throw InputError(map.place, "this segment has no kind",
                         fmt::format("start it with one of: {}", fmt::join(kinds, ", ")));
    }
    return std::move(segment_);
}

Shots SegmentReader::readPlainClip() {
    SegmentBody body{{scene, "a scene", reading.problems}, scene, scene};
    return kindNamed("play")->readMap(*this, body);
}

const SegmentKind* SegmentReader::kindNamed(std::string_view name) const {
    const auto found = std::ranges::find(kinds_, name, &SegmentKind::name);
    return found == kinds_.end() ? nullptr : &*found;
}

bool SegmentReader::belongsInKind(const std::string& key) const {
    return std::ranges::count(clipKeys(), key) > 0 ||
           std::ranges::any_of(kinds_, [&](const SegmentKind& kind) {
               return std::ranges::count(kind.keys, key, &SegmentKind::Key::name) > 0;
           });
}

void SegmentReader::readKind(const Value& own, MapReader& beside) {
    if (kind_->readList != nullptr) {
        segment_.shots = kind_->readList(*this, own, beside);
        return;
    }
    SegmentBody body = open(own, fmt::format("a `{}`", kind_->name));
    segment_.shots = kind_->readMap(*this, body);
    if (!segment_.shots.empty() && segment_.shots.front()->play() == nullptr) {
        segment_.marks = reading.readMarks(body.keys, fields);
    }
    body.keys.finish();
}

SegmentBody SegmentReader::open(const Value& own, std::string what) {
    MapReader keys(own, std::move(what), reading.problems);
    for (const std::string& key : clipKeys()) {
        keys.allow(key);
    }
    for (const SegmentKind::Key& key : kind_->keys) {
        keys.allow(key.name);
    }
    for (const Entry& entry : own.entries) {
        if (std::ranges::count(kind_->idleKeys, entry.key) > 0) {
            reading.notices.add({entry.keyPlace,
                                 fmt::format("`{}` does nothing in a `{}`", entry.key, segment_.kind),
                                 "it is for a `play`"});
        }
        const bool wholeLecture = isAmong(
            entry.key, {"name", "language", "languages", "size", "fps", "outputs", "logo", "safe_area"});
        if (wholeLecture || isAmong(entry.key, {"chapter", "duration", "say", "audio", "transition"})) {
            keys.allow(entry.key);
            reading.problems.add(
                {entry.keyPlace, fmt::format("`{}` cannot be set inside a `{}`", entry.key, segment_.kind),
                 wholeLecture ? "it holds for the whole lecture: move it to the top level"
                              : fmt::format("indent it less, so that it lines up with `{}`", segment_.kind)});
        }
    }
    Value settings = segmentSettings(scene, own);
    segment_.style = readStyle(settings, reading);
    voice_ = reading.readVoice(settings);
    reading.readMarkup(settings);
    replacesLines_ = false;
    MapReader(settings, "a scene", reading.problems).read("replace_lines", [&](const Value& value) {
        replacesLines_ = readBool(value, "`replace_lines`");
    });
    return {std::move(keys), own, std::move(settings)};
}

void SegmentReader::readFormula(MapReader& keys, const Value& math, Line& line) {
    keys.read("why", [&](const Value& v) { line.why = reading.readOptionalWords(v, "`why`", fields); });
    keys.finish();
    const Value& chosen = reading.localised(math);
    const Words written{readText(chosen, "`math`"), chosen.place};
    line.formula = reading.readFormula(written, 0, written.text.size());
    line.text = {line.formula->plain(), written.place};
}

Line SegmentReader::readLine(const Value& value, const Value* before, const ReadPosition& readPosition) {
    const Value* math = value.find("math");
    const bool followsItsKind = before != nullptr && (before->find("math") == nullptr) == (math == nullptr);
    const bool replaces = replacesLines_ && followsItsKind && math == nullptr;
    if (!reading.localised(value).isMap()) {
        return {.text = reading.readWords(value, "a line", fields), .replaces = replaces};
    }
    const Value* text = value.find("text");
    if (math != nullptr && text != nullptr) {
        throw InputError(text->place, "a line has `text` or `math`, not both",
                         "start another line with `- `, or give the formula a `why`");
    }
    if (math == nullptr && text == nullptr) {
        throw InputError(value.place, "this line is read as a map, and has no `text` or `math`",
                         "put a line that holds `: ` or starts with `{` in quotes");
    }
    MapReader keys(value, math != nullptr ? "a `math` line" : "a line", reading.problems);
    keys.allow(math != nullptr ? "math" : "text");
    Line line{.speech = reading.readSpeech(keys, fields, voice_),
              .marks = reading.readMarks(keys, fields),
              .think = readThinking(keys)};
    keys.read("at", [&](const Value& v) {
        if (!readPosition) {
            throw InputError(v.place, "`at` is for a line of a `board`",
                             "leave it out, or make this segment a `board`");
        }
        line.at = readPosition(v);
    });
    line.replaces = replaces;
    keys.read("replace", [&](const Value& v) {
        line.replaces = readBool(v, "`replace`");
        if (line.replaces && !followsItsKind) {
            throw InputError(v.place,
                             fmt::format("the line before this one has no {} to replace",
                                         math != nullptr ? "formula" : "text"),
                             fmt::format("put it right after another `{}` line, or leave `replace` out",
                                         math != nullptr ? "math" : "text"));
        }
    });
    if (math != nullptr) {
        readFormula(keys, *math, line);
        return line;
    }
    for (const Entry& entry : value.entries) {
        if (entry.key == "why") {
            throw InputError(entry.keyPlace, "`why` is for a `math` line",
                             "write `math` in place of `text`, or leave it out");
        }
    }
    line.text = reading.readWords(*text, "a line", fields);
    keys.finish();
    return line;
}

std::vector<Line> SegmentReader::readLines(MapReader& keys, const ReadPosition& readPosition) {
    std::vector<Line> lines;
    keys.read("lines", [&](const Value& value) {
        const std::vector<Value> items = readList(reading.localised(value));
        if (items.size() > mostLines) {
            throw InputError(
                items[mostLines].place,
                fmt::format("this `{}` has over 10,000 lines, which is the limit", segment_.kind),
                "go on in another segment");
        }
        const Value* before = nullptr;
        for (const Value& item : items) {
            reading.problems.attempt([&] { lines.push_back(readLine(item, before, readPosition)); });
            before = &item;
        }
    });
    return lines;
}

std::vector<Segment> readSegments(const SegmentKinds& kinds, const Value& list, const Value& scene,
                                  Reading& reading) {
    std::vector<Segment> segments;
    const std::vector<Value> items = readList(list);
    if (items.empty() || items.size() > mostSegments) {
        throw InputError(list.place,
                         fmt::format("a lecture has 1 to {} segments, not {}", mostSegments, items.size()),
                         items.empty() ? "add one, such as `- play:`" : "split it into several scenes");
    }
    for (const Value& item : items) {
        reading.problems.attempt(
            [&] { segments.push_back(SegmentReader(kinds, scene, reading).read(item)); });
    }
    return segments;
}

}  // namespace reel
