#include "scene/output.h"

#include <algorithm>

#include "support/spelling.h"

namespace reel {

bool Format::takes(std::string_view option) const {
    return std::ranges::find(options, option) != options.end();
}

bool Format::fits(const std::filesystem::path& file) const {
    return std::ranges::find(extensions, simplified(file.extension().native())) != extensions.end();
}

const Format* formatOfFile(const Formats& formats, const std::filesystem::path& file) {
    const auto found = std::ranges::find_if(formats, [&](const Format& format) { return format.fits(file); });
    return found == formats.end() ? nullptr : &*found;
}

}  // namespace reel
