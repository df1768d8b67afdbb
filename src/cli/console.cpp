#include "cli/console.h"

#include <fmt/format.h>

#include "support/failure.h"

namespace reel {
namespace {

int fail(std::string_view cause) {
    printMessage(fmt::format("puzzlereel: error: {}\n", cause));
    return ExitStatus::notWritten;
}

}  // namespace

void finishResults() {
    flushResults();
    throwIfStopped();
}

int reportFailure() {
    if (stopSignal() != 0) {
        return ExitStatus::stoppedBySignal + stopSignal();
    }
    try {
        throw;
    } catch (const InputError& error) {
        printMessage(error.what());
        return ExitStatus::wrongInput;
    } catch (const std::bad_alloc&) {
        return fail("there is not enough memory");
    } catch (const std::filesystem::filesystem_error& error) {
        return fail(error.path1().string() + ": " + error.code().message());
    } catch (const std::exception& error) {
        return fail(error.what());
    }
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
