#include "cli/console.h"

#include <fmt/format.h>

#include <cerrno>
#include <csignal>
#include <cstdio>

#include "support/failure.h"

namespace reel {
namespace {

void stopIfPipeClosed(bool failed) {
    if (failed && errno == EPIPE) {
        requestStop(SIGPIPE);
    }
}

}  // namespace

void printResult(std::string_view text) {
    stopIfPipeClosed(std::fwrite(text.data(), 1, text.size(), stdout) != text.size());
}

void flushResults() {
    stopIfPipeClosed(std::fflush(stdout) != 0);
}

void finishResults() {
    flushResults();
    throwIfStopped();
    if (std::ferror(stdout) != 0) {
        throw OutputError("cannot write to standard output: " + std::generic_category().message(errno));
    }
}

void printMessage(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

void printNotices(const Problems& notices) {
    const std::vector<Problem>& all = notices.all();
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Problem& notice = all[index];
        if (!notice.place.source && index + 1 < all.size() && all[index + 1].cure == notice.cure) {
            printMessage(describe({{}, notice.cause, ""}, "note"));
        } else {
            printMessage(describe(notice, "note"));
        }
    }
}

}  // namespace reel
