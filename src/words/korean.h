#pragma once

#include <string>
#include <string_view>

// The Korean grammar that no phrase file can hold.
namespace reel {

/// The form of a particle that follows `word` as it is read aloud: 로 after "1", 으로 after "3".
/// Either form may be given, with any ending (으로는); a particle with one form comes back as it is.
std::string fitParticle(std::string_view word, std::string_view particle);

/// 1 to 99 in the form that stands before a counter: 한, 두, 스무. Any other text comes back as it is.
std::string nativeNumeral(const std::string& digits);
/// Spells every number in Hangul: with native numerals before counters such as 개, else Sino-Korean.
std::string spellKoreanNumerals(std::string_view text);
/// Spells each Latin letter that stands alone: A as 에이.
std::string spellLettersInHangul(std::string_view text);

/// Whether a word should not start a line: it is a bound noun, or the noun of the number before it.
bool leansOnWordBefore(std::string_view before, std::string_view word);

}  // namespace reel
