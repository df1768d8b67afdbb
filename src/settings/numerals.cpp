#include "settings/numerals.h"

#include <glib.h>

#include <algorithm>
#include <charconv>
#include <string>

#include "support/characters.h"
#include "support/spelling.h"

namespace reel {
namespace {

bool allDigits(std::string_view text) {
    return std::ranges::all_of(text, [](char digit) { return isDigit(digit); });
}

/// The digits of `1000`, `1_000`, `1,000` or `1 000`.
std::optional<std::string> ungrouped(std::string_view text) {
    const std::size_t first = text.find_first_of("_, ");
    std::string digits(text.substr(0, first));
    if (first != text.npos) {
        if (first == 0 || first > 3 || text.front() == '0' || (text.size() - first) % 4 != 0) {
            return std::nullopt;
        }
        for (std::size_t at = first; at < text.size(); at += 4) {
            if (text[at] != text[first]) {
                return std::nullopt;
            }
            digits += text.substr(at + 1, 3);
        }
    }
    return allDigits(digits) ? std::optional(digits) : std::nullopt;
}

/// `1.5e-2` as `0.015`, so that whole numbers stay exact.
std::optional<std::string> withoutExponent(std::string_view mantissa, std::string_view exponent) {
    constexpr int farthest = 400;
    const bool down = exponent.starts_with('-');
    exponent.remove_prefix(down || exponent.starts_with('+') ? 1 : 0);
    const std::size_t point = std::min(mantissa.find('.'), mantissa.size());
    std::string digits(mantissa);
    digits.erase(point, 1);
    std::size_t shift = 0;
    if (digits.empty() || !allDigits(digits) || !allDigits(exponent) ||
        std::from_chars(exponent.data(), exponent.data() + exponent.size(), shift).ec != std::errc{} ||
        shift > farthest) {
        return std::nullopt;
    }
    const std::string zeros(shift, '0');
    return down ? (zeros + digits).insert(point, ".") : (digits + zeros).insert(point + shift, ".");
}

}  // namespace

std::optional<Numeral> parseNumeral(std::string_view text, Comma comma) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) {
        text.remove_prefix(1);
    }
    if (const std::size_t mark = text.find('e'); mark != text.npos) {
        const auto plain = withoutExponent(text.substr(0, mark), text.substr(mark + 1));
        return plain ? parseNumeral((negative ? "-" : "") + *plain, comma) : std::nullopt;
    }
    Numeral numeral;
    std::size_t point = text.find('.');
    const std::size_t mark = text.find_first_of(".,");
    const bool mayGroup = mark >= 1 && mark <= 3 && text.size() == mark + 4 && text.front() != '0';
    if (point == text.npos && std::ranges::count(text, ',') == 1) {
        numeral.ambiguous = mayGroup;
        if (mark > 0 && mark + 1 < text.size() && (!mayGroup || comma == Comma::decimal)) {
            point = mark;
        }
    }
    const auto digits = ungrouped(text.substr(0, point));
    const std::string_view fraction = point == text.npos ? "" : text.substr(point + 1);
    if (!digits || !allDigits(fraction) || (digits->empty() && fraction.empty())) {
        return std::nullopt;
    }
    const double magnitude = g_ascii_strtod((*digits + "." + std::string(fraction)).c_str(), nullptr);
    numeral.number = negative && magnitude != 0 ? -magnitude : magnitude;
    numeral.hasFraction = fraction.find_first_not_of('0') != fraction.npos;
    const std::string padded = "0" + *digits;
    std::uint64_t whole = 0;
    if (!numeral.hasFraction && numeral.number >= 0 &&
        std::from_chars(padded.data(), padded.data() + padded.size(), whole).ec == std::errc{}) {
        numeral.whole = whole;
    }
    return numeral;
}

std::optional<std::pair<std::string_view, std::string_view>> splitSpan(std::string_view text) {
    for (const std::string_view separator : {"...", "..", "~", "to", "-"}) {
        const std::size_t at = text.find(separator);
        if (at == text.npos) {
            continue;
        }
        const std::string_view first = trimmed(text.substr(0, at));
        const std::string_view last = trimmed(text.substr(at + separator.size()));
        if (!first.empty() && !last.empty() && isDigit(first.front()) && isDigit(last.front()) &&
            !first.ends_with('e')) {
            return std::pair(first, last);
        }
    }
    return std::nullopt;
}

}  // namespace reel
