#include <algorithm>
#include <cstring>

#include "codecs/bytes.h"
#include "codecs/libav.h"
#include "codecs/still/run_deflater.h"
#include "codecs/still/still_image.h"
#include "support/pixel_tools.h"

namespace reel {
namespace {

constexpr std::uint8_t filterByRowAbove = 2;

void appendSection(std::string& file, std::string_view type, std::string_view content) {
    appendBigEndian(file, content.size(), 4);
    const std::size_t start = file.size();
    file += type;
    file += content;
    appendBigEndian(file, libav::crc32Of(std::string_view(file).substr(start)), 4);
}

/// Red in the lowest byte, then green, blue and any alpha.
std::uint32_t differenceOf(std::uint32_t pixel, std::uint32_t base, bool transparent) {
    if (transparent) {
        pixel = unpremultiplied(pixel);
        base = unpremultiplied(base);
    }
    const auto gap = [&](unsigned shift) { return ((pixel >> shift) - (base >> shift)) & 0xFFU; };
    return gap(16) | gap(8) << 8U | gap(0) << 16U | (transparent ? gap(24) << 24U : 0);
}

int firstMismatch(const std::uint32_t* row, const std::uint32_t* above, int x, int width) {
    constexpr int stretch = 16;
    while (x + stretch <= width && std::memcmp(row + x, above + x, stretch * sizeof *row) == 0) {
        x += stretch;
    }
    return static_cast<int>(std::mismatch(row + x, row + width, above + x).first - row);
}

/// Each row as its difference from the one above, which in a flat picture is a few long runs.
std::string deflatedRows(const Bitmap& frame, bool transparent) {
    RunDeflater deflater(transparent ? 4 : 3);
    const int width = frame.size.width;
    const std::vector<std::uint32_t> beforeTheTop(width);
    for (int y = 0; y < frame.size.height; ++y) {
        const std::uint32_t* row = frame.row(y);
        const std::uint32_t* above = y == 0 ? beforeTheTop.data() : frame.row(y - 1);
        deflater.addByte(filterByRowAbove);
        for (int x = 0, end = 0; x < width; x = end) {
            end = firstMismatch(row, above, x, width);
            if (end == x) {
                while (end < width && row[end] == row[x] && above[end] == above[x]) {
                    ++end;
                }
            }
            deflater.addRun(differenceOf(row[x], above[x], transparent), end - x);
        }
    }
    return deflater.finish();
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
    appendSection(file, "IDAT", deflatedRows(frame, transparent));
    appendSection(file, "IEND", "");
    return file;
}

}  // namespace reel
