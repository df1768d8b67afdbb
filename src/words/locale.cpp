#include "words/locale.h"

#include <unicode/uloc.h>
#include <unicode/unumberformatter.h>
#include <unicode/upluralrules.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <stdexcept>
#include <vector>

#include "support/characters.h"
#include "support/handle.h"

namespace reel {
namespace {

constexpr std::array<std::u16string_view, 6> categoryOrder{u"zero", u"one",  u"two",
                                                           u"few",  u"many", u"other"};

void require(UErrorCode status) {
    if (U_FAILURE(status) != 0) {
        throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
    }
}

bool isNumber(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

}  // namespace

/// ICU's objects, each loaded on first use.
struct Locale::Tables {
    std::once_flag pluralsLoaded;
    Handle<UPluralRules, uplrules_close> plurals;
    std::vector<std::u16string_view> categories;
    std::once_flag numbersLoaded;
    Handle<UNumberFormatter, unumf_close> numbers;

    void loadPlurals(const std::string& code) {
        std::call_once(pluralsLoaded, [&] {
            UErrorCode status = U_ZERO_ERROR;
            plurals.reset(uplrules_open(code.c_str(), &status));
            const Handle<UEnumeration, uenum_close> keywords(uplrules_getKeywords(plurals.get(), &status));
            require(status);
            std::vector<std::u16string> own;
            while (const UChar* keyword = uenum_unext(keywords.get(), nullptr, &status)) {
                own.emplace_back(keyword);
            }
            std::ranges::copy_if(
                categoryOrder, std::back_inserter(categories),
                [&](std::u16string_view each) { return std::ranges::find(own, each) != own.end(); });
        });
    }
};

Locale::Locale(std::string code) : code_(std::move(code)), tables_(std::make_unique<Tables>()) {}
Locale::~Locale() = default;

const Locale& Locale::english() {
    static const Locale locale("en");
    return locale;
}

std::string Locale::tag() const {
    std::array<char, ULOC_FULLNAME_CAPACITY> tag{};
    UErrorCode status = U_ZERO_ERROR;
    uloc_toLanguageTag(code_.c_str(), tag.data(), tag.size() - 1, 0, &status);
    require(status);
    return tag.data();
}

std::string Locale::threeLetterCode() const {
    const std::string known = uloc_getISO3Language(code_.c_str());
    return known.empty() ? "und" : known;
}

std::string Locale::grouped(const std::string& digits, bool always) const {
    if (!isNumber(digits) || digits.size() < (always ? 4U : 5U)) {
        return digits;
    }
    UErrorCode status = U_ZERO_ERROR;
    std::call_once(tables_->numbersLoaded, [&] {
        // Every other number on a page is in these digits too.
        tables_->numbers.reset(
            unumf_openForSkeletonAndLocale(u"latin group-on-aligned", -1, code_.c_str(), &status));
    });
    const Handle<UFormattedNumber, unumf_closeResult> result(unumf_openResult(&status));
    unumf_formatDecimal(tables_->numbers.get(), digits.c_str(), -1, result.get(), &status);
    std::u16string wide(digits.size() * 2, u'\0');
    wide.resize(unumf_resultToString(result.get(), wide.data(), static_cast<int>(wide.size()), &status));
    require(status);
    std::string text;
    for (const char16_t unit : wide) {
        appendCharacter(text, unit);
    }
    return text;
}

std::size_t Locale::pluralForms() const {
    tables_->loadPlurals(code_);
    return tables_->categories.size();
}

std::size_t Locale::pluralFormOf(std::string_view digits, std::size_t forms) const {
    // English needs no tables, which would take a millisecond to load.
    if (forms == 2 && (digits == "1" || code_ == "en")) {
        return digits == "1" ? 0 : 1;
    }
    // Two forms are not enough where "one" also means 21 and 31, which is where there is a form for a few.
    const bool allForms = forms == pluralForms();
    if (!isNumber(digits) || (!allForms && std::ranges::count(tables_->categories, u"few") > 0)) {
        return forms - 1;
    }
    // The rules look at a long number's last digits, which a double would lose.
    constexpr std::size_t exactDigits = 12;
    const std::string kept = digits.size() > exactDigits
                                 ? "1" + std::string(digits.substr(digits.size() - exactDigits))
                                 : std::string(digits);
    std::array<UChar, 8> keyword{};
    UErrorCode status = U_ZERO_ERROR;
    uplrules_select(tables_->plurals.get(), static_cast<double>(std::stoll(kept)), keyword.data(),
                    keyword.size(), &status);
    require(status);
    const std::u16string_view category = keyword.data();
    if (!allForms) {
        return category == u"one" ? 0 : forms - 1;
    }
    return std::ranges::find(tables_->categories, category) - tables_->categories.begin();
}

}  // namespace reel
