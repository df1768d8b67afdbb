#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace reel {

/// Converts from an RGB or grey ICC profile to sRGB. As in browsers, a profile that is damaged, or made for
/// other colours, counts as none.
class SrgbConverter {
public:
    explicit SrgbConverter(std::string_view profile);

    /// The pixels are 0xAARRGGBB, not premultiplied.
    void convert(std::span<std::uint32_t> pixels) const;

private:
    std::unique_ptr<void, void (*)(void*)> transform_;
    std::optional<std::array<std::uint32_t, 256>> greys_;
};

}  // namespace reel
