#include "settings/map_reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "settings/refusals.h"
#include "support/spelling.h"

namespace reel {

MapReader::MapReader(const Value& map, std::string what, Problems& problems)
    : map_(map), what_(std::move(what)), problems_(problems) {
    if (!map.isMap()) {
        const bool inFlag = map.place.source && map.place.source->isFlag;
        refuseValue(map, what_, "a map of keys",
                    inFlag ? "write its keys in braces: {key: value, key: value}"
                           : "write each `key: value` on a line of its own, indented below it");
    }
}

bool MapReader::read(std::string_view key, const std::function<void(const Value&)>& use) {
    allow(key);
    const Value* value = map_.find(key);
    if (value == nullptr) {
        return false;
    }
    if (value->kind == Value::Kind::empty) {
        problems_.add({value->place, fmt::format("`{}` has no value", key),
                       "give it one (lines that belong to it must be indented further), or remove it"});
        return false;
    }
    return problems_.attempt([&] { use(*value); });
}

void MapReader::allow(std::string_view key) {
    if (std::ranges::find(known_, key) == known_.end()) {
        known_.emplace_back(key);
    }
}

void MapReader::finish() {
    for (const Entry& entry : map_.entries) {
        if (problems_.full() || std::ranges::find(known_, entry.key) != known_.end()) {
            continue;
        }
        const std::string written = writtenKey(entry);
        std::string cure = suggest(entry.key, known_);
        const std::size_t dot = entry.key.find('.');
        if (dot != std::string::npos && std::ranges::find(known_, entry.key.substr(0, dot)) != known_.end()) {
            cure = fmt::format("write {} on a line of its own, indented below `{}:`",
                               shown(entry.key.substr(dot + 1)), entry.key.substr(0, dot));
        } else if (map_.entries.size() == 1 && written != entry.key) {
            cure += "\nif this is text with `: ` in it, put it in quotes";
        }
        problems_.add({entry.keyPlace, fmt::format("there is no key {} in {}", shown(written), what_), cure});
    }
}

}  // namespace reel
