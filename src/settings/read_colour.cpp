#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "settings/readers.h"
#include "settings/refusals.h"
#include "support/characters.h"
#include "support/problems.h"
#include "support/spelling.h"

namespace reel {
namespace {

/// A colour that may be written as a word.
struct NamedColour {
    std::string_view name;
    std::uint32_t rgb = 0;
};

// The values are those of CSS.
constexpr auto namedColours = std::to_array<NamedColour>(
    {{"aqua", 0x00FFFF},   {"beige", 0xF5F5DC},  {"black", 0x000000},   {"blue", 0x0000FF},
     {"brown", 0xA52A2A},  {"cyan", 0x00FFFF},   {"fuchsia", 0xFF00FF}, {"gold", 0xFFD700},
     {"gray", 0x808080},   {"green", 0x008000},  {"grey", 0x808080},    {"indigo", 0x4B0082},
     {"ivory", 0xFFFFF0},  {"lime", 0x00FF00},   {"magenta", 0xFF00FF}, {"maroon", 0x800000},
     {"navy", 0x000080},   {"olive", 0x808000},  {"orange", 0xFFA500},  {"pink", 0xFFC0CB},
     {"purple", 0x800080}, {"red", 0xFF0000},    {"silver", 0xC0C0C0},  {"skyblue", 0x87CEEB},
     {"teal", 0x008080},   {"violet", 0xEE82EE}, {"white", 0xFFFFFF},   {"yellow", 0xFFFF00}});

std::optional<Colour> parseHex(std::string_view text) {
    const bool marked = text.starts_with('#');
    text.remove_prefix(marked ? 1 : (text.starts_with("0x") ? 2 : 0));
    std::string digits;
    for (const char digit : text.substr(0, 7)) {
        digits.append(marked && text.size() == 3 ? 2 : 1, digit);
    }
    std::uint32_t rgb = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end) {
        return std::nullopt;
    }
    return Colour::fromHex(rgb);
}

/// `rgb(255, 128, 0)` or `rgb(255 128 0)`.
std::optional<Colour> parseRgb(std::string_view text, const Place& place) {
    constexpr std::string_view opening = "rgb(";
    if (!text.starts_with(opening) || !text.ends_with(')')) {
        return std::nullopt;
    }
    text = text.substr(opening.size(), text.size() - opening.size() - 1);
    std::vector<std::uint8_t> parts;
    for (std::size_t start = text.find_first_not_of(", "); start != text.npos;) {
        const std::size_t end = text.find_first_of(", ", start);
        const Value part = Value::scalar(std::string(text.substr(start, end - start)), place);
        parts.push_back(static_cast<std::uint8_t>(readInt(part, "each part of rgb(...)", 0, 255)));
        start = text.find_first_not_of(", ", end);
    }
    return parts.size() == 3 ? std::optional(Colour{parts[0], parts[1], parts[2]}) : std::nullopt;
}

}  // namespace

Colour readColour(const Value& value, std::string_view what) {
    std::string cure = "write \"#rrggbb\" in quotes, rgb(255, 128, 0), or a name such as navy";
    const std::string text = simplifiedScalar(value, what, "a colour", cure);
    if (const auto colour = parseHex(text)) {
        return *colour;
    }
    if (const auto colour = parseRgb(text, value.place)) {
        return *colour;
    }
    std::vector<std::string> names;
    for (const NamedColour& named : namedColours) {
        if (named.name == text) {
            return Colour::fromHex(named.rgb);
        }
        names.emplace_back(named.name);
    }
    if (text == "transparent" || text.starts_with("rgba") || (text.starts_with('#') && text.size() == 9)) {
        refuseValue(value, what, "an opaque colour",
                    "write \"#rrggbb\"; for a clear background, set `transparent: true` on the output");
    }
    if (!text.empty() && isLetter(text.front())) {
        cure = suggest(text, names) + "\nfor any other colour, write \"#rrggbb\" in quotes";
    }
    refuseValue(value, what, "a colour", cure);
}

}  // namespace reel
