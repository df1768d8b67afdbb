#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "settings/source.h"

namespace reel {

enum class Language { en, ko };

/// In the order of the enumeration.
std::vector<std::string> languageCodes();
std::string codeOf(Language language);

/// One thing said in every language.
struct Phrase {
    std::string_view en;
    std::string_view ko;

    std::string in(Language language) const { return std::string(language == Language::ko ? ko : en); }
};

/// Text to show, with the place to blame if it cannot be. Built-in text has no place.
struct Words {
    std::string text;
    Place place;
};

/// How long a viewer needs to read the text.
double readingSeconds(std::string_view text);
/// "1,234,567", for numbers long enough to need it.
std::string groupDigits(std::string digits);
/// 12 as "¹²".
std::string superscript(int number);

}  // namespace reel
