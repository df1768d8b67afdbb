#include "system/streams.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#include "support/failure.h"

namespace reel {
namespace {

/// At once, while errno still tells why.
void checkWritten(bool written) {
    if (written) {
        return;
    }
    const int error = errno;
    if (error != EPIPE) {
        throw OutputError("cannot write to standard output: " + std::generic_category().message(error));
    }
    requestStop(SIGPIPE);
}

}  // namespace

void printResult(std::string_view text) {
    checkWritten(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void flushResults() {
    checkWritten(std::fflush(stdout) == 0);
}

void printMessage(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

bool messagesGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

int terminalColumns() {
    winsize window{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col : 80;
}

}  // namespace reel
