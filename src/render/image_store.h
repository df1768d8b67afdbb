#pragma once

#include <map>
#include <mutex>

#include "scene/clip.h"

namespace reel {

/// The images that scripts name. Each is checked once, and only those used last stay decoded, so memory does
/// not grow with their number. Any thread may ask.
class ImageStore {
public:
    ImageStore();

    /// Throws InputError, at the place that names the image.
    std::shared_ptr<const Photo> photoOf(const NamedFile& image);

private:
    class Recent;

    Photo open(const NamedFile& image) const;

    std::mutex mutex_;
    std::map<std::pair<std::filesystem::path, Digest>, std::shared_ptr<const Photo>> photos_;
    std::shared_ptr<Recent> recent_;
};

}  // namespace reel
