#include "codecs/video/yuv_picture.h"

#include <algorithm>
#include <cstring>

#include "support/pixel_tools.h"

namespace reel {
namespace {

constexpr int side = YuvPicture::blockSide;
constexpr int halfSide = side / 2;
/// How far outside a block a visible pixel still lends its colour to the block's invisible ones.
constexpr int bleed = 4;

// The loops below run over whole fixed-size blocks so that the compiler vectorises them.
using PixelBlock = std::array<std::uint32_t, std::size_t{side} * side>;
template <std::size_t Side>
using SampleBlock = std::array<std::uint8_t, Side * Side>;

std::uint8_t lumaOf(std::uint32_t pixel) {
    const std::uint32_t sum =
        11966 * (pixel >> 16U & 0xFFU) + 40254 * (pixel >> 8U & 0xFFU) + 4064 * (pixel & 0xFFU);
    return static_cast<std::uint8_t>((sum + (33U << 15U)) >> 16U);
}

/// The colour that four pixels share.
struct Chroma {
    std::uint8_t blue;
    std::uint8_t red;
};

inline Chroma chromaOf(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    constexpr std::uint32_t outer = 0xFF00FF;
    constexpr std::uint32_t middle = 0xFF00;
    const std::uint32_t redAndBlue = (a & outer) + (b & outer) + (c & outer) + (d & outer);
    const auto red = static_cast<int>(redAndBlue >> 16U);
    const auto blue = static_cast<int>(redAndBlue & 0xFFFFU);
    const auto green = static_cast<int>(((a & middle) + (b & middle) + (c & middle) + (d & middle)) >> 8U);
    constexpr int centre = 257 << 17;
    return {static_cast<std::uint8_t>((centre - 6596 * red - 22188 * green + 28784 * blue) >> 18),
            static_cast<std::uint8_t>((centre + 28784 * red - 26145 * green - 2639 * blue) >> 18)};
}

/// Past the frame's edge the last pixel repeats.
void gather(PixelBlock& block, const Bitmap& frame, int left, int top) {
    const int width = std::min(side, frame.size.width - left);
    for (std::size_t y = 0; y < side; ++y) {
        const std::uint32_t* from =
            frame.row(std::min(top + static_cast<int>(y), frame.size.height - 1)) + left;
        std::uint32_t* to = &block[y * side];
        if (width == side) {
            std::memcpy(to, from, side * sizeof *to);
        } else {
            std::fill(std::copy_n(from, width, to), to + side, from[width - 1]);
        }
    }
}

bool isFlat(const PixelBlock& block) {
    std::uint32_t difference = 0;
    for (const std::uint32_t pixel : block) {
        difference |= pixel ^ block[0];
    }
    return difference == 0;
}

/// The mean of what is visible in and round a block. Under invisible pixels, black would seep into the edges.
std::uint32_t nearbyColour(const Bitmap& frame, int left, int top) {
    std::array<std::uint32_t, 4> sums{};
    for (int y = std::max(top - bleed, 0); y < std::min(top + side + bleed, frame.size.height); ++y) {
        for (int x = std::max(left - bleed, 0); x < std::min(left + side + bleed, frame.size.width); ++x) {
            for (unsigned channel = 0; channel < sums.size(); ++channel) {
                sums[channel] += frame.row(y)[x] >> (8 * channel) & 0xFFU;
            }
        }
    }
    if (sums[3] == 0) {
        return 0x808080;
    }
    const auto mean = [&](unsigned channel) {
        return std::min(sums[channel] * 255 / sums[3], 255U) << (8 * channel);
    };
    return mean(2) | mean(1) | mean(0);
}

/// Returns whether the plane changed.
template <std::size_t Side>
bool store(YuvPicture::Plane& plane, const SampleBlock<Side>& samples, int column, int row) {
    bool changed = false;
    std::uint8_t* to = &plane.samples[(static_cast<std::size_t>(row) * plane.stride + column) * Side];
    for (std::size_t y = 0; y < Side; ++y, to += plane.stride) {
        changed = changed || std::memcmp(to, &samples[y * Side], Side) != 0;
        std::memcpy(to, &samples[y * Side], Side);
    }
    return changed;
}

}  // namespace

YuvPicture::YuvPicture(Size size, bool transparent)
    : blocks_{(size.width + side - 1) / side, (size.height + side - 1) / side},
      transparent_(transparent),
      unchanged_(static_cast<std::size_t>(blocks_.width) * blocks_.height) {
    const auto makePlane = [&](int across) {
        return Plane{std::vector<std::uint8_t>(unchanged_.size() * across * across), blocks_.width * across};
    };
    planes_ = {makePlane(side), makePlane(halfSide), makePlane(halfSide), makePlane(transparent ? side : 0)};
}

bool YuvPicture::update(const Bitmap& frame, std::span<const PixelRect> damage) {
    std::ranges::fill(unchanged_, blank_ ? 0 : 1);
    blank_ = false;
    for (const PixelRect rect : damage) {
        markDamage(rect);
    }
    bool changed = false;
    auto unchanged = unchanged_.begin();
    for (int row = 0; row < blocks_.height; ++row) {
        for (int column = 0; column < blocks_.width; ++column, ++unchanged) {
            if (*unchanged == 0) {
                *unchanged = convertBlock(frame, column, row) ? 0 : 1;
                changed = changed || *unchanged == 0;
            }
        }
    }
    return changed;
}

void YuvPicture::markDamage(PixelRect rect) {
    if (isEmpty(rect)) {
        return;
    }
    const int reach = transparent_ ? bleed : 0;
    const int left = std::max(rect.x - reach, 0) / side;
    const int right = std::min((rect.x + rect.width - 1 + reach) / side + 1, blocks_.width);
    const int bottom = std::min((rect.y + rect.height - 1 + reach) / side + 1, blocks_.height);
    for (int row = std::max(rect.y - reach, 0) / side; row < bottom; ++row) {
        std::fill_n(&unchanged_[row * blocks_.width + left], right - left, 0);
    }
}

bool YuvPicture::convertBlock(const Bitmap& frame, int column, int row) {
    PixelBlock block;
    gather(block, frame, column * side, row * side);
    bool changed = false;
    SampleBlock<side> full;
    if (transparent_) {
        const std::uint32_t hidden = nearbyColour(frame, column * side, row * side);
        for (std::size_t i = 0; i < block.size(); ++i) {
            full[i] = block[i] >> 24U;
            block[i] = full[i] == 0 ? hidden : unpremultiplied(block[i]);
        }
        changed = store<side>(planes_[alpha], full, column, row);
    }

    SampleBlock<halfSide> blue;
    SampleBlock<halfSide> red;
    if (isFlat(block)) {
        const Chroma chroma = chromaOf(block[0], block[0], block[0], block[0]);
        full.fill(lumaOf(block[0]));
        blue.fill(chroma.blue);
        red.fill(chroma.red);
    } else {
        for (std::size_t i = 0; i < block.size(); ++i) {
            full[i] = lumaOf(block[i]);
        }
        std::array<std::uint32_t, std::size_t{side} * halfSide> upper;
        std::array<std::uint32_t, std::size_t{side} * halfSide> lower;
        for (std::size_t y = 0; y < halfSide; ++y) {
            std::memcpy(&upper[y * side], &block[2 * y * side], side * sizeof block[0]);
            std::memcpy(&lower[y * side], &block[(2 * y + 1) * side], side * sizeof block[0]);
        }
        for (std::size_t i = 0; i < blue.size(); ++i) {
            const Chroma chroma = chromaOf(upper[2 * i], upper[2 * i + 1], lower[2 * i], lower[2 * i + 1]);
            blue[i] = chroma.blue;
            red[i] = chroma.red;
        }
    }
    changed = store<side>(planes_[luma], full, column, row) || changed;
    changed = store<halfSide>(planes_[blueChroma], blue, column, row) || changed;
    return store<halfSide>(planes_[redChroma], red, column, row) || changed;
}

}  // namespace reel
