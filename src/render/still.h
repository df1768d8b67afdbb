#pragma once

#include <optional>

#include "paint/typesetter.h"

namespace reel {

/// The kinds of file that hold one picture.
enum class StillKind { png, svg, pdf };

/// By the file's extension.
std::optional<StillKind> stillKindOf(const std::filesystem::path& file);
/// Throws InputError where that is empty.
StillKind requireStillKind(const std::filesystem::path& file, const Place& place);
std::string encodeStill(const Picture& picture, StillKind kind, const std::string& title,
                        Typesetter& typesetter);

}  // namespace reel
