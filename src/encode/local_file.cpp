#include "encode/local_file.h"

#include <cerrno>

#include "encode/media_error.h"

namespace reel {

FileHandle openMediaFile(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(file, error);
    if (error) {
        throw MediaError(error.message());
    }
    if (!is_regular_file(status)) {
        throw MediaError(is_directory(status) ? "it is a folder" : "it is not an ordinary file");
    }
    FileHandle handle(std::fopen(file.c_str(), "rbe"));
    if (!handle) {
        throw MediaError(std::generic_category().message(errno));
    }
    return handle;
}

}  // namespace reel
