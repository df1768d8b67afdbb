#include "words/language.h"

#include <array>

#include "words/unicode.h"

namespace reel {

std::vector<std::string> languageCodes() {
    return {"en", "ko"};
}

std::string codeOf(Language language) {
    return languageCodes().at(static_cast<std::size_t>(language));
}

double readingSeconds(std::string_view text) {
    // Subtitlers allow about 17 letters or 9 syllable blocks a second.
    double seconds = 0.8;
    for (const char32_t character : codePoints(text)) {
        seconds += character >= U'\u2E80' ? 1.0 / 9 : 1.0 / 17;
    }
    return seconds;
}

std::string groupDigits(std::string digits) {
    if (digits.size() > 4) {
        for (auto at = static_cast<int>(digits.size()) - 3; at > 0; at -= 3) {
            digits.insert(digits.begin() + at, ',');
        }
    }
    return digits;
}

std::string superscript(int number) {
    constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string text;
    for (const char digit : std::to_string(number)) {
        text += raised.at(digit - '0');
    }
    return text;
}

}  // namespace reel
