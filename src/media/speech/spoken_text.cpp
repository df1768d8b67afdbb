#include "media/speech/spoken_text.h"

#include <algorithm>
#include <array>
#include <span>

#include "words/korean.h"

namespace reel {
namespace {

/// A character, and the text or the `speech` phrase that is said for it.
struct Symbol {
    std::string_view written;
    std::string_view text;
    std::string_view phrase;
};

constexpr auto symbols = std::to_array<Symbol>({{"−", "", "minus"},
                                                {"+", "", "plus"},
                                                {"×", "", "times"},
                                                {"÷", "", "divided"},
                                                {")/", ")", "over"},
                                                {"=", "", "equals"},
                                                {"≠", "", "differs"},
                                                {"≤", "", "at_most"},
                                                {"≥", "", "at_least"},
                                                {"→", "", "to"},
                                                {"Σ", "", "sum"},
                                                {"∑", "", "sum"}});

constexpr auto superscripts = std::to_array<Symbol>({{"⁰", "0"},
                                                     {"¹", "1"},
                                                     {"²", "2"},
                                                     {"³", "3"},
                                                     {"⁴", "4"},
                                                     {"⁵", "5"},
                                                     {"⁶", "6"},
                                                     {"⁷", "7"},
                                                     {"⁸", "8"},
                                                     {"⁹", "9"},
                                                     {"ⁿ", "n"},
                                                     {"ᵏ", "k"},
                                                     {"⁻", "", "minus"},
                                                     {"⁺", "", "plus"}});

/// Moves the reading of what `text` starts with to `spoken`, if the table has it.
bool readOne(std::span<const Symbol> table, std::string_view& text, const Language& language,
             std::string& spoken) {
    const auto found =
        std::ranges::find_if(table, [&](const Symbol& row) { return text.starts_with(row.written); });
    if (found == table.end()) {
        return false;
    }
    spoken += found->text;
    spoken += found->phrase.empty() ? "" : language.say("speech." + std::string(found->phrase));
    text.remove_prefix(found->written.size());
    return true;
}

std::string withMathsInWords(std::string_view text, const Language& language) {
    std::string spoken;
    while (!text.empty()) {
        std::string exponent;
        while (readOne(superscripts, text, language, exponent)) {
        }
        if (!exponent.empty()) {
            const char* power =
                exponent == "2" ? "speech.squared" : (exponent == "3" ? "speech.cubed" : "speech.power");
            spoken += language.say(power, {{"k", exponent}});
        } else if (!readOne(symbols, text, language, spoken)) {
            spoken += text.front();
            text.remove_prefix(1);
        }
    }
    // A control character would start one of espeak-ng's commands, and double brackets hold phonemes.
    std::ranges::replace_if(spoken, [](unsigned char unit) { return unit < ' '; }, ' ');
    std::ranges::replace(spoken, '[', '(');
    std::ranges::replace(spoken, ']', ')');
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

std::string withSingleSpaces(std::string text) {
    const auto repeats = std::ranges::unique(text, [](char a, char b) { return a == ' ' && b == ' '; });
    text.erase(repeats.begin(), repeats.end());
    return text;
}

}  // namespace

std::string spokenForm(std::string_view text, const Language& language) {
    std::string words = withSingleSpaces(withMathsInWords(text, language));
    if (language.code() == "ko") {
        // espeak-ng would switch to its English voice for a lone letter.
        return spellLettersInHangul(spellKoreanNumerals(words));
    }
    return language.code() == "en" ? withPegLetterStressed(words) : words;
}

}  // namespace reel
