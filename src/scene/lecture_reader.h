#pragma once

#include "scene/reading.h"

namespace reel {

/// Reads `segments`, each over the scene's own settings.
std::vector<Segment> readSegments(const Value& list, const Value& scene, Reading& reading);

}  // namespace reel
