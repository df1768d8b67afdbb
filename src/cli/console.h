#pragma once

#include <string>
#include <string_view>

#include "settings/problems.h"

namespace reel {

enum ExitStatus { done = 0, notWritten = 1, wrongInput = 2, stoppedBySignal = 128 };

/// To standard output. A closed pipe counts as a signal to stop; any other failure shows in `finishResults`.
void printResult(std::string_view text);
void flushResults();
/// Throws OutputError if a result could not be written.
void finishResults();
/// To standard error.
void printMessage(std::string_view text);
/// Those that share a cure and have no place are told together.
void printNotices(const Problems& notices);

}  // namespace reel
