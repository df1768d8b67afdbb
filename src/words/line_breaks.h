#pragma once

#include <functional>
#include <string>
#include <vector>

namespace reel {

/// A stretch of a line that stays together; a line may break between any two.
struct Unbroken {
    std::string text;
    bool afterSpace = false;  ///< A space parts it from the one before, unless the line breaks there.
};

/// What stays together, as far as the width allows. A phrase is a formula, or a word with one that leans on
/// it.
enum class Keep { words, phrases };

using WidthOf = std::function<double(const std::string&)>;

/// Divides one line where its script lets it break, whatever the clip's language. Korean breaks only at
/// spaces. What has no break in it may be wider than `width`.
std::vector<Unbroken> divideAtBreaks(const std::string& line, double width, const WidthOf& widthOf,
                                     Keep keep = Keep::phrases);

}  // namespace reel
