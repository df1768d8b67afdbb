#pragma once

#include <span>
#include <unordered_map>

#include "paint/typesetter.h"

namespace reel {

/// Turns one picture after another into pixels, redrawing only where they differ.
///
/// Each shape is rasterised by itself, once, and frames are built from those sprites. Cairo's antialiasing
/// varies slightly with the clip, so drawing shapes straight into a damaged region would leave seams.
class Painter {
public:
    explicit Painter(Typesetter& typesetter) : typesetter_(typesetter) {}

    /// Returns the regions that may have changed since the picture before.
    std::span<const PixelRect> paint(const Picture& picture);
    const Bitmap& frame() const { return frame_; }

private:
    /// One shape's pixels, and where they go.
    struct Sprite {
        PixelRect place;
        std::shared_ptr<const Bitmap> bitmap;
    };

    /// A sprite's use in a picture. Opacity is applied here, so a shape that fades is rasterised once.
    struct Layer {
        Digest sprite;
        double opacity = 1;
        bool operator==(const Layer&) const = default;
    };

    Sprite spriteOf(const Shape& shape);
    std::shared_ptr<const Bitmap> rasterise(const Shape& shape, Size size);
    void findDamage(const std::vector<Layer>& order,
                    const std::unordered_map<Digest, Sprite, DigestHash>& fresh);
    void addDamage(PixelRect rect);
    void compose(const Picture& picture);

    Typesetter& typesetter_;
    Bitmap frame_;
    Font font_;
    Digest ground_;
    std::vector<Layer> order_;
    std::unordered_map<Digest, Sprite, DigestHash> sprites_;
    /// The small bitmaps made lately, by their shapes at the origin, for one that comes back or moves by
    /// whole pixels.
    std::unordered_map<Digest, std::shared_ptr<const Bitmap>, DigestHash> recent_;
    std::int64_t recentPixels_ = 0;
    std::vector<PixelRect> damage_;
};

/// One picture, drawn whole.
Bitmap paintOnce(const Picture& picture, Typesetter& typesetter);

}  // namespace reel
