#include "render/image_store.h"

#include <fmt/format.h>

#include "encode/media_error.h"
#include "encode/still_image.h"
#include "render/files.h"

namespace reel {

std::shared_ptr<const Photo> ImageStore::photoOf(const NamedFile& image) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const Photo>& photo = photos_[image.path];
    if (!photo) {
        try {
            photo = std::make_shared<Photo>(
                Photo{decodeImage(image.read(), {2560, 2160}), image.digest});
        } catch (const MediaError& error) {
            throw InputError(image.place, fmt::format("this image cannot be used: {}", error.what()),
                             "save it as PNG, JPEG or WebP");
        }
    }
    return photo;
}

}  // namespace reel
