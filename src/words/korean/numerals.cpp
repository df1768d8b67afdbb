#include <algorithm>
#include <array>

#include "words/korean.h"

namespace reel {
namespace {

using WordList = std::initializer_list<std::string_view>;

constexpr std::string_view decimalDigits = "0123456789";
constexpr std::array<std::string_view, 10> digitNames{"영", "일", "이", "삼", "사",
                                                      "오", "육", "칠", "팔", "구"};
/// One for each four digits, which is enough for any 64-bit count.
constexpr std::array<std::string_view, 6> myriads{"", "만", "억", "조", "경", "해"};

bool startsWithAny(std::string_view text, WordList words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return text.starts_with(word); });
}

std::string_view leadingDigits(std::string_view text) {
    return text.substr(0, text.find_first_not_of(decimalDigits));
}

std::string digitByDigit(std::string_view digits) {
    std::string words;
    for (const char digit : digits) {
        words += digitNames[digit - '0'];
    }
    return words;
}

std::string sinoKorean(std::string_view digits) {
    constexpr std::array<std::string_view, 4> places{"", "십", "백", "천"};
    if (digits.starts_with('0') || digits.size() > 4 * myriads.size()) {
        return digitByDigit(digits);
    }
    std::string words;
    std::string group;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        const std::size_t power = digits.size() - 1 - i;
        const int digit = digits[i] - '0';
        if (digit > 0) {
            const bool silentOne = digit == 1 && (power % 4 != 0 || (power == 4 && i == 0));
            group += silentOne ? "" : digitNames[digit];
            group += places[power % 4];
        }
        if (power % 4 == 0 && (digit > 0 || !group.empty())) {
            words += (words.empty() ? "" : " ") + group + std::string(myriads[power / 4]);
            group.clear();
        }
    }
    return words;
}

/// 1 to 99, in the form that stands before a counter.
std::string native(int number) {
    constexpr std::array<std::string_view, 10> ones{"",     "한",   "두",   "세",   "네",
                                                    "다섯", "여섯", "일곱", "여덟", "아홉"};
    constexpr std::array<std::string_view, 10> tens{"",   "열",   "스물", "서른", "마흔",
                                                    "쉰", "예순", "일흔", "여든", "아흔"};
    return number == 20 ? "스무" : std::string(tens[number / 10]) + std::string(ones[number % 10]);
}

/// 번 is both "times" (세 번 옮기면) and "number" (삼 번 원판). It is a number when it names one of the
/// things on a board, or is a place that something goes to or from.
bool countsTimes(std::string_view afterCounter) {
    return !startsWithAny(afterCounter, {" 원판", " 원반", " 칸", " 기둥", " 돌", " 바둑돌", " 자리", " 줄",
                                         " 사람", " 막대", "에서", "으로", "부터", "까지"});
}

bool takesNativeNumeral(std::string_view following) {
    constexpr std::string_view times = "번";
    if (following.starts_with(times)) {
        return countsTimes(following.substr(times.size()));
    }
    return !startsWithAny(following, {"개월", "개국", "시작", "명령", "배열", "줄이", "줄어"}) &&
           startsWithAny(following, {"개", "명", "칸", "가지", "장", "줄", "배", "쌍", "마리", "사람", "시",
                                     "군데", "걸음", "살"});
}

std::string wholeNumber(const std::string& digits, std::string_view following) {
    const bool spaced = following.starts_with(' ');
    following.remove_prefix(spaced ? 1 : 0);
    if (digits.size() > 2 || digits.starts_with('0') || !takesNativeNumeral(following)) {
        return sinoKorean(digits);
    }
    const std::string word =
        digits == "1" && following.starts_with("번째") ? "첫" : native(std::stoi(digits));
    return spaced ? word : word + ' ';
}

}  // namespace

std::string nativeNumeral(const std::string& digits) {
    const bool small =
        !digits.empty() && digits.size() <= 2 && digits[0] != '0' && leadingDigits(digits) == digits;
    return small ? native(std::stoi(digits)) : digits;
}

std::string spellLettersInHangul(std::string_view text) {
    constexpr auto names = std::to_array<std::string_view>(
        {"에이", "비", "씨", "디", "이", "에프", "지", "에이치", "아이", "제이",   "케이", "엘",   "엠",
         "엔",   "오", "피", "큐", "알", "에스", "티", "유",     "브이", "더블유", "엑스", "와이", "제트"});
    const auto letterAt = [&](std::size_t i) {
        const int letter = i < text.size() ? (text[i] | 0x20) - 'a' : -1;
        return letter >= 0 && letter < std::ssize(names) ? letter : -1;
    };
    std::string spoken;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool alone = letterAt(i) >= 0 && letterAt(i + 1) < 0 && (i == 0 || letterAt(i - 1) < 0);
        spoken += alone ? names[letterAt(i)] : text.substr(i, 1);
    }
    return spoken;
}

std::string spellKoreanNumerals(std::string_view text) {
    std::string spelt;
    while (!text.empty()) {
        std::string digits(leadingDigits(text));
        if (digits.empty()) {
            spelt += text.front();
            text.remove_prefix(1);
            continue;
        }
        text.remove_prefix(digits.size());
        while (text.starts_with(',') && leadingDigits(text.substr(1)).size() == 3) {
            digits += text.substr(1, 3);
            text.remove_prefix(4);
        }
        const std::string_view fraction = text.starts_with('.') ? leadingDigits(text.substr(1)) : "";
        if (fraction.empty()) {
            spelt += wholeNumber(digits, text);
        } else {
            spelt += sinoKorean(digits) + " 점 " + digitByDigit(fraction);
            text.remove_prefix(1 + fraction.size());
        }
    }
    return spelt;
}

}  // namespace reel
