#include "words/display.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace reel {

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
