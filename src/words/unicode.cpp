#include "words/unicode.h"

#include <pango/pango.h>

#include <bit>

#include "support/characters.h"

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

std::vector<Boundary> boundariesOf(const std::string& text) {
    std::vector<PangoLogAttr> places(text.size() + 1);
    pango_get_log_attrs(text.data(), static_cast<int>(text.size()), -1, pango_language_from_string("en"),
                        places.data(), static_cast<int>(places.size()));
    std::vector<Boundary> boundaries(text.size());
    for (std::size_t index = 0; index < boundaries.size(); ++index) {
        boundaries[index] = {places[index].is_cursor_position != 0, places[index].is_line_break != 0};
    }
    return boundaries;
}

std::vector<std::string> visibleCharacters(const std::string& text) {
    const std::vector<Boundary> boundaries = boundariesOf(text);
    std::vector<std::string> characters;
    for (std::size_t at = 0, index = 0; at < text.size(); at += characterAt(text, at).size, ++index) {
        if (characters.empty() || boundaries[index].startsCharacter) {
            characters.emplace_back();
        }
        characters.back().append(text, at, characterAt(text, at).size);
    }
    return characters;
}

std::string shortened(std::string text, std::size_t most) {
    std::size_t end = 0;
    for (std::size_t count = 1; text.size() > most && count < most; ++count) {
        end += characterAt(text, end).size;
    }
    if (text.size() > most && end + characterAt(text, end).size < text.size()) {
        text.replace(end, std::string::npos, "…");
    }
    return text;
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
