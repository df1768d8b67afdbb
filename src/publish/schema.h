#pragma once

#include <string>

#include "scene/output.h"

namespace reel {

/// The scene format as a JSON Schema (draft 7, which editors know best).
std::string sceneSchema(const Formats& formats);

}  // namespace reel
