#pragma once

#include <cstdio>
#include <filesystem>

#include "support/handle.h"

namespace reel {

inline void closeFile(std::FILE* file) {
    std::fclose(file);
}
using FileHandle = Handle<std::FILE, closeFile>;

/// Refuses folders, and pipes and devices, which might never end. Throws MediaError.
FileHandle openMediaFile(const std::filesystem::path& file);

}  // namespace reel
