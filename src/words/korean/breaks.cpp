#include <algorithm>
#include <array>
#include <span>

#include "support/characters.h"
#include "words/korean.h"
#include "words/unicode.h"

namespace reel {
namespace {

constexpr auto boundNouns = std::to_array<std::string_view>(
    {"수", "것", "거",   "게",   "때", "때문", "만", "만큼", "뿐", "줄", "데",   "적",
     "채", "듯", "대로", "따름", "등", "중",   "번", "번째", "개", "명", "마리", "가지"});
/// Particles, and forms of the copula.
constexpr auto endings = std::to_array<std::string_view>(
    {"이",   "가",     "은",     "는",   "을",     "를",     "도",   "에",    "서",   "의",
     "과",   "와",     "로",     "으로", "만",     "들",     "씩",   "나",    "까지", "부터",
     "마다", "보다",   "처럼",   "밖에", "입니다", "입니까", "이다", "이고",  "이며", "이면",
     "이라", "이므로", "이에요", "예요", "이죠",   "인",     "일",   "일까요"});
constexpr auto numerals = std::to_array<std::string_view>(
    {"한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열", "스무", "몇", "첫"});

bool startsWithHangul(std::string_view text) {
    return isHangulSyllable(characterAt(text, 0).code);
}

/// Whether the word is one of `stems`, followed by no Hangul but a few endings.
bool isInflected(std::string_view word, std::span<const std::string_view> stems, int mostEndings) {
    return std::ranges::any_of(stems, [&](std::string_view stem) {
        if (!word.starts_with(stem)) {
            return false;
        }
        const std::string_view rest = word.substr(stem.size());
        return !startsWithHangul(rest) || (mostEndings > 0 && isInflected(rest, endings, mostEndings - 1));
    });
}

/// "5번", "셋째", "3개의" or "두".
bool countsNextWord(std::string_view word) {
    return word.ends_with("째") || std::ranges::find(numerals, word) != numerals.end() ||
           (std::ranges::any_of(word, [](char unit) { return isDigit(unit); }) &&
            (word.ends_with("번") || word.ends_with("개의")));
}

}  // namespace

bool leansOnWordBefore(std::string_view before, std::string_view word) {
    if (before.empty() || isOneOf(before.back(), U".,?!:;") || !startsWithHangul(word)) {
        return false;
    }
    return countsNextWord(before) || isInflected(word, boundNouns, 3);
}

}  // namespace reel
