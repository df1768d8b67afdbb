#include "words/display.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "support/characters.h"
#include "words/unicode.h"

namespace reel {

double readingSeconds(std::string_view text) {
    // Subtitlers allow about 17 letters or 9 syllable blocks a second.
    double seconds = 0.8;
    for (const char32_t character : codePoints(text)) {
        seconds += character >= U'\u2E80' ? 1.0 / 9 : 1.0 / 17;
    }
    return seconds;
}

std::string superscript(int number) {
    std::string text;
    for (const char digit : std::to_string(number)) {
        appendCharacter(text, superscriptOf(digit == '-' ? U'−' : digit));
    }
    return text;
}

std::string onOneLine(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    std::ranges::replace(text, '\t', ' ');
    return text;
}

std::string sizeText(std::uint64_t bytes) {
    auto amount = static_cast<double>(bytes);
    std::size_t unit = 0;
    constexpr std::array units{"B", "kB", "MB", "GB"};
    for (; amount >= 999.5 && unit + 1 < units.size(); ++unit) {
        amount /= 1000;
    }
    return fmt::format("{:.3g} {}", amount, units.at(unit));
}

}  // namespace reel
