#pragma once

#include <functional>

#include "scene/clip.h"

namespace reel {

/// The forms of `solve --as`.
enum class Listing { text, jsonl, judge, trace, markdown, count };

/// In the order of the enumeration.
std::vector<std::string> listingNames();

/// Writes a clip's moves piece by piece, so that a long solution is never held whole.
void writeListing(const Clip& clip, Listing listing, const std::function<void(std::string_view)>& write);

/// For a line or a table's cell: no character of it can start any markup.
std::string escapeMarkdown(std::string_view text);
/// The same for a text that may have markup, which stays markup.
std::string markdownOf(const Words& words, bool inTable = false);
/// On one line, to stand between dollars.
std::string latexInMarkdown(const std::string& latex);

/// As the `markdown` listing, but a block of moves is one row.
std::string markdownOfSteps(const Clip& clip);

}  // namespace reel
