#pragma once

#include "render/job.h"

namespace reel {

/// The line of `--json` for one file.
std::string jsonReport(const Target& target, const Result& result);
/// What `check` prints for one file, with a lecture's segments under it if `withSegments`.
std::string planReport(const Target& target, bool withSegments);

}  // namespace reel
