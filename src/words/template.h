#pragma once

#include <map>
#include <string>
#include <vector>

#include "words/display.h"
#include "words/locale.h"

namespace reel {

/// The text of each field, by its name.
using Fields = std::map<std::string, std::string, std::less<>>;

/// Text with fields: `{n}`, `{n:02}`, `{n:,}`, `{n:disk|disks}`, `{side:capital}`, and for Korean
/// `{k:native}` or a particle after the colon. A plural form may hold fields itself. `{{` and `}}` are
/// braces.
class Template {
public:
    /// Throws InputError if a brace or a format is wrong.
    explicit Template(Words words);

    const Words& written() const { return written_; }
    /// Throws InputError for a field that is not known. `owner` starts the message: "stones has no …".
    void requireOnly(const std::vector<std::string>& known, std::string_view owner) const;
    /// Throws InputError for a plural with neither two forms nor as many as the language has.
    void requirePluralsOf(const Locale& locale) const;
    std::vector<std::string> fieldNames() const;
    /// Values are never read as templates themselves. An empty one takes the space before it away.
    Words fill(const Fields& fields, const Locale& locale = Locale::english()) const;

private:
    /// Some text and the field after it.
    struct Part {
        std::string literal;
        std::string field;  ///< Empty in the last part.
        std::string format;
        std::vector<Template> forms;
        std::string written;
    };

    Template(Words words, int depth);
    Part parseField(std::string_view written, int depth) const;
    Place placeOf(std::string_view fragment) const;
    /// Those inside plural forms too.
    std::vector<const Part*> allFields() const;

    Words written_;
    std::vector<Part> parts_;
};

}  // namespace reel
