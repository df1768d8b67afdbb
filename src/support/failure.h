#pragma once

#include <stdexcept>

namespace reel {

/// Something could not be made or written. The message is for the user: a cause, without the file's name.
class OutputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Thrown to unwind after a signal.
class Stopped : public std::exception {
public:
    const char* what() const noexcept override { return "stopped"; }
};

/// Safe to call from a signal handler.
void requestStop(int signalNumber);
/// The signal that asked the program to stop, or 0.
int stopSignal();
/// Every loop that may run for long calls this.
void throwIfStopped();

}  // namespace reel
