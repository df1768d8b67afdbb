#include "picture/photo.h"

namespace reel {

Photo::Photo(Bitmap bitmap) : size_(bitmap.size) {
    const std::string_view bytes(reinterpret_cast<const char*>(bitmap.pixels.data()),
                                 bitmap.pixels.size() * sizeof(std::uint32_t));
    digest_ = Hasher().add(size_, Digest::of(bytes)).digest();
    content_.pixels = [kept = std::make_shared<const Bitmap>(std::move(bitmap))] { return kept; };
}

}  // namespace reel
