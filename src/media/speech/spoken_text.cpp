#include "media/speech/spoken_text.h"

#include <algorithm>
#include <array>

#include "media/speech/korean_numerals.h"

namespace reel {
namespace {

/// How a symbol is said.
struct Reading {
    std::string_view written;
    std::string_view english;
    std::string_view korean;
};

constexpr auto symbols = std::to_array<Reading>({
    {"−", " minus ", " 빼기 "},
    {"+", " plus ", " 더하기 "},
    {"×", " times ", " 곱하기 "},
    {"÷", " divided by ", " 나누기 "},
    {")/", ") over ", ") 나누기 "},
    {"=", " equals ", " 이퀄 "},
    {"≠", " is not ", " 같지 않다 "},
    {"≤", " is at most ", " 작거나 같다 "},
    {"≥", " is at least ", " 크거나 같다 "},
    {"→", " to ", "에서 "},
    {"Σ", " the sum of ", " 시그마 "},
    {"∑", " the sum of ", " 시그마 "},
    // espeak-ng takes what is between double brackets for phonemes.
    {"[", "(", "("},
    {"]", ")", ")"},
});

constexpr auto superscripts = std::to_array<Reading>({
    {"⁰", "0", "0"},
    {"¹", "1", "1"},
    {"²", "2", "2"},
    {"³", "3", "3"},
    {"⁴", "4", "4"},
    {"⁵", "5", "5"},
    {"⁶", "6", "6"},
    {"⁷", "7", "7"},
    {"⁸", "8", "8"},
    {"⁹", "9", "9"},
    {"ⁿ", "n", "n"},
    {"ᵏ", "k", "k"},
    {"⁻", " minus ", " 빼기 "},
    {"⁺", " plus ", " 더하기 "},
});

/// Moves the reading of what `text` starts with to `spoken`, if the table has it.
template <class Table>
bool readOne(const Table& table, std::string_view& text, bool korean, std::string& spoken) {
    const auto found =
        std::ranges::find_if(table, [&](const Reading& row) { return text.starts_with(row.written); });
    if (found == table.end()) {
        return false;
    }
    spoken += korean ? found->korean : found->english;
    text.remove_prefix(found->written.size());
    return true;
}

std::string powerOf(const std::string& exponent, bool korean) {
    if (korean) {
        return exponent == "2" ? " 제곱" : exponent == "3" ? " 세제곱" : "의 " + exponent + " 제곱";
    }
    return exponent == "2" ? " squared" : exponent == "3" ? " cubed" : " to the power " + exponent;
}

std::string withMathsInWords(std::string_view text, bool korean) {
    std::string spoken;
    while (!text.empty()) {
        std::string exponent;
        while (readOne(superscripts, text, korean, exponent)) {
        }
        if (!exponent.empty()) {
            spoken += powerOf(exponent, korean);
        } else if (!readOne(symbols, text, korean, spoken)) {
            // A control character would start one of espeak-ng's embedded commands.
            spoken += static_cast<unsigned char>(text.front()) < ' ' ? ' ' : text.front();
            text.remove_prefix(1);
        }
    }
    return spoken;
}

bool isLetterOrDigit(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
}

/// The article has a capital only where it opens a sentence, and words like these never follow it.
bool isPegLetter(std::string_view before, std::string_view after) {
    const std::size_t last = before.find_last_not_of(" \"(");
    if (last != std::string_view::npos &&
        std::string_view(".!?:").find(before[last]) == std::string_view::npos) {
        return true;
    }
    constexpr auto followers = std::to_array<std::string_view>(
        {" to ", " is ", " and ", " or ", " has ", " holds ", " was ", " now ", " equals "});
    return std::ranges::any_of(followers, [&](std::string_view word) { return after.starts_with(word); });
}

/// Before a comma espeak-ng says "A" as the letter; before a word, as the article.
std::string withPegLetterStressed(std::string_view text) {
    std::string spoken;
    for (std::size_t i = 0; i < text.size(); ++i) {
        spoken += text[i];
        const bool alone = text.substr(i).starts_with("A ") && (i == 0 || !isLetterOrDigit(text[i - 1]));
        if (alone && isPegLetter(text.substr(0, i), text.substr(i + 1))) {
            spoken += ',';
        }
    }
    return spoken;
}

/// espeak-ng would switch to its English voice for a lone letter, and say "A" as the article.
std::string withLettersInHangul(std::string_view text) {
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

std::string withSingleSpaces(std::string text) {
    const auto repeats = std::ranges::unique(text, [](char a, char b) { return a == ' ' && b == ' '; });
    text.erase(repeats.begin(), repeats.end());
    return text;
}

}  // namespace

std::string spokenForm(std::string_view text, std::string_view language) {
    const bool korean = language == "ko";
    const std::string words = withSingleSpaces(withMathsInWords(text, korean));
    return korean ? withLettersInHangul(spellKoreanNumerals(words)) : withPegLetterStressed(words);
}

}  // namespace reel
