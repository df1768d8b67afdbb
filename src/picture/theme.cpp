#include "picture/theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace reel {
namespace {

double luminance(Colour colour) {
    static const std::array<double, 256> linear = [] {
        std::array<double, 256> table{};
        for (std::size_t level = 0; level < table.size(); ++level) {
            const double value = static_cast<double>(level) / 255;
            table[level] = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        }
        return table;
    }();
    return 0.2126 * linear[colour.red] + 0.7152 * linear[colour.green] + 0.0722 * linear[colour.blue];
}

}  // namespace

Colour Theme::hairline() const {
    return mix(background, board, 0.3);
}

Colour Theme::highlight() const {
    return mix(panel, accent, 0.13);
}

Colour Theme::square() const {
    return mix(background, board, 0.16);
}

Colour Theme::edgeOf(Colour fill) const {
    for (int step = 0; step < 10; ++step) {
        const Colour edge = mix(fill, text, step / 10.0);
        if (contrast(edge, background) >= 3.5) {
            return edge;
        }
    }
    return text;
}

std::vector<Theme> builtInThemes() {
    constexpr auto hex = Colour::fromHex;
    // Hues after Okabe and Ito's palette for colour-blind viewers, ordered so that neighbours differ most.
    const std::vector<Colour> pieces{hex(0xF0E442), hex(0x56B4E9), hex(0xE69F00), hex(0x2FBF94),
                                     hex(0xDB93BB), hex(0x1670B8), hex(0xF08A5D), hex(0xBFE3F7),
                                     hex(0x7A5BB5), hex(0xC9C2B2)};
    return {
        {"light", hex(0xFAF9F5), hex(0x1D2333), hex(0x596175), hex(0x1F5BD0), hex(0x8C826C), hex(0xFFFFFF),
         hex(0x0B7147), hex(0xB93318), pieces},
        {"dark", hex(0x12161F), hex(0xEEF1F8), hex(0xA3ACC0), hex(0x80B3FF), hex(0x6C7891), hex(0x1B2130),
         hex(0x5FDBA7), hex(0xFF9B7D), pieces},
        {"projector", hex(0xFFFFFF), hex(0x000000), hex(0x333842), hex(0x0038C7), hex(0x3F434C),
         hex(0xFFFFFF), hex(0x005C33), hex(0xA31500), pieces, false, 1.5},
        {"print", hex(0xFFFFFF), hex(0x000000), hex(0x3C3C3C), hex(0x000000), hex(0x8E8E8E), hex(0xFFFFFF),
         hex(0x000000), hex(0x000000), std::vector{hex(0xFFFFFF), hex(0xE4E4E4)}},
    };
}

std::vector<std::string> themeNames() {
    std::vector<std::string> names;
    for (const Theme& theme : builtInThemes()) {
        names.push_back(theme.name);
    }
    return names;
}

Colour mix(Colour from, Colour to, double amount) {
    const auto blend = [amount](std::uint8_t start, std::uint8_t end) {
        return static_cast<std::uint8_t>(std::lround(start + (end - start) * amount));
    };
    return {blend(from.red, to.red), blend(from.green, to.green), blend(from.blue, to.blue)};
}

double contrast(Colour one, Colour other) {
    const double first = luminance(one) + 0.05;
    const double second = luminance(other) + 0.05;
    return std::max(first, second) / std::min(first, second);
}

Colour inkOn(Colour fill) {
    constexpr Colour dark = Colour::fromHex(0x1D2333);
    constexpr Colour light = Colour::fromHex(0xFFFFFF);
    return contrast(fill, dark) >= contrast(fill, light) ? dark : light;
}

}  // namespace reel
