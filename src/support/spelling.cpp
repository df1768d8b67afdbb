#include "support/spelling.h"

#include <glib.h>

#include <algorithm>
#include <array>
#include <utility>

#include "support/characters.h"

namespace reel {
namespace {

char32_t simplest(char32_t code) {
    if (code >= U'！' && code <= U'～') {
        code -= U'！' - '!';
    }
    if (isSpace(code) || code == '\n') {
        return ' ';
    }
    if (isOneOf(code, U"‐‑‒–—―−")) {
        return '-';
    }
    if (isOneOf(code, U"〜∼")) {
        return '~';
    }
    return isOneOf(code, U"×✕") ? 'x' : g_unichar_tolower(code);
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    std::size_t first = text.size();
    std::size_t end = text.size();
    for (std::size_t at = 0; at < text.size();) {
        const Character next = characterAt(text, at);
        if (!isBlank(next.code) && next.code != '\n') {
            first = std::min(first, at);
            end = at + next.size;
        }
        at += next.size;
    }
    return text.substr(first, end - first);
}

std::string_view withoutCurlyQuotes(std::string_view text) {
    // A word processor may curl only one of the two, or both the same way.
    constexpr auto pairs = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"“", "”"}, {"”", "”"}, {"“", "\""}, {"‘", "’"}});
    for (const auto& [opening, closing] : pairs) {
        if (text.size() >= opening.size() + closing.size() && text.starts_with(opening) &&
            text.ends_with(closing)) {
            const std::string_view inside =
                text.substr(opening.size(), text.size() - opening.size() - closing.size());
            return inside.find(opening) == inside.npos ? inside : text;
        }
    }
    return text;
}

std::string simplified(std::string_view text) {
    text = trimmed(withoutCurlyQuotes(trimmed(text)));
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const Character next = characterAt(text, at);
        at += next.size;
        const char32_t code = simplest(next.code);
        if (code == U'…') {
            result += "...";
        } else if (!isInvisible(code) && (code != ' ' || !result.ends_with(' '))) {
            appendCharacter(result, code);
        }
    }
    return result;
}

std::string folded(std::string_view text) {
    std::string result = simplified(text);
    for (std::size_t at = 1; at + 1 < result.size(); ++at) {
        const bool joinsWords =
            isLetter(result[at - 1]) && (isLetter(result[at + 1]) || isDigit(result[at + 1]));
        if (joinsWords && isOneOf(result[at], U" -")) {
            result[at] = '_';
        }
    }
    return result;
}

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

std::string shown(std::string_view text) {
    constexpr int mostCharacters = 60;
    std::size_t end = 0;
    for (int count = 0; count < mostCharacters && end < text.size() && text[end] != '\n'; ++count) {
        end += characterAt(text, end).size;
    }
    return "`" + std::string(text.substr(0, end)) + (end < text.size() ? "...`" : "`");
}

}  // namespace reel
