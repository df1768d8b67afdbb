#include <fmt/format.h>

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

}  // namespace reel
