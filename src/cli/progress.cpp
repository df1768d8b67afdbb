#include "cli/progress.h"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "cli/console.h"
#include "cli/report.h"
#include "publish/subtitles.h"
#include "support/failure.h"
#include "system/process.h"
#include "words/display.h"

namespace reel {

Progress::Progress(const Arguments& arguments, std::span<const Target> plan)
    : arguments_(arguments),
      onTerminal_(messagesGoToTerminal() && environment("TERM") != "dumb"),
      inColour_(onTerminal_ && environment("NO_COLOR").empty()),
      files_(plan.size()) {
    for (const Target& target : plan) {
        totalCost_ += target.cost;
    }
}

Progress::~Progress() {
    clearBar();
}

double Progress::elapsed() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
}

std::string Progress::status() const {
    const double share = std::min(1.0, doneCost_ / totalCost_);
    const std::string left =
        share > 0 ? ", " + clockTime(std::ceil(elapsed() * (1 - share) / share)) + " left" : "";
    return fmt::format("{:3.0f}%, {} of {} files{}", share * 100, rendered_ + unchanged_ + failed_, files_,
                       left);
}

void Progress::advanced(double cost) {
    doneCost_ += cost;
    // A log gets a line at 10 s, 20 s, 40 s and so on, but never waits so long that CI takes the job for
    // dead.
    const double gap = onTerminal_ ? 0.05 : std::clamp(lastShown_, 10.0, 300.0);
    if (arguments_.quiet || elapsed() - lastShown_ < gap) {
        return;
    }
    lastShown_ = elapsed();
    if (onTerminal_) {
        drawBar();
    } else {
        printMessage("rendering: " + status() + "\n");
    }
}

void Progress::drawBar() {
    const int columns = terminalColumns() - 1;
    const std::string text = status().substr(0, std::max(columns - 3, 0));
    const int width = std::clamp(columns - 3 - static_cast<int>(text.size()), 0, 30);
    const auto filled = static_cast<int>(width * std::min(1.0, doneCost_ / totalCost_));
    const std::string bar = fmt::format(fmt::runtime(inColour_ ? "\x1b[36m{}\x1b[0m{}" : "{}{}"),
                                        std::string(filled, '#'), std::string(width - filled, '-'));
    clearBar();
    printMessage(fmt::format("[{}] {}", bar, text));
    barColumns_ = width + 3 + text.size();
}

void Progress::clearBar() {
    if (barColumns_ > 0) {
        printMessage("\r" + std::string(std::exchange(barColumns_, 0), ' ') + "\r");
    }
}

void Progress::finished(const Target& target, const Result& result) {
    using Status = Result::Status;
    clearBar();
    const std::string path = target.path.string();
    if (result.status == Status::failed) {
        ++failed_;
        printMessage(fmt::format("puzzlereel: error: cannot write {}: {}\n", path, result.message));
    } else {
        ++(result.status == Status::rendered ? rendered_ : unchanged_);
        bytes_ += result.bytes;
        if (!result.message.empty() && !arguments_.quiet) {
            printMessage(fmt::format("puzzlereel: note: {}: {}\n", path, result.message));
        }
    }
    if (arguments_.json) {
        list(jsonReport(target, result));
    } else if (result.status != Status::failed && !arguments_.quiet) {
        list(fmt::format("{:<9}  {:>9}  {}\n", result.status == Status::rendered ? "rendered" : "unchanged",
                         sizeText(result.bytes), path));
    }
    if (onTerminal_ && !arguments_.quiet) {
        drawBar();
    }
}

/// The files matter more than the list of them, so a failure here waits for the end.
void Progress::list(std::string_view line) {
    try {
        printResult(line);
        flushResults();
    } catch (const OutputError&) {
        listFailure_ = std::current_exception();
    }
}

void Progress::throwIfListFailed() const {
    if (listFailure_) {
        std::rethrow_exception(listFailure_);
    }
}

void Progress::summarise() {
    clearBar();
    if (arguments_.quiet) {
        return;
    }
    std::string text = fmt::format("{} {}", files_, files_ == 1 ? "file" : "files");
    for (const auto& [count, what] :
         {std::pair{rendered_, "rendered"}, {unchanged_, "unchanged"}, {failed_, "failed"}}) {
        if (count > 0) {
            text += fmt::format(", {} {}", count, what);
        }
    }
    printMessage(fmt::format("{}; {} in {:.1f} s\n", text, sizeText(bytes_), elapsed()));
}

}  // namespace reel
