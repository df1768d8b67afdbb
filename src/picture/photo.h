#pragma once

#include <functional>
#include <memory>
#include <string>

#include "support/digest.h"
#include "support/pixels.h"

namespace reel {

/// An image file. It holds none of its content, which is fetched only while it is drawn, by any thread.
class Photo {
public:
    /// Either `svg` or `pixels` is set. Each may throw InputError.
    struct Content {
        std::function<std::string()> svg;
        std::function<std::shared_ptr<const Bitmap>()> pixels;
        /// The pixels for a document to embed; set only if the file had lost detail already.
        std::function<std::string()> jpeg;
    };

    Photo(Size size, Digest digest, Content content)
        : size_(size), digest_(digest), content_(std::move(content)) {}
    /// For pixels that come from no file.
    explicit Photo(Bitmap bitmap);

    Size size() const { return size_; }
    const Digest& digest() const { return digest_; }
    const Content& content() const { return content_; }

private:
    Size size_;
    Digest digest_;
    Content content_;
};

}  // namespace reel
