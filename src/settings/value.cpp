#include "settings/value.h"

#include <fmt/format.h>

#include <algorithm>

#include "settings/readers.h"

namespace reel {

Value Value::scalar(std::string text, Place place) {
    return {.kind = Kind::scalar, .place = std::move(place), .text = std::move(text)};
}

Value Value::map(Place place) {
    return {.kind = Kind::map, .place = std::move(place)};
}

const Value* Value::find(std::string_view key) const {
    const auto entry = std::ranges::find(entries, key, &Entry::key);
    return entry == entries.end() ? nullptr : &entry->value;
}

void Value::set(const std::string& key, Value value) {
    const auto entry = std::ranges::find(entries, key, &Entry::key);
    if (entry == entries.end()) {
        entries.push_back({key, value.place, std::move(value)});
    } else {
        entry->value = std::move(value);
    }
}

void Value::erase(std::string_view key) {
    // The key may be a view of the very entry that goes.
    std::erase_if(entries, [name = std::string(key)](const Entry& entry) { return entry.key == name; });
}

std::string Value::canonical() const {
    std::string result;
    switch (kind) {
    case Kind::empty:
        return "_";
    case Kind::scalar:
        // Beside its text, how it is written can decide whether it means none, and where it ends as words.
        return fmt::format("{}{},{}:{}", isNone(*this) ? "~" : "", text.size(),
                           quoted ? readText(*this, "text").size() : text.size(), text);
    case Kind::list:
        for (const Value& item : items) {
            result += item.canonical() + ",";
        }
        return "[" + result + "]";
    case Kind::map:
        break;
    }
    std::vector<std::string> pairs;
    pairs.reserve(entries.size());
    for (const Entry& entry : entries) {
        pairs.push_back(fmt::format("{}:{}={},", entry.key.size(), entry.key, entry.value.canonical()));
    }
    std::ranges::sort(pairs);
    for (const std::string& pair : pairs) {
        result += pair;
    }
    return "{" + result + "}";
}

}  // namespace reel
