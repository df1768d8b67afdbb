#include "system/streams.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#include "support/failure.h"
#include "system/files.h"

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

/// A signal to stop ends a wait for input with an error of its own.
void checkRead(bool succeeded) {
    if (!succeeded) {
        const int error = errno;
        throwIfStopped();
        throw std::system_error(error, std::generic_category());
    }
}

std::string readUpTo(int input, std::size_t most) {
    constexpr std::size_t atOnce = 1U << 16U;
    std::string bytes;
    std::size_t filled = 0;
    for (ssize_t count = 1; count > 0 && filled < most; filled += count) {
        bytes.resize(std::min(most, filled + atOnce));
        count = read(input, &bytes[filled], bytes.size() - filled);
        checkRead(count >= 0);
    }
    bytes.resize(filled);
    return bytes;
}

}  // namespace

std::string readStream(const std::filesystem::path& file, std::size_t most) {
    const Descriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    checkRead(static_cast<bool>(input));
    return readUpTo(input.get(), most);
}

std::string readInput(std::size_t most) {
    return readUpTo(STDIN_FILENO, most);
}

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
