#pragma once

#include <span>
#include <vector>

#include "settings/value.h"

namespace reel {

/// A formula in n that a scene gives, worked out.
struct Arithmetic {
    std::string text;  ///< For people: "2ⁿ − 1" for `2^n - 1`.
    std::vector<double> values;
};

/// Numbers, n, the four operations, powers, factorials and a few functions; nothing else. Throws InputError,
/// also if it has no value for one of the `sizes`.
Arithmetic readArithmetic(const Value& value, std::span<const int> sizes);

}  // namespace reel
