#pragma once

#include "render/plan.h"

namespace reel {

struct Document {
    std::string bytes;
    /// What the user should know that it lacks.
    std::string note;
};

/// For every format that is no stream of frames. Throws OutputError.
Document writeDocument(const Target& target, Cache& cache, Typesetter& typesetter);

}  // namespace reel
