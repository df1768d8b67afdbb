#pragma once

#include <memory>
#include <string_view>

#include "settings/value.h"
#include "support/problems.h"

namespace reel {

/// Parses a scene's YAML or JSON into a map. Faults that leave the rest readable, such as a repeated
/// key, go to `problems`; the others throw InputError.
Value parseDocument(const std::shared_ptr<const Source>& source, Problems& problems);

/// Applies the argument of `--set`, such as "timing.move=0.5" or "segments.2.duration=4" (from 1).
void applyOverride(Value& document, std::string_view assignment);

}  // namespace reel
