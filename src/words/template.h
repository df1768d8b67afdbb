#pragma once

#include <map>
#include <string>
#include <vector>

#include "words/language.h"

namespace reel {

using Fields = std::map<std::string, std::string, std::less<>>;

/// Text with fields: `{n}`, `{n:02}`, `{n:disk|disks}`, `{to:으로}`. `{{` and `}}` are braces.
class Template {
public:
    /// Throws InputError if a brace or a format is wrong.
    explicit Template(Words words);

    /// Throws InputError for a field that is not known. `owner` starts the message: "stones has no …".
    void requireOnly(const std::vector<std::string>& known, std::string_view owner) const;
    bool uses(std::string_view field) const;
    /// Values are never read as templates themselves.
    Words fill(const Fields& fields) const;

private:
    struct Part {
        std::string literal;
        std::string field;  ///< Empty in the last part.
        std::string format;
        std::string written;
    };

    Part parseField(std::string_view written) const;
    Place placeOf(std::string_view fragment) const;

    Place place_;
    std::vector<Part> parts_;
};

/// Fills a built-in phrase.
std::string say(const Phrase& phrase, Language language, const Fields& fields);

}  // namespace reel
