#include "words/template.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "settings/problems.h"
#include "words/particle.h"
#include "words/unicode.h"

namespace reel {
namespace {

bool isPadding(std::string_view format) {
    return format.size() == 2 && format[0] == '0' && format[1] >= '1' && format[1] <= '9';
}

bool isPlural(std::string_view format) {
    return std::ranges::count(format, '|') == 1;
}

bool isParticle(std::string_view format) {
    return std::ranges::all_of(codePoints(format), isHangulSyllable);
}

std::string formatted(const std::string& value, const std::string& format) {
    if (format.empty()) {
        return value;
    }
    if (isPadding(format)) {
        return fmt::format("{:0>{}}", value, format[1] - '0');
    }
    if (isPlural(format)) {
        return split(format, '|')[value == "1" ? 0 : 1];
    }
    return value + fitParticle(value, format);
}

}  // namespace

Template::Template(Words words) : place_(std::move(words.place)) {
    std::string_view rest = words.text;
    std::string literal;
    while (!rest.empty()) {
        if (rest.starts_with("{{") || rest.starts_with("}}")) {
            literal += rest.front();
            rest.remove_prefix(2);
        } else if (rest.front() != '{') {
            literal += rest.front();
            rest.remove_prefix(1);
        } else {
            const std::size_t close = rest.find_first_of("{}", 1);
            if (close == std::string_view::npos || rest[close] == '{') {
                throw InputError(placeOf(rest.substr(0, close)), "this `{` is never closed",
                                 "close the field with `}`, or write `{{` for a brace");
            }
            parts_.push_back(parseField(rest.substr(0, close + 1)));
            parts_.back().literal = std::exchange(literal, {});
            rest.remove_prefix(close + 1);
        }
    }
    parts_.push_back({.literal = literal});
}

Template::Part Template::parseField(std::string_view written) const {
    const std::string_view inside = written.substr(1, written.size() - 2);
    const std::size_t colon = inside.find(':');
    Part part{.written = std::string(written)};
    for (const char character : inside.substr(0, colon)) {
        if (character != ' ') {
            part.field +=
                character >= 'A' && character <= 'Z' ? static_cast<char>(character | 0x20) : character;
        }
    }
    if (part.field.empty()) {
        throw InputError(placeOf(written), fmt::format("`{}` names no field", written),
                         "put a field's name in it, or write `{{` and `}}` for braces");
    }
    if (colon != std::string_view::npos) {
        part.format = inside.substr(colon + 1);
    }
    if (!isPadding(part.format) && !isPlural(part.format) && !isParticle(part.format)) {
        throw InputError(placeOf(written), fmt::format("`{}` is not a format", part.format),
                         "after the colon write `02` to pad, `disk|disks` for one or many, or a particle "
                         "such as `으로`; `{{` is a brace");
    }
    return part;
}

Place Template::placeOf(std::string_view fragment) const {
    if (place_.source) {
        const std::size_t at = place_.source->text.find(fragment, place_.offset);
        if (at < place_.offset + place_.length) {
            return {place_.source, at, fragment.size()};
        }
    }
    return place_;
}

void Template::requireOnly(const std::vector<std::string>& known, std::string_view owner) const {
    std::vector<Problem> unknown;
    for (const Part& part : parts_) {
        if (!part.field.empty() && std::ranges::find(known, part.field) == known.end()) {
            unknown.push_back(
                {placeOf(part.written), fmt::format("{} has no `{{{}}}`", owner, part.field),
                 fmt::format("the fields are {{{}}}; write `{{{{` for a brace", fmt::join(known, "}, {"))});
        }
    }
    if (!unknown.empty()) {
        throw InputError(unknown);
    }
}

bool Template::uses(std::string_view field) const {
    return std::ranges::any_of(parts_, [&](const Part& part) { return part.field == field; });
}

Words Template::fill(const Fields& fields) const {
    Words words{.place = place_};
    for (const Part& part : parts_) {
        words.text += part.literal;
        if (!part.field.empty()) {
            words.text += formatted(fields.at(part.field), part.format);
        }
    }
    return words;
}

std::string say(const Phrase& phrase, Language language, const Fields& fields) {
    return Template({phrase.in(language)}).fill(fields).text;
}

}  // namespace reel
