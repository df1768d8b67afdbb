#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

namespace reel {

/// A file in a ZIP archive.
struct ZipEntry {
    std::string name;
    /// Text is deflated. A file, which is a video or an image, is stored as it is.
    std::variant<std::string, std::filesystem::path> content;
};

/// The same entries always give the same bytes. It uses a further file beside `file` meanwhile. Throws
/// OutputError.
void writeZip(const std::filesystem::path& file, const std::vector<ZipEntry>& entries);

}  // namespace reel
