#include <array>

#include "words/korean.h"
#include "words/unicode.h"

namespace reel {
namespace {

/// The last sound of a word; ㄹ takes 로 as a vowel does.
enum class Ending { vowel, rieul, consonant };

Ending endingOfNumber(std::u32string_view digits) {
    const std::size_t lastNonZero = digits.find_last_not_of(U'0');
    if (lastNonZero == std::u32string_view::npos) {
        return Ending::consonant;  // 영
    }
    if (const std::size_t zeros = digits.size() - 1 - lastNonZero; zeros > 0) {
        // Of 십, 백, 천, 만, 억, 조 and 경, only 조 ends in a vowel.
        return zeros >= 12 && zeros < 16 ? Ending::vowel : Ending::consonant;
    }
    if (std::u32string_view(U"178").find(digits.back()) != std::u32string_view::npos) {
        return Ending::rieul;
    }
    return digits.back() == U'3' || digits.back() == U'6' ? Ending::consonant : Ending::vowel;
}

Ending endingOfLatin(std::u32string_view word) {
    const char32_t last = word.back() | 0x20U;
    const bool readAsLetter = word.size() == 1 || word.back() != last;
    if (last == U'l' || (last == U'r' && readAsLetter)) {
        return Ending::rieul;
    }
    return last == U'm' || last == U'n' || word.ends_with(U"ng") ? Ending::consonant : Ending::vowel;
}

Ending endingOf(std::string_view text) {
    std::u32string word = codePoints(text);
    std::erase_if(word, [](char32_t character) {
        return std::u32string_view(U",.()[]'\" ").find(character) != std::u32string_view::npos;
    });
    if (word.empty()) {
        return Ending::vowel;
    }
    if (isHangulSyllable(word.back())) {
        const char32_t finalJamo = (word.back() - U'가') % 28;
        if (finalJamo == 0) {
            return Ending::vowel;
        }
        return finalJamo == 8 ? Ending::rieul : Ending::consonant;
    }
    const std::size_t numberStart = word.find_last_not_of(U"0123456789") + 1;
    return numberStart < word.size() ? endingOfNumber(word.substr(numberStart)) : endingOfLatin(word);
}

/// A particle's two forms.
struct Forms {
    std::string_view afterConsonant;
    std::string_view afterVowel;
};

}  // namespace

std::string fitParticle(std::string_view word, std::string_view particle) {
    // Those that start with 이 come before 이 itself.
    constexpr std::array<Forms, 13> table{{{"으로", "로"},
                                           {"이에요", "예요"},
                                           {"이었", "였"},
                                           {"이나", "나"},
                                           {"이라", "라"},
                                           {"이란", "란"},
                                           {"이랑", "랑"},
                                           {"이며", "며"},
                                           {"이면", "면"},
                                           {"이", "가"},
                                           {"은", "는"},
                                           {"을", "를"},
                                           {"과", "와"}}};
    const Ending ending = endingOf(word);
    for (const Forms& forms : table) {
        const bool takesEndings = forms.afterConsonant != "이";
        for (const std::string_view form : {forms.afterConsonant, forms.afterVowel}) {
            if (particle == form || (takesEndings && particle.starts_with(form))) {
                const bool open =
                    ending == Ending::vowel || (ending == Ending::rieul && forms.afterVowel == "로");
                return std::string(open ? forms.afterVowel : forms.afterConsonant)
                    .append(particle.substr(form.size()));
            }
        }
    }
    return std::string(particle);
}

}  // namespace reel
