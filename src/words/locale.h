#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace reel {

/// How a language counts, from ICU. Nothing is loaded until it is asked for, and any thread may ask.
class Locale {
public:
    /// `code` is such as "ko" or "pt_br".
    explicit Locale(std::string code);
    ~Locale();
    Locale(const Locale&) = delete;
    Locale& operator=(const Locale&) = delete;

    static const Locale& english();

    const std::string& code() const { return code_; }
    /// "pt-BR", as web pages and speech engines write it.
    std::string tag() const;
    /// "kor", as a video's tracks write it; "und" if ICU knows no such language.
    std::string threeLetterCode() const;

    /// "1,234,567". Four digits stand ungrouped, unless `always`. Any other text comes back as it is.
    std::string grouped(const std::string& digits, bool always = false) const;
    /// How many plural forms there are: 1 in Korean, 2 in English, 4 in Russian.
    std::size_t pluralForms() const;
    /// Which of `forms` suits the number: the language's own, in the order zero, one, two, few, many,
    /// other; or else two, for one and for the rest.
    std::size_t pluralFormOf(std::string_view digits, std::size_t forms) const;

private:
    struct Tables;

    std::string code_;
    std::unique_ptr<Tables> tables_;
};

}  // namespace reel
