#pragma once

#include <string>

namespace reel {

/// The scene format as a JSON Schema (draft 7, which editors know best).
std::string sceneSchema();

}  // namespace reel
