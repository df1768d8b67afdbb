#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "support/pixels.h"

namespace reel {

/// A clip's current frame as limited-range BT.709 4:2:0, converted only where it is damaged.
class YuvPicture {
public:
    /// The side of an H.264 macroblock.
    static constexpr int blockSide = 16;
    /// The planes of a picture, in their order.
    enum PlaneName { luma, blueChroma, redChroma, alpha };

    /// One channel's rows.
    struct Plane {
        std::vector<std::uint8_t> samples;
        int stride = 0;
    };

    YuvPicture(Size size, bool transparent);

    /// Returns whether any sample changed. The first call converts everything.
    bool update(const Bitmap& frame, std::span<const PixelRect> damage);
    Plane& plane(int name) { return planes_[name]; }
    /// For each block, row after row: 1 if the last update left it as it was, else 0.
    std::vector<std::uint8_t>& unchangedBlocks() { return unchanged_; }

private:
    void markDamage(PixelRect rect);
    bool convertBlock(const Bitmap& frame, int column, int row);

    Size blocks_;
    bool transparent_;
    bool blank_ = true;
    std::array<Plane, 4> planes_;
    std::vector<std::uint8_t> unchanged_;
};

}  // namespace reel
