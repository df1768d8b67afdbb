#include "media/image/colour_profile.h"

#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>

#include <array>
#include <bit>
#include <numeric>

#include "support/handle.h"
#include "support/pixel_tools.h"

namespace reel {

SrgbConverter::SrgbConverter(std::string_view profile) : transform_(nullptr, cmsDeleteTransform) {
    using Profile = Handle<void, cmsCloseProfile>;
    constexpr cmsUInt32Number packed = std::endian::native == std::endian::little ? TYPE_BGRA_8 : TYPE_ARGB_8;
    const Profile source(profile.empty() ? nullptr : cmsOpenProfileFromMem(profile.data(), profile.size()));
    if (!source) {
        return;
    }
    const bool grey = cmsGetColorSpace(source.get()) == cmsSigGrayData;
    const Profile srgb(cmsCreate_sRGBProfile());
    transform_.reset(cmsCreateTransform(source.get(), grey ? TYPE_GRAY_8 : packed, srgb.get(), packed,
                                        INTENT_PERCEPTUAL, 0));
    if (grey && transform_) {
        std::array<std::uint8_t, 256> levels{};
        std::iota(levels.begin(), levels.end(), 0);
        cmsDoTransform(transform_.get(), levels.data(), greys_.emplace().data(), levels.size());
    }
}

void SrgbConverter::convert(std::span<std::uint32_t> pixels) const {
    if (greys_) {
        const std::array<std::uint32_t, 256>& greys = *greys_;
        for (std::uint32_t& pixel : pixels) {
            if (const std::uint32_t level = pixel & 0xFFU; (pixel & ~opaqueAlpha) == level * 0x010101U) {
                pixel = (pixel & opaqueAlpha) | greys[level];
            }
        }
    } else if (transform_) {
        cmsDoTransform(transform_.get(), pixels.data(), pixels.data(), pixels.size());
    }
}

}  // namespace reel
