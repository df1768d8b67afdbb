#include "words/template.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <utility>

#include "support/characters.h"
#include "support/problems.h"
#include "words/korean.h"
#include "words/unicode.h"

namespace reel {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr int deepestNesting = 4;

bool isPadding(std::string_view format) {
    return format.size() == 2 && format[0] == '0' && format[1] >= '1' && format[1] <= '9';
}

bool isFormat(std::string_view format) {
    return format == "," || format == "capital" || format == "native" || isPadding(format) ||
           std::ranges::all_of(codePoints(format), isHangulSyllable);
}

std::string capitalised(const std::string& text) {
    const Character first = characterAt(text, 0);
    std::string capital;
    appendCharacter(capital, static_cast<char32_t>(u_totitle(static_cast<UChar32>(first.code))));
    return text.empty() ? text : capital + text.substr(first.size);
}

std::string formatted(const std::string& value, const std::string& format, const Locale& locale) {
    if (format.empty()) {
        return value;
    }
    if (format == ",") {
        return locale.grouped(value);
    }
    if (format == "capital") {
        return capitalised(value);
    }
    if (format == "native") {
        return nativeNumeral(value);
    }
    return isPadding(format) ? fmt::format("{:0>{}}", value, format[1] - '0')
                             : value + fitParticle(value, format);
}

/// The first `mark` that stands outside every pair of braces.
std::size_t findOutsideBraces(std::string_view text, char mark) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == mark && depth == 0) {
            return at;
        }
        depth += (text[at] == '{' ? 1 : 0) - (text[at] == '}' ? 1 : 0);
    }
    return npos;
}

}  // namespace

Template::Template(Words words) : Template(std::move(words), 0) {}

Template::Template(Words words, int depth) : written_(std::move(words)) {
    std::string_view rest = written_.text;
    std::string literal;
    while (!rest.empty()) {
        if (rest.starts_with("{{") || rest.starts_with("}}")) {
            literal += rest.front();
            rest.remove_prefix(2);
        } else if (rest.front() != '{') {
            literal += rest.front();
            rest.remove_prefix(1);
        } else {
            const std::size_t inside = findOutsideBraces(rest.substr(1), '}');
            const std::size_t inner = rest.find('{', 1);
            const bool nests = inside != npos && inner <= inside;
            if (inside == npos || (nests && (rest.find(':') > inner || depth == deepestNesting))) {
                throw InputError(placeOf(rest.substr(0, inner)), "this `{` is never closed",
                                 "close the field with `}`, or write `{{` for a brace");
            }
            parts_.push_back(parseField(rest.substr(0, inside + 2), depth));
            parts_.back().literal = std::exchange(literal, {});
            rest.remove_prefix(inside + 2);
        }
    }
    parts_.push_back({.literal = literal});
}

Template::Part Template::parseField(std::string_view written, int depth) const {
    const std::string_view inside = written.substr(1, written.size() - 2);
    const std::size_t colon = inside.find(':');
    Part part{.written = std::string(written)};
    for (const char character : inside.substr(0, colon)) {
        if (character != ' ') {
            part.field += isUpperCase(character) ? static_cast<char>(character | 0x20) : character;
        }
    }
    if (part.field.empty()) {
        throw InputError(placeOf(written), fmt::format("`{}` names no field", written),
                         "put a field's name in it, or write `{{` and `}}` for braces");
    }
    std::string_view format = colon == npos ? "" : inside.substr(colon + 1);
    if (findOutsideBraces(format, '|') == npos) {
        part.format = format;
        if (!isFormat(format)) {
            throw InputError(placeOf(written), fmt::format("`{}` is not a format", format),
                             "after the colon write `02` to pad, `,` to group digits, `disk|disks` for one "
                             "or many, `capital`, or a Korean particle; `{{` is a brace");
        }
        return part;
    }
    for (std::size_t bar = 0; bar != npos; format.remove_prefix(bar + 1)) {
        bar = findOutsideBraces(format, '|');
        part.forms.push_back(Template({std::string(format.substr(0, bar)), written_.place}, depth + 1));
    }
    return part;
}

Place Template::placeOf(std::string_view fragment) const {
    const Place& place = written_.place;
    if (place.source) {
        const std::size_t at = place.source->text.find(fragment, place.offset);
        if (at < place.offset + place.length) {
            return {place.source, at, fragment.size()};
        }
    }
    return place;
}

std::vector<const Template::Part*> Template::allFields() const {
    std::vector<const Part*> fields;
    for (const Part& part : parts_) {
        if (!part.field.empty()) {
            fields.push_back(&part);
        }
        for (const Template& form : part.forms) {
            std::ranges::copy(form.allFields(), std::back_inserter(fields));
        }
    }
    return fields;
}

void Template::requireOnly(const std::vector<std::string>& known, std::string_view owner) const {
    std::vector<Problem> unknown;
    for (const Part* part : allFields()) {
        if (std::ranges::find(known, part->field) == known.end()) {
            const std::string fields = known.empty()
                                           ? "it has no fields"
                                           : fmt::format("the fields are {{{}}}", fmt::join(known, "}, {"));
            unknown.push_back({placeOf(part->written), fmt::format("{} has no `{{{}}}`", owner, part->field),
                               fields + "; write `{{` for a brace"});
        }
    }
    if (!unknown.empty()) {
        throw InputError(unknown);
    }
}

void Template::requirePluralsOf(const Locale& locale) const {
    for (const Part* part : allFields()) {
        if (const std::size_t forms = part->forms.size(); forms > 2 && forms != locale.pluralForms()) {
            throw InputError(placeOf(part->written),
                             fmt::format("this gives {} plural forms, and the language `{}` has {}", forms,
                                         locale.code(), locale.pluralForms()),
                             "give two, for one and for the rest, or all of the language's, in the order "
                             "zero, one, two, few, many, other");
        }
    }
}

std::vector<std::string> Template::fieldNames() const {
    std::vector<std::string> names;
    std::ranges::transform(allFields(), std::back_inserter(names), &Part::field);
    return names;
}

Words Template::fill(const Fields& fields, const Locale& locale) const {
    Words words{.place = written_.place};
    for (const Part& part : parts_) {
        words.text += part.literal;
        if (!part.field.empty()) {
            const std::string& value = fields.at(part.field);
            if (value.empty() && part.literal.ends_with(' ')) {
                words.text.pop_back();
            }
            words.text +=
                part.forms.empty()
                    ? formatted(value, part.format, locale)
                    : part.forms[locale.pluralFormOf(value, part.forms.size())].fill(fields, locale).text;
        }
    }
    return words;
}

}  // namespace reel
