#pragma once

#include "settings/value.h"

namespace reel {

/// The most bytes that a file of text may have.
constexpr std::size_t mostTextBytes = 1'000'000;

/// What a program printed, as one scalar whose place is the whole file. It is decoded as any source is, but
/// may hold the escapes of colour codes. Throws InputError.
Value decodePrinted(std::string name, std::string_view bytes);

}  // namespace reel
