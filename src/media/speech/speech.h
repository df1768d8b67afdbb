#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "phrases/language.h"

// The draft voice, which is the espeak-ng program. Its failures are MediaErrors.
namespace reel {

/// What the program says of itself; another version speaks otherwise.
std::string speechVersion();

/// Writes a WAV file of the text. Throws OutputError if the file cannot take all of it.
void speak(std::string_view text, const Language& language, const std::filesystem::path& file);

}  // namespace reel
