#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "settings/numerals.h"
#include "settings/readers.h"
#include "settings/refusals.h"
#include "support/problems.h"
#include "support/spelling.h"

namespace reel {
namespace {

template <class Number>
std::string rangeCure(Number least, Number most) {
    return least == most ? fmt::format("write {}", least)
                         : fmt::format("write a number from {} to {}", least, most);
}

template <class Number>
Numeral readWhole(const Value& value, std::string_view what, Number least, Number most) {
    constexpr std::string_view expected = "a whole number";
    const std::string cure = rangeCure(least, most);
    const std::string text = simplifiedScalar(value, what, expected, cure);
    const auto numeral = parseNumeral(text, Comma::thousands);
    // `3,0` is more likely two numbers than one.
    const bool decimalComma = text.find(',') != std::string::npos && text.size() - text.rfind(',') < 4;
    if (!numeral || numeral->hasFraction || decimalComma) {
        refuseValue(value, what, expected, cure);
    }
    if (text.ends_with(".000") && numeral->number >= 1 && numeral->number < 1000 &&
        numeral->number * 1000 <= static_cast<double>(most)) {
        throw InputError(
            value.place,
            fmt::format("{} could mean {} or {}", shown(value.text), numeral->number, numeral->number * 1000),
            "write it without the point");
    }
    return *numeral;
}

template <class Number>
[[noreturn]] void refuseRange(const Value& value, std::string_view what, Number least, Number most) {
    refuseValue(value, what, fmt::format("within {}..{}", least, most), rangeCure(least, most));
}

std::string_view withoutUnit(std::string_view text, std::string_view unit) {
    return trimmed(text.ends_with(unit) ? text.substr(0, text.size() - unit.size()) : text);
}

constexpr int leastSide = 64;
constexpr int mostSide = 7680;

/// A picture size that may be written as a word.
struct NamedSize {
    std::string_view name;
    Size size;
};

constexpr auto namedSizes = std::to_array<NamedSize>({{"240p", {426, 240}},
                                                      {"360p", {640, 360}},
                                                      {"480p", {854, 480}},
                                                      {"540p", {960, 540}},
                                                      {"720p", {1280, 720}},
                                                      {"1080p", {1920, 1080}},
                                                      {"1440p", {2560, 1440}},
                                                      {"2160p", {3840, 2160}},
                                                      {"4k", {3840, 2160}},
                                                      {"8k", {7680, 4320}}});

int readSide(const Value& value, std::string_view what) {
    Value side = value;
    side.text = withoutUnit(simplified(value.text), "px");
    return readInt(side, what, leastSide, mostSide);
}

/// A unit of time or of file size.
struct Unit {
    std::string_view names;  ///< Each between spaces.
    double size = 1;         ///< In the smallest unit.
};

constexpr double millisecondsInSecond = 1000;
constexpr auto timeUnits = std::to_array<Unit>({{" ms msec millisecond milliseconds 밀리초 ", 1},
                                                {" s sec secs second seconds 초 ", 1e3},
                                                {" m min mins minute minutes 분 ", 60e3},
                                                {" h hr hrs hour hours 시간 ", 3600e3}});
constexpr auto byteUnits = std::to_array<Unit>({{" b byte bytes ", 1},
                                                {" k kb ", 1e3},
                                                {" m mb ", 1e6},
                                                {" g gb ", 1e9},
                                                {" kib ", 0x1p10},
                                                {" mib ", 0x1p20},
                                                {" gib ", 0x1p30}});

/// A number with its unit, such as the `30s` of `1min 30s`.
struct Term {
    double number = 0;
    double unit = 1;
};

/// Takes a number and its unit from the front of `text`.
std::optional<Term> takeTerm(std::string_view& text, std::span<const Unit> units, std::string_view bareUnit,
                             const Value& value) {
    const std::size_t unitStart = std::min(text.find_first_not_of("0123456789+-.,_ e"), text.size());
    const std::size_t end = std::min(text.find_first_of("0123456789", unitStart), text.size());
    const std::string_view name =
        unitStart == end ? bareUnit : trimmed(text.substr(unitStart, end - unitStart));
    const auto numeral = parseNumeral(trimmed(text.substr(0, unitStart)), Comma::thousands);
    const auto unit =
        std::ranges::find_if(units, [spaced = fmt::format(" {} ", name)](const Unit& candidate) {
            return candidate.names.find(spaced) != std::string_view::npos;
        });
    if (!numeral || unit == units.end()) {
        return std::nullopt;
    }
    // Nobody means a fraction of a byte or a millisecond.
    if (numeral->ambiguous && unit->size > 1) {
        throw InputError(value.place,
                         fmt::format("the comma in {} could mark thousands or a fraction", shown(value.text)),
                         fmt::format("write {} or {}", numeral->number, numeral->number / 1000));
    }
    text.remove_prefix(end);
    return Term{numeral->number, unit->size};
}

/// `1:30` or `1:02:03.5`.
std::optional<double> parseClock(std::string_view text) {
    double seconds = 0;
    for (int field = 0; field < 3; ++field) {
        const std::size_t colon = text.find(':');
        const std::string_view digits = text.substr(0, colon);
        const auto numeral = parseNumeral(digits, Comma::decimal);
        const bool twoDigits = std::min(digits.find_first_of(".,"), digits.size()) == 2;
        if (!numeral || digits.find_first_of(colon == text.npos ? "+-" : "+-.,") != digits.npos ||
            (field > 0 && (!twoDigits || numeral->number >= 60))) {
            break;
        }
        seconds = seconds * 60 + numeral->number;
        if (colon == text.npos) {
            return seconds;
        }
        text.remove_prefix(colon + 1);
    }
    return std::nullopt;
}

/// `0.7`, `700ms` or `1min 30s`.
std::optional<double> parseTerms(std::string_view text, const Value& value) {
    double seconds = 0;
    std::optional<Term> previous;
    do {
        const auto term = takeTerm(text, timeUnits, previous ? "" : "s", value);
        if (!term || (previous && (term->unit >= previous->unit || previous->number < 0))) {
            return std::nullopt;
        }
        // One rounding only, so that 700ms is exactly 0.7.
        seconds += term->unit == 1 ? term->number / millisecondsInSecond
                                   : term->number * (term->unit / millisecondsInSecond);
        previous = term;
    } while (!text.empty());
    return seconds;
}

}  // namespace

int readInt(const Value& value, std::string_view what, int least, int most) {
    const double number = readWhole(value, what, least, most).number;
    if (number < least || number > most) {
        refuseRange(value, what, least, most);
    }
    return static_cast<int>(number);
}

std::uint64_t readCount(const Value& value, std::string_view what, std::uint64_t least, std::uint64_t most) {
    const auto count = readWhole(value, what, least, most).whole;
    if (!count || *count < least || *count > most) {
        refuseRange(value, what, least, most);
    }
    return *count;
}

Size readSize(const Value& value) {
    constexpr std::string_view expected = "a width and a height";
    const std::string cure = "write it like 640x360, 720p, 1080p or 4k";
    if (value.isList() && value.items.size() == 2) {
        return {readSide(value.items[0], "the width"), readSide(value.items[1], "the height")};
    }
    const std::string text = simplifiedScalar(value, "`size`", expected, cure);
    for (const NamedSize& named : namedSizes) {
        if (named.name == text) {
            return named.size;
        }
    }
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        if (text[at] == '*' || (text[at] == 'x' && text[at - 1] != 'p')) {
            return {readSide(Value::scalar(text.substr(0, at), value.place), "the width"),
                    readSide(Value::scalar(text.substr(at + 1), value.place), "the height")};
        }
    }
    refuseValue(value, "`size`", expected, cure);
}

FrameRate readFrameRate(const Value& value) {
    constexpr std::string_view expected = "a whole number within 1..120, or 23.976, 29.97 or 59.94";
    const std::string cure = "25, 30 and 60 are usual";
    const std::string written = simplifiedScalar(value, "`fps`", expected, cure);
    const std::string_view text = withoutUnit(written, "fps");
    const auto numeral = parseNumeral(text, Comma::decimal);
    if (numeral && !numeral->ambiguous && !numeral->hasFraction && numeral->number >= 1 &&
        numeral->number <= 120) {
        return {static_cast<int>(numeral->number), 1};
    }
    for (const int numerator : {24000, 30000, 60000}) {
        const FrameRate rate{numerator, 1001};
        if ((numeral && std::abs(numeral->number - rate.perSecond()) < 0.005) ||
            text == fmt::format("{}/1001", numerator)) {
            return rate;
        }
    }
    refuseValue(value, "`fps`", expected, cure);
}

double readSeconds(const Value& value, std::string_view what, double least, double most) {
    constexpr std::string_view expected = "a length of time";
    const std::string cure = "write seconds such as 0.7, or 700ms, 2min or 1:30";
    const std::string text = simplifiedScalar(value, what, expected, cure);
    const auto seconds = text.find(':') == std::string::npos ? parseTerms(text, value) : parseClock(text);
    if (!seconds) {
        refuseValue(value, what, expected, cure);
    }
    if (!std::isfinite(*seconds) || *seconds < least || *seconds > most) {
        refuseValue(value, what, fmt::format("within {}..{} seconds", least, most),
                    "a bare number counts seconds; 700ms, 2min and 1:30 work too");
    }
    return *seconds;
}

std::uint64_t readBytes(const Value& value, std::string_view what) {
    constexpr std::string_view expected = "a file size";
    constexpr double mostBytes = 1e15;
    const std::string cure = "write it like 2MB or 500kB";
    const std::string written = simplifiedScalar(value, what, expected, cure);
    std::string_view text = written;
    const auto term = takeTerm(text, byteUnits, "b", value);
    if (!term || !text.empty() || (term->unit == 1 && term->number != std::floor(term->number))) {
        refuseValue(value, what, expected, cure);
    }
    const double bytes = std::round(term->number * term->unit);
    if (bytes < 1 || bytes > mostBytes) {
        refuseValue(value, what, "from 1 byte to 1,000,000 GB", cure);
    }
    return static_cast<std::uint64_t>(bytes);
}

}  // namespace reel
