#include "reading.h"

namespace reel::testing {

Value parsed(std::string_view text) {
    Problems problems;
    Value document = parseDocument(decodeSource("a.yaml", text), problems);
    problems.throwIfAny();
    return document;
}

Value valueOf(std::string_view text) {
    return parsed("key: " + std::string(text)).entries.at(0).value;
}

std::string sketch(const Value& value) {
    if (value.isScalar()) {
        return "<" + value.text + ">";
    }
    std::string inside;
    for (const Value& item : value.items) {
        inside += (inside.empty() ? "" : " ") + sketch(item);
    }
    for (const Entry& entry : value.entries) {
        inside += (inside.empty() ? "" : " ") + entry.key + "=" + sketch(entry.value);
    }
    if (value.isList()) {
        return "[" + inside + "]";
    }
    return value.isMap() ? "{" + inside + "}" : "_";
}

std::string covered(const Place& place) {
    return place.source->text.substr(place.offset, place.length);
}

std::string refusal(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

std::string refusalOf(std::string_view document) {
    return refusal([&] { parsed(document); });
}

std::string repeated(std::string_view text, int count) {
    std::string result;
    for (int index = 0; index < count; ++index) {
        result += text;
    }
    return result;
}

}  // namespace reel::testing
