#include <fmt/format.h>
#include <malloc.h>

#include <csignal>

#include "cli/commands.h"
#include "publish/schema.h"
#include "support/failure.h"

namespace reel {
namespace {

void handleSignals() {
    // Without SA_RESTART, so that a read from a terminal ends too.
    struct sigaction action{};
    action.sa_handler = requestStop;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction inherited{};
        sigaction(signal, nullptr, &inherited);
        const bool underNohup = signal == SIGHUP && inherited.sa_handler == SIG_IGN;
        if (!underNohup) {
            sigaction(signal, &action, nullptr);
        }
    }
    // Both then show as a write that fails, and drafts are removed as after any failure.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

/// Left to adapt, glibc moves the encoders' frames into its heaps, which then fragment as a clip goes on.
void keepLargeBlocksMapped() {
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
#endif
}

ExitStatus run(const Arguments& arguments) {
    using Command = Arguments::Command;
    switch (arguments.command) {
    case Command::render:
    case Command::check:
        return runPlan(arguments);
    case Command::still:
        runStill(arguments);
        break;
    case Command::solve:
        runSolve(arguments);
        break;
    case Command::init:
        runInit(arguments);
        break;
    case Command::list:
        runList();
        break;
    case Command::schema:
        printResult(sceneSchema());
        break;
    case Command::print:
        printResult(arguments.text);
        break;
    }
    return ExitStatus::done;
}

int fail(ExitStatus status, std::string_view message) {
    if (stopSignal() != 0) {
        return ExitStatus::stoppedBySignal + stopSignal();
    }
    printMessage(status == ExitStatus::wrongInput ? std::string(message)
                                                  : fmt::format("puzzlereel: error: {}\n", message));
    return status;
}

}  // namespace
}  // namespace reel

int main(int count, char** words) {
    using namespace reel;
    handleSignals();
    keepLargeBlocksMapped();
    try {
        const ExitStatus status = run(parseArguments(count, words));
        finishResults();
        return status;
    } catch (const InputError& error) {
        return fail(ExitStatus::wrongInput, error.what());
    } catch (const std::bad_alloc&) {
        return fail(ExitStatus::notWritten, "there is not enough memory");
    } catch (const std::filesystem::filesystem_error& error) {
        return fail(ExitStatus::notWritten, error.path1().string() + ": " + error.code().message());
    } catch (const std::exception& error) {
        return fail(ExitStatus::notWritten, error.what());
    }
}
