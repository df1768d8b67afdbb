#pragma once

#include <cstdint>
#include <string>

#include "support/place.h"

namespace reel {

struct Markup;

/// Text to show, with the place to blame if it cannot be. Built-in text has no place.
struct Words {
    std::string text;  ///< Plain: without the signs of its markup, and with its formulas spelt out.
    Place place;
    std::shared_ptr<const Markup> markup;  ///< Null if the plain text is all there is to draw.
};

/// How long a viewer needs to read the text.
double readingSeconds(std::string_view text);
/// 12 as "¹²".
std::string superscript(int number);
/// With spaces for its line breaks and tabs.
std::string onOneLine(std::string text);
/// "81.2 kB".
std::string sizeText(std::uint64_t bytes);

}  // namespace reel
