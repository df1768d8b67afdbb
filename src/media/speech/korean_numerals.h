#pragma once

#include <string>
#include <string_view>

namespace reel {

/// Spells every number in Hangul: with native numerals before counters such as 개, else Sino-Korean.
std::string spellKoreanNumerals(std::string_view text);

}  // namespace reel
