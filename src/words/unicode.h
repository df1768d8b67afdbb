#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace reel {

/// The text must be valid UTF-8, as everything read from a source is.
std::u32string codePoints(std::string_view text);
/// As a reader counts them: an emoji with its skin tone is one, and so is a letter with its accents.
std::vector<std::string> visibleCharacters(const std::string& text);
/// Keeps empty pieces.
std::vector<std::string> split(std::string_view text, char separator);

inline bool isHangulSyllable(char32_t character) {
    return character >= U'가' && character <= U'힣';
}

}  // namespace reel
