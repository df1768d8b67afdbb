#pragma once

#include <string_view>

namespace reel {

/// To standard output. A closed pipe counts as a signal to stop; any other failure is an OutputError.
void printResult(std::string_view text);
void flushResults();
/// To standard error.
void printMessage(std::string_view text);

bool messagesGoToTerminal();
/// Of the terminal that messages go to; 80 if it does not say.
int terminalColumns();

}  // namespace reel
