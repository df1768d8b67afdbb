#pragma once

#include <algorithm>
#include <cstdint>

#include "support/pixels.h"

namespace reel {

constexpr std::uint32_t opaqueAlpha = 0xFF000000;

/// Divides the colour by its alpha, which is kept.
inline std::uint32_t unpremultiplied(std::uint32_t pixel) {
    const std::uint32_t alpha = pixel >> 24U;
    if (alpha == 0 || alpha == 255) {
        return alpha == 0 ? 0 : pixel;
    }
    const auto channel = [&](unsigned shift) {
        return std::min(((pixel >> shift & 0xFFU) * 255 + alpha / 2) / alpha, 255U) << shift;
    };
    return alpha << 24U | channel(16) | channel(8) | channel(0);
}

/// Whether a format with one bit of alpha shows the pixel.
inline bool isMostlyOpaque(std::uint32_t pixel) {
    return pixel >> 31U != 0;
}

inline bool isOpaque(const Bitmap& bitmap) {
    return std::ranges::all_of(bitmap.pixels, [](std::uint32_t pixel) { return pixel >= opaqueAlpha; });
}

inline PixelRect wholeOf(Size size) {
    return {0, 0, size.width, size.height};
}

inline bool isEmpty(PixelRect rect) {
    return rect.width <= 0 || rect.height <= 0;
}

inline std::int64_t areaOf(PixelRect rect) {
    return std::int64_t{rect.width} * rect.height;
}

inline PixelRect intersection(PixelRect one, PixelRect other) {
    const int left = std::max(one.x, other.x);
    const int top = std::max(one.y, other.y);
    return {left, top, std::max(0, std::min(one.x + one.width, other.x + other.width) - left),
            std::max(0, std::min(one.y + one.height, other.y + other.height) - top)};
}

/// The smallest rectangle that holds both.
inline PixelRect enclosing(PixelRect a, PixelRect b) {
    if (isEmpty(a) || isEmpty(b)) {
        return isEmpty(a) ? b : a;
    }
    const int left = std::min(a.x, b.x);
    const int top = std::min(a.y, b.y);
    return {left, top, std::max(a.x + a.width, b.x + b.width) - left,
            std::max(a.y + a.height, b.y + b.height) - top};
}

/// The bounds of the pixels of `area` for which `holds(offset)` is true, in a picture `stride` wide.
template <class Test>
PixelRect boundsWhere(PixelRect area, int stride, Test holds) {
    PixelRect bounds;
    for (int y = area.y; y < area.y + area.height; ++y) {
        const std::size_t row = static_cast<std::size_t>(y) * stride;
        int left = area.x;
        int right = area.x + area.width;
        while (left < right && !holds(row + left)) {
            ++left;
        }
        while (left < right && !holds(row + right - 1)) {
            --right;
        }
        bounds = enclosing(bounds, {left, y, right - left, 1});
    }
    return bounds;
}

}  // namespace reel
