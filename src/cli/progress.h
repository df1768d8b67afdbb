#pragma once

#include <chrono>
#include <exception>

#include "cli/arguments.h"
#include "render/scheduler.h"

namespace reel {

/// Tells the user how a render goes: a bar on a terminal, plain lines elsewhere, and a summary.
class Progress : public Listener {
public:
    Progress(const Arguments& arguments, std::span<const Target> plan);
    ~Progress() override;
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void advanced(double cost) override;
    void finished(const Target& target, const Result& result) override;
    void summarise();
    bool anyFailed() const { return failed_ > 0; }
    /// Throws OutputError if the list of files could not be printed.
    void throwIfListFailed() const;

private:
    using Clock = std::chrono::steady_clock;

    double elapsed() const;
    std::string status() const;
    void list(std::string_view line);
    void drawBar();
    void clearBar();

    const Arguments& arguments_;
    bool onTerminal_;
    bool inColour_;
    std::size_t files_;
    double totalCost_ = 0;
    double doneCost_ = 0;
    Clock::time_point start_ = Clock::now();
    double lastShown_ = 0;
    std::size_t barColumns_ = 0;
    std::size_t rendered_ = 0;
    std::size_t unchanged_ = 0;
    std::size_t failed_ = 0;
    std::uint64_t bytes_ = 0;
    std::exception_ptr listFailure_;
};

}  // namespace reel
