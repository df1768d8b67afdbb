#include "scene/language_reader.h"

#include <fmt/format.h>

#include "support/characters.h"
#include "support/spelling.h"
#include "words/unicode.h"

namespace reel {
namespace {

using LanguageFiles = std::map<std::string, NamedFile>;

/// Such as "es" or "pt_br". It goes into file names, web pages and a command's arguments.
bool isLanguageCode(const std::string& code) {
    const std::vector<std::string> parts = split(code, '_');
    const auto isTag = [](const std::string& part) {
        return part.size() >= 2 && part.size() <= 8 &&
               std::ranges::all_of(part, [](char unit) { return isLowerCase(unit) || isDigit(unit); });
    };
    return parts.size() <= 3 && parts[0].size() <= 3 && std::ranges::all_of(parts[0], isLowerCase) &&
           std::ranges::all_of(parts, isTag);
}

void findFiles(const Value& value, Reading& reading, LanguageFiles& files) {
    if (!value.isMap()) {
        throw InputError(value.place, "`languages` is a map from a language's code to its file",
                         "write it as in `languages: {es: es.yaml}`; to choose among them, use `language`");
    }
    for (const Entry& entry : value.entries) {
        if (!isLanguageCode(entry.key)) {
            throw InputError(entry.keyPlace, fmt::format("{} is not a language's code", shown(entry.key)),
                             "use its ISO code, such as es, ja or pt-BR");
        }
        if (std::ranges::count(reading.codes, entry.key) == 0) {
            reading.codes.push_back(entry.key);
        }
        reading.problems.attempt(
            [&] { files[entry.key] = reading.finder.find(entry.value, "a language's file"); });
    }
}

std::string codeNamedBy(const Value& value, const std::vector<std::string>& codes) {
    if (std::ranges::none_of(codes, [&](const std::string& code) { return isWord(value, code); })) {
        for (const Language& language : Language::shipped()) {
            for (const std::string& alias : language.wordings("language.aliases")) {
                if (isWord(value, alias)) {
                    return language.code();
                }
            }
        }
        if (value.isScalar() && isLanguageCode(folded(value.text)) &&
            Locale(folded(value.text)).threeLetterCode() != "und") {
            throw InputError(
                value.place, fmt::format("there are no phrases for the `language` {}", shown(value.text)),
                fmt::format(
                    "{}; or translate what `puzzlereel phrases` prints, and add `languages: {{{}: FILE}}`",
                    suggest(value.text, codes), folded(value.text)));
        }
    }
    return codes[readChoice(value, "`language`", codes)];
}

}  // namespace

void readLanguage(MapReader& keys, Reading& reading) {
    reading.codes = codesOf(Language::shipped());
    LanguageFiles files;
    keys.read("languages", [&](const Value& value) { findFiles(value, reading, files); });
    std::string code = reading.language.code();
    keys.read("language", [&](const Value& value) { code = codeNamedBy(value, reading.codes); });
    if (const auto own = files.find(code); own != files.end()) {
        reading.files.push_back(own->second);
        reading.problems.attempt(
            [&] { reading.language = Language::read(code, own->second.readText(), reading.notices); });
    } else if (const auto shipped = std::ranges::find(Language::shipped(), code, &Language::code);
               shipped != Language::shipped().end()) {
        reading.language = *shipped;
    }
}

}  // namespace reel
