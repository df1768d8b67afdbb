#include <libdeflate.h>

#include <cstring>
#include <memory>

#include "encode/bytes.h"
#include "encode/pixel_tools.h"
#include "encode/still_image.h"
#include "support/handle.h"

namespace reel {
namespace {

constexpr std::uint8_t filterByRowAbove = 2;

void appendSection(std::string& file, std::string_view type, std::string_view content) {
    appendBigEndian(file, content.size(), 4);
    const std::size_t start = file.size();
    file += type;
    file += content;
    appendBigEndian(file, libdeflate_crc32(0, &file[start], file.size() - start), 4);
}

/// Each row as its difference from the one above, which in a flat picture is nearly all zeros.
std::vector<std::uint8_t> filteredRows(const Bitmap& frame, bool transparent) {
    constexpr int stretch = 16;
    const std::size_t channels = transparent ? 4 : 3;
    const int width = frame.size.width;
    const std::size_t rowSize = 1 + channels * width;
    const std::vector<std::uint32_t> beforeTheTop(width);
    std::vector<std::uint8_t> rows(rowSize * frame.size.height);
    for (int y = 0; y < frame.size.height; ++y) {
        const std::uint32_t* row = frame.row(y);
        const std::uint32_t* above = y == 0 ? beforeTheTop.data() : frame.row(y - 1);
        rows[y * rowSize] = filterByRowAbove;
        for (int left = 0; left < width; left += stretch) {
            if (left + stretch <= width &&
                std::memcmp(row + left, above + left, stretch * sizeof *row) == 0) {
                continue;
            }
            for (int x = left; x < std::min(left + stretch, width); ++x) {
                const std::uint32_t pixel = transparent ? unpremultiplied(row[x]) : row[x];
                const std::uint32_t base = transparent ? unpremultiplied(above[x]) : above[x];
                std::uint8_t* out = &rows[y * rowSize + 1 + x * channels];
                out[0] = (pixel >> 16U) - (base >> 16U);
                out[1] = (pixel >> 8U) - (base >> 8U);
                out[2] = pixel - base;
                if (transparent) {
                    out[3] = (pixel >> 24U) - (base >> 24U);
                }
            }
        }
    }
    return rows;
}

std::string deflated(const std::vector<std::uint8_t>& bytes) {
    const Handle<libdeflate_compressor, libdeflate_free_compressor> compressor(
        libdeflate_alloc_compressor(1));
    if (!compressor) {
        throw std::bad_alloc();
    }
    // Left uninitialised, the part of the worst case that is not needed is never touched.
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    const auto buffer = std::make_unique_for_overwrite<char[]>(room);
    return {buffer.get(),
            libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), buffer.get(), room)};
}

}  // namespace

std::string encodePng(const Bitmap& frame, bool transparent) {
    std::string header;
    appendBigEndian(header, frame.size.width, 4);
    appendBigEndian(header, frame.size.height, 4);
    header += '\x08';
    header += transparent ? '\x06' : '\x02';  // Red, green and blue, with or without alpha.
    header.append(3, '\0');

    std::string file = "\x89PNG\r\n\x1A\n";
    appendSection(file, "IHDR", header);
    appendSection(file, "IDAT", deflated(filteredRows(frame, transparent)));
    appendSection(file, "IEND", "");
    return file;
}

}  // namespace reel
