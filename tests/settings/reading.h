#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <string>
#include <string_view>

#include "settings/document.h"

namespace reel::testing {

/// Throws if the text has any problem.
Value parsed(std::string_view text);
/// The value of `key: text`.
Value valueOf(std::string_view text);
/// A compact picture of a tree: `{a=[<1> <2>]}`.
std::string sketch(const Value& value);
/// The source text that a place covers.
std::string covered(const Place& place);
/// The message of the InputError that `work` throws, or "accepted".
std::string refusal(const std::function<void()>& work);
std::string refusalOf(std::string_view document);
std::string repeated(std::string_view text, int count);

}  // namespace reel::testing
