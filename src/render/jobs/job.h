#pragma once

#include <functional>

#include "render/plan.h"

namespace reel {

struct Result {
    enum class Status { planned, rendered, unchanged, failed };

    Status status = Status::planned;
    std::uint64_t bytes = 0;
    /// The frames in a GIF or WebP, after held ones are merged; else 0.
    std::int64_t storedFrames = 0;
    /// Why it failed, or what was given up to make it fit.
    std::string message;
    /// Of what this run made, whatever another may since have put in its place.
    std::optional<Digest> content;
};

/// Gives a file its name, unless the target already holds the same bytes. Throws OutputError.
Result publishFile(Draft& draft, const std::filesystem::path& target);
Result saveFile(const std::filesystem::path& target, std::string_view bytes);

/// The making of one target, in parts that any thread may make at any time. Each call is handed its own
/// thread's typesetter, and may throw OutputError.
class Job {
public:
    /// Adds a finished part to the file. Deliveries run one at a time, in the order of the parts.
    using Delivery = std::function<void()>;

    virtual ~Job() = default;

    /// Returns the number of parts.
    virtual std::size_t begin(Typesetter& /*typesetter*/) { return 0; }
    virtual Delivery make(std::size_t /*part*/, Typesetter& /*typesetter*/) { return {}; }
    /// Publishes the file. Empty if the job must begin again.
    virtual std::optional<Result> finish(Typesetter& typesetter) = 0;
};

/// Lays out a target's pictures, checks its format's limits and estimates its cost. Throws InputError.
void prepareTarget(Target& target, Typesetter& typesetter);
/// The target and the cache must outlive the job.
std::unique_ptr<Job> makeJob(const Target& target, Cache& cache);

std::unique_ptr<Job> makeVideoJob(const Target& target, Cache& cache);
std::unique_ptr<Job> makeAnimationJob(const Target& target, Cache& cache);
/// The best rate at which a GIF or WebP keeps to its `max_frames`. Throws InputError if there is none.
FrameRate rateWithinMaxFrames(const Target& target);
std::unique_ptr<Job> makeFramesJob(const Target& target, Cache& cache);
/// The target's sounds alone, as the bytes of an MP4 file.
std::string encodeNarration(const Target& target, Cache& cache);

}  // namespace reel
