#include "words/unicode.h"

#include <bit>

namespace reel {

std::u32string codePoints(std::string_view text) {
    std::u32string characters;
    for (const char unit : text) {
        const auto byte = static_cast<unsigned char>(unit);
        const int leadingOnes = std::countl_one(byte);
        if (leadingOnes == 1 && !characters.empty()) {
            characters.back() = characters.back() << 6U | (byte & 0x3FU);
        } else {
            characters += static_cast<char32_t>(byte & (0x7FU >> leadingOnes));
        }
    }
    return characters;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> pieces(1);
    for (const char character : text) {
        if (character == separator) {
            pieces.emplace_back();
        } else {
            pieces.back() += character;
        }
    }
    return pieces;
}

}  // namespace reel
