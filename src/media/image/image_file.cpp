#include <webp/demux.h>

#include <algorithm>
#include <climits>

#include "codecs/bytes.h"
#include "codecs/still/still_image.h"
#include "media/image/image.h"
#include "media/media_error.h"
#include "support/handle.h"

namespace reel {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";
constexpr std::string_view exifMark = "Exif\0\0"sv;

std::string_view fieldAt(std::string_view bytes, std::size_t at, std::size_t size) {
    if (at > bytes.size() || size > bytes.size() - at) {
        throw MediaError(damagedImage);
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

/// A chunk of a PNG, from its length to its checksum.
struct PngChunk {
    std::string_view whole;

    std::string_view type() const { return whole.substr(4, 4); }
    std::string_view content() const { return whole.substr(8, whole.size() - 12); }
    bool isOptional() const { return (type()[0] & 0x20) != 0; }
    bool isIntact() const {
        return crc32Of(whole.substr(4, whole.size() - 8)) == readBigEndian(whole.substr(whole.size() - 4));
    }
};

/// Visits those before the end's mark.
template <class Visitor>
void forEachChunk(std::string_view png, Visitor visit) {
    for (std::size_t at = pngSignature.size(); fieldAt(png, at + 4, 4) != "IEND";) {
        const PngChunk chunk{fieldAt(png, at, 12 + readBigEndian(fieldAt(png, at, 4)))};
        visit(chunk);
        at += chunk.whole.size();
    }
}

ImageFacts inspectPng(std::string_view bytes) {
    ImageFacts facts{ImageFacts::Kind::png, {sideAt(bytes, 16, 4), sideAt(bytes, 20, 4)}};
    forEachChunk(bytes, [&](const PngChunk& chunk) {
        if (chunk.type() == "eXIf") {
            facts.orientation = orientationIn(chunk.content());
        }
    });
    return facts;
}

ImageFacts inspectWebp(std::string_view bytes) {
    const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    const Handle<WebPDemuxer, WebPDemuxDelete> file(WebPDemux(&data));
    WebPBitstreamFeatures features;
    if (!file || WebPGetFeatures(data.bytes, data.size, &features) != VP8_STATUS_OK) {
        throw MediaError(damagedImage);
    }
    const auto chunk = [&](const char* tag) {
        WebPChunkIterator found{};
        WebPDemuxGetChunk(file.get(), tag, 1, &found);
        return std::string_view(reinterpret_cast<const char*>(found.chunk.bytes), found.chunk.size);
    };
    const std::string_view exif = chunk("EXIF");
    return {.kind = ImageFacts::Kind::webp,
            .size = {features.width, features.height},
            .orientation = orientationIn(exif.substr(exif.starts_with(exifMark) ? exifMark.size() : 0)),
            .lossy = features.format == 1,
            .profile = chunk("ICCP")};
}

ImageFacts inspectJpeg(std::string_view bytes) {
    constexpr std::uint64_t startOfScan = 0xDA;
    constexpr std::uint64_t exifSegment = 0xE1;
    ImageFacts facts{.kind = ImageFacts::Kind::jpeg, .lossy = true};
    std::size_t at = 2;
    for (std::uint64_t marker = 0; marker != startOfScan;) {
        at = bytes.find_first_not_of('\xFF', bytes.find('\xFF', at));
        marker = readBigEndian(fieldAt(bytes, at, 1));
        const std::string_view segment = fieldAt(bytes, at + 1, readBigEndian(fieldAt(bytes, at + 1, 2)));
        const bool startOfFrame = marker >> 4U == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (startOfFrame) {
            facts.size = {sideAt(segment, 5, 2), sideAt(segment, 3, 2)};
        } else if (marker == exifSegment && segment.size() > 8 && segment.substr(2, 6) == exifMark) {
            facts.orientation = orientationIn(segment.substr(8));
        }
        at += 1 + segment.size();
    }
    if (bytes.find("\xFF\xD9", at) == std::string_view::npos) {
        throw MediaError(damagedImage);
    }
    return facts;
}

}  // namespace

ImageFacts inspectImage(std::string_view bytes) {
    if (bytes.starts_with(pngSignature)) {
        return inspectPng(bytes);
    }
    if (bytes.starts_with("\xFF\xD8\xFF")) {
        return inspectJpeg(bytes);
    }
    if (bytes.starts_with("RIFF") && fieldAt(bytes, 8, 4) == "WEBP") {
        return inspectWebp(bytes);
    }
    throw MediaError("it is not a PNG, JPEG, WebP or SVG image");
}

std::string essentialsOfPng(std::string_view bytes) {
    std::string kept(pngSignature);
    forEachChunk(bytes, [&](const PngChunk& chunk) {
        const bool isText = chunk.type() == "tEXt" || chunk.type() == "zTXt" || chunk.type() == "iTXt";
        if (!chunk.isOptional() || (!isText && chunk.isIntact())) {
            kept += chunk.whole;
        }
    });
    return kept.append("\0\0\0\0IEND\xAE\x42\x60\x82"sv);
}

}  // namespace reel
