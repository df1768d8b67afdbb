#include "picture/inks.h"

#include <array>

namespace reel {
namespace {

constexpr Colour black = Colour::fromHex(0x000000);
constexpr Colour white = Colour::fromHex(0xFFFFFF);

}  // namespace

bool isDark(Colour ground) {
    return contrast(ground, white) > contrast(ground, black);
}

Colour legibleOn(Colour ground, Colour colour) {
    constexpr int steps = 25;
    // One of the two has over 4.5:1 with every colour.
    const Colour extreme = isDark(ground) ? white : black;
    for (int step = 0; step < steps; ++step) {
        if (const Colour ink = mix(colour, extreme, 1.0 * step / steps); contrast(ink, ground) >= 4.5) {
            return ink;
        }
    }
    return extreme;
}

Colour inkOf(const Theme& theme, Hue hue, Colour ground) {
    const bool dark = isDark(ground);
    const std::array colours{theme.accent, Colour::fromHex(dark ? 0xF2B24D : 0xB05400),
                             theme.good,   Colour::fromHex(dark ? 0xD9A0F5 : 0x8A2BB0),
                             theme.bad,    theme.muted};
    return legibleOn(ground, colours.at(static_cast<std::size_t>(hue)));
}

}  // namespace reel
