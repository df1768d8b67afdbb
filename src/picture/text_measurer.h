#pragma once

#include <string>

#include "picture/picture.h"

namespace reel {

/// For text of size 1 with its baseline starting at the origin. Nothing is hinted, so it scales exactly.
struct TextMetrics {
    double advance = 0;
    Rect ink;
    char32_t missing = 0;  ///< The first character that no font has.
};

/// Lets layout measure text without knowing how it is painted.
class TextMeasurer {
public:
    virtual ~TextMeasurer() = default;
    virtual TextMetrics measure(const Font& font, Face face, const std::string& line) = 0;
};

}  // namespace reel
