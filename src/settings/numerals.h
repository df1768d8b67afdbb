#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

// Numbers as people write them, in simplified text and whatever the locale.
namespace reel {

/// What to make of the comma in `1,500`. In `0,5` and `1,000,000` it can mean only one thing.
enum class Comma { thousands, decimal };

/// A number that was read, with what its spelling tells.
struct Numeral {
    double number = 0;
    std::optional<std::uint64_t> whole;  ///< Exact, if it is whole, not negative and within 64 bits.
    bool hasFraction = false;
    bool ambiguous = false;  ///< The other reading of its comma gives another number.
};

std::optional<Numeral> parseNumeral(std::string_view text, Comma comma);

/// The two ends of `1..10`, `1...10`, `1-10`, `1~10` or `1 to 10`; both start with a digit.
std::optional<std::pair<std::string_view, std::string_view>> splitSpan(std::string_view text);

}  // namespace reel
