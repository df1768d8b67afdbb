#include "settings/refusals.h"

#include <fmt/format.h>

#include "support/problems.h"
#include "support/spelling.h"

namespace reel {

void refuseValue(const Value& value, std::string_view what, std::string_view expected, std::string cure) {
    if (value.kind == Value::Kind::empty) {
        throw InputError(value.place, fmt::format("{} has no value; it must be {}", what, expected),
                         std::move(cure));
    }
    std::string found = value.isList() ? "a list" : "a map of keys";
    if (value.isScalar()) {
        found = value.text.empty() ? "empty text" : shown(value.text);
    }
    throw InputError(value.place, fmt::format("{} must be {}, not {}", what, expected, found),
                     std::move(cure));
}

std::string simplifiedScalar(const Value& value, std::string_view what, std::string_view expected,
                             std::string_view cure) {
    if (!value.isScalar()) {
        refuseValue(value, what, expected, std::string(cure));
    }
    return simplified(value.text);
}

std::string writtenKey(const Entry& entry) {
    const Place& place = entry.keyPlace;
    if (place.source && place.offset < place.source->text.size()) {
        std::string written = place.source->text.substr(place.offset, place.length);
        if (folded(written) == entry.key) {
            return written;
        }
    }
    return entry.key;
}

}  // namespace reel
