#include "encode/image_file.h"

#include <algorithm>
#include <climits>

#include "encode/bytes.h"
#include "encode/media_error.h"

namespace reel {
namespace {

using namespace std::string_view_literals;

constexpr const char* cutShort = "the image is damaged or cut short";

std::string_view fieldAt(std::string_view bytes, std::size_t at, std::size_t size) {
    if (at > bytes.size() || size > bytes.size() - at) {
        throw MediaError(cutShort);
    }
    return bytes.substr(at, size);
}

int sideAt(std::string_view bytes, std::size_t at, std::size_t size) {
    return static_cast<int>(std::min<std::uint64_t>(readBigEndian(fieldAt(bytes, at, size)), INT_MAX));
}

/// Damaged EXIF data counts as none.
int orientationIn(std::string_view exif) {
    constexpr std::uint64_t orientationTag = 0x0112;
    constexpr std::size_t entrySize = 12;
    const auto number = [&](std::size_t at, std::size_t size) {
        const std::string_view field = exif.substr(std::min(at, exif.size()), size);
        return exif.starts_with("II") ? readLittleEndian(field) : readBigEndian(field);
    };
    const std::size_t directory = number(4, 4);
    for (std::size_t i = 0; i < number(directory, 2); ++i) {
        const std::size_t entry = directory + 2 + i * entrySize;
        if (const std::uint64_t value = number(entry + 8, 2); number(entry, 2) == orientationTag) {
            return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
        }
    }
    return 1;
}

ImageFacts inspectPng(std::string_view bytes) {
    ImageFacts facts{ImageFacts::Format::png, {sideAt(bytes, 16, 4), sideAt(bytes, 20, 4)}};
    for (std::size_t at = 8; fieldAt(bytes, at + 4, 4) != "IEND";) {
        const std::string_view content = fieldAt(bytes, at + 8, readBigEndian(fieldAt(bytes, at, 4)));
        if (fieldAt(bytes, at + 4, 4) == "eXIf") {
            facts.orientation = orientationIn(content);
        }
        at += 12 + content.size();
    }
    return facts;
}

ImageFacts inspectJpeg(std::string_view bytes) {
    constexpr std::uint64_t startOfScan = 0xDA;
    constexpr std::uint64_t exifSegment = 0xE1;
    ImageFacts facts{ImageFacts::Format::jpeg};
    std::size_t at = 2;
    for (std::uint64_t marker = 0; marker != startOfScan;) {
        at = bytes.find_first_not_of('\xFF', bytes.find('\xFF', at));
        marker = readBigEndian(fieldAt(bytes, at, 1));
        const std::string_view segment = fieldAt(bytes, at + 1, readBigEndian(fieldAt(bytes, at + 1, 2)));
        const bool startOfFrame = marker >> 4U == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (startOfFrame) {
            facts.size = {sideAt(segment, 5, 2), sideAt(segment, 3, 2)};
        } else if (marker == exifSegment && segment.size() > 8 && segment.substr(2, 6) == "Exif\0\0"sv) {
            facts.orientation = orientationIn(segment.substr(8));
        }
        at += 1 + segment.size();
    }
    if (bytes.find("\xFF\xD9", at) == std::string_view::npos) {
        throw MediaError(cutShort);
    }
    return facts;
}

}  // namespace

ImageFacts inspectImage(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG\r\n\x1A\n")) {
        return inspectPng(bytes);
    }
    if (bytes.starts_with("\xFF\xD8\xFF")) {
        return inspectJpeg(bytes);
    }
    throw MediaError("it is not a PNG or JPEG image");
}

}  // namespace reel
