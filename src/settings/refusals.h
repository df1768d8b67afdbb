#pragma once

#include <string>
#include <string_view>

#include "settings/value.h"

// The wording that the readers share.
namespace reel {

/// Throws "`n` must be a whole number, not `x`", or that it has no value.
[[noreturn]] void refuseValue(const Value& value, std::string_view what, std::string_view expected,
                              std::string cure);
/// A scalar's simplified text. Any other kind of value is refused.
std::string simplifiedScalar(const Value& value, std::string_view what, std::string_view expected,
                             std::string_view cure);
/// A key as the author spelled it.
std::string writtenKey(const Entry& entry);

}  // namespace reel
