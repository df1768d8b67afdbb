#include "scene/mark.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

#include "scene/reading.h"
#include "support/characters.h"
#include "support/spelling.h"

namespace reel {
namespace {

constexpr std::size_t mostTargets = 64;

/// The key of each kind, in the order of `Mark::Kind`.
const Keys& markKinds() {
    static const Key targets = byLanguage(Key::oneOrMore(nameOrNumber(), 1, mostTargets));
    static const Key ends = byLanguage(Key::list(nameOrNumber(), 2, 2).where(R"({"uniqueItems": true})"));
    static const Keys kinds{Key::of("ring", "rings a target, such as disk 3, or each of several", targets),
                            Key::of("brace", "spans its targets, such as disks 1..4", targets),
                            Key::of("cross", "crosses a target out", targets),
                            Key::of("focus", "dims all but its targets", targets),
                            Key::of("arrow", "from one target to another", ends),
                            Key::of("zoom", "goes in until its targets fill their board or panel", targets)};
    return kinds;
}

[[noreturn]] void refuseMark(const Value& value, std::string cause) {
    throw InputError(value.place, std::move(cause),
                     fmt::format("write it like `{{ring: disk 3}}`; the kinds are {}",
                                 fmt::join(namesOf(markKinds()), ", ")));
}

std::vector<MarkTarget> readTargets(const Value& value, const Fields& fields, const Reading& reading) {
    const std::vector<Value> items = readList(reading.localised(value));
    if (items.empty() || items.size() > mostTargets) {
        throw InputError(value.place,
                         fmt::format("a mark has 1 to {} targets, not {}", mostTargets, items.size()),
                         "name one, such as `disk 3`, or a span, such as `disks 1..4`");
    }
    std::vector<MarkTarget> targets;
    for (Value item : items) {
        // Between targets a comma is meant.
        item.cutByComma = false;
        const Template name({readText(item, "a mark's target"), item.place});
        name.requireOnly(namesOfFields(fields), "a mark's target");
        targets.emplace_back(name.fill(fields, reading.language.locale()));
    }
    return targets;
}

Mark readMark(const Value& value, const Fields& fields, const Reading& reading) {
    if (!value.isMap()) {
        refuseMark(value, "a mark is a map from its kind to its target");
    }
    MapReader keys(value, marksKey(), reading.problems);
    Mark mark;
    const Value* targets = nullptr;
    for (std::size_t kind = 0; kind < markKinds().size(); ++kind) {
        if (const Value* own = value.find(markKinds()[kind].name)) {
            if (targets != nullptr) {
                throw InputError(own->place, "a mark has one kind",
                                 "make them two marks: `[{ring: …}, {cross: …}]`");
            }
            targets = own;
            mark.kind = static_cast<Mark::Kind>(kind);
        }
    }
    reading.setWords(keys, "label", fields, mark.label);
    keys.read("colour", [&](const Value& v) { mark.colour = Ink({readText(v, "`colour`"), v.place}); });
    keys.set("keep", mark.keeps);
    keys.finish();
    if (targets == nullptr) {
        refuseMark(value, "this mark has no kind");
    }
    mark.targets = readTargets(*targets, fields, reading);
    if (mark.kind == Mark::Kind::arrow &&
        (mark.targets.size() != 2 ||
         simplified(mark.targets[0].written.text) == simplified(mark.targets[1].written.text))) {
        throw InputError(targets->place, "an arrow goes from one target to another",
                         "write `arrow: [peg A, peg B]`");
    }
    return mark;
}

}  // namespace

const Key& marksKey() {
    static const Key marks = [] {
        Keys keys = markKinds();
        keys.insert(keys.end(),
                    {textKey("label", "a text that finds its own place beside the mark"),
                     Key::of("colour", "a colour, a key of the theme, or piece1 and on", colourForm()),
                     Key::flag("keep", "it stays to the end of the segment")});
        const Key mark = Key::map("a mark", std::move(keys), justOneOf(namesOf(markKinds())));
        return Key::of("marks", "what to point out, with rings, braces, crosses, arrows, a focus or a zoom",
                       Key::oneOrMore(mark, 0, mostMarks).orNone());
    }();
    return marks;
}

MarkTarget::MarkTarget(Words words) : written(std::move(words)), name(simplified(written.text)) {
    const std::size_t space = name.find(' ');
    const std::string rest(space == std::string::npos ? "" : trimmed(name.substr(space)));
    if (rest.empty() || !isDigit(rest.front())) {
        return;
    }
    try {
        span = readSpan(Value::scalar(rest, written.place), "a target's number", 0, ~std::uint64_t{0});
        name.resize(space);
    } catch (const InputError&) {
        // A column may well be called "1st try".
        if (rest.find("..") != std::string::npos) {
            throw;
        }
    }
}

std::optional<std::uint64_t> MarkTarget::numberOf(const std::string& group) const {
    const std::size_t space = group.find(' ');
    const std::string_view noun = std::string_view(group).substr(0, space);
    std::uint64_t number = 0;
    const char* end = group.data() + group.size();
    if (space == std::string::npos || !name.starts_with(noun) ||
        !isAmong(name.substr(noun.size()), {"", "s"}) ||
        std::from_chars(group.data() + space + 1, end, number).ptr != end) {
        return std::nullopt;
    }
    return number;
}

bool MarkTarget::matches(const std::string& group) const {
    if (span) {
        const std::optional<std::uint64_t> number = numberOf(group);
        return number && *number >= span->first && *number <= span->last;
    }
    return !group.empty() && name.starts_with(group.front()) && simplified(onOneLine(group)) == name;
}

Marks Reading::readMarks(MapReader& keys, const Fields& fields) const {
    Marks marks;
    keys.read("marks", [&](const Value& value) {
        const std::vector<Value> items = isOff(value) ? std::vector<Value>{} : readList(value);
        if (items.size() > mostMarks) {
            throw InputError(items[mostMarks].place,
                             fmt::format("these are over {} marks, which is the limit", mostMarks),
                             "give one mark a list of targets, or spread them over several lines");
        }
        for (const Value& item : items) {
            problems.attempt([&] { marks.push_back(readMark(item, fields, *this)); });
        }
    });
    return marks;
}

}  // namespace reel
