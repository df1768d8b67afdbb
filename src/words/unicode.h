#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace reel {

/// The text must be valid UTF-8, as everything read from a source is.
std::u32string codePoints(std::string_view text);

/// What may happen before a code point.
struct Boundary {
    bool startsCharacter = false;
    bool mayBreakLine = false;
};

/// Indexed by code point, and found by Unicode's rules.
std::vector<Boundary> boundariesOf(const std::string& text);
/// As a reader counts them: an emoji with its skin tone is one, and so is a letter with its accents.
std::vector<std::string> visibleCharacters(const std::string& text);
/// At most that many characters, ending in an ellipsis if there were more.
std::string shortened(std::string text, std::size_t most);
/// Keeps empty pieces.
std::vector<std::string> split(std::string_view text, char separator);

inline bool isHangulSyllable(char32_t character) {
    return character >= U'가' && character <= U'힣';
}

}  // namespace reel
