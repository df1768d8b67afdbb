#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace reel {

/// An opaque sRGB colour.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    static constexpr Colour fromHex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }
    constexpr std::uint32_t hex() const {
        return std::uint32_t{red} << 16U | std::uint32_t{green} << 8U | blue;
    }
    bool operator==(const Colour&) const = default;
};

/// In whole pixels.
struct Size {
    int width = 0;
    int height = 0;
    bool operator==(const Size&) const = default;
};

/// A rectangle of whole pixels.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    bool operator==(const PixelRect&) const = default;
};

/// Premultiplied 0xAARRGGBB pixels, row after row with no padding.
struct Bitmap {
    Size size;
    std::vector<std::uint32_t> pixels;

    Bitmap() = default;
    explicit Bitmap(Size extent)
        : size(extent), pixels(static_cast<std::size_t>(extent.width) * extent.height) {}

    std::uint32_t* row(int y) { return pixels.data() + static_cast<std::size_t>(y) * size.width; }
    const std::uint32_t* row(int y) const { return pixels.data() + static_cast<std::size_t>(y) * size.width; }
    bool operator==(const Bitmap&) const = default;
};

}  // namespace reel
