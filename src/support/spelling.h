#pragma once

#include <string>
#include <string_view>

// The forms in which words are compared, and shown in messages.
namespace reel {

/// Without blanks and line ends at either end.
std::string_view trimmed(std::string_view text);
/// The inside of “text” or ‘text’; any other text as it is.
std::string_view withoutCurlyQuotes(std::string_view text);
/// Trimmed and in lower case, with ASCII for full-width forms, dashes and odd spaces.
std::string simplified(std::string_view text);
/// Simplified, with `_` for the spaces or the hyphen after a word: the form of keys and names.
std::string folded(std::string_view text);
bool isAmong(std::string_view word, std::initializer_list<std::string_view> words);
/// In backticks for a message: on one line, and cut short if it is long.
std::string shown(std::string_view text);

}  // namespace reel
