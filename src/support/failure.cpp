#include "support/failure.h"

#include <atomic>

namespace reel {
namespace {

std::atomic<int> signalFlag{0};  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace

void requestStop(int signalNumber) {
    signalFlag = signalNumber;
}

int stopSignal() {
    return signalFlag;
}

void throwIfStopped() {
    if (signalFlag != 0) {
        throw Stopped();
    }
}

}  // namespace reel
