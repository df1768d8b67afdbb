#pragma once

#include <functional>

#include "render/plan.h"

namespace reel {

/// What became of a target.
struct Result {
    /// As `--json` names it.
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

/// A receipt says what bytes a target came out as. While the file still holds them, no picture need be made.
std::optional<Result> findReceipt(const Target& target, const Cache& cache);
void storeReceipt(const Target& target, const Result& result, Cache& cache);
/// Prepares the target, unless a receipt shows that this has been done before with nothing to say. It is what
/// opens the fonts. Throws InputError.
void prepareUnlessKnown(Target& target, const Cache& cache, Typesetter& typesetter, Problems& notices);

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

/// How a format's files are made.
struct Writer {
    using Prepare = std::function<void(Target&, Typesetter&, Problems& notices)>;

    /// Lays out a target's pictures, checks the format's limits and adds to the cost. Throws InputError.
    /// It is empty if there is none of that to do.
    Prepare prepare;
    /// The target and the cache must outlive the job.
    std::function<std::unique_ptr<Job>(const Target&, Cache&)> makeJob;
};

/// Prepares a format with frames. `effort` is the seconds for a million pixels of a frame that changes.
void prepareFrames(Target& target, Typesetter& typesetter, double effort);

/// A file that is made in one go.
struct Document {
    std::string bytes;
    /// What the user should know that it lacks.
    std::string note;
};

using WriteDocument = std::function<Document(const Target&, Cache&, Typesetter&)>;

std::shared_ptr<const Writer> documentWriter(WriteDocument write, Writer::Prepare prepare = {});

}  // namespace reel
