#pragma once

#include <map>
#include <mutex>

#include "scene/clip.h"

namespace reel {

/// The images that scripts name. Any thread may ask.
class ImageStore {
public:
    /// Throws InputError, at the place that names the image.
    std::shared_ptr<const Photo> photoOf(const NamedFile& image);

private:
    std::mutex mutex_;
    std::map<std::filesystem::path, std::shared_ptr<const Photo>> photos_;
};

}  // namespace reel
