#include <zlib.h>

#include <algorithm>
#include <cstring>

#include "codecs/bytes.h"
#include "codecs/gif/colour_matcher.h"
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
    appendBigEndian(file, crc32Of(std::string_view(file).substr(start)), 4);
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

/// As PNG numbers them.
enum class ColourType : char { rgb = 2, indexed = 3, rgba = 6 };

std::string fileOf(Size size, ColourType type, std::string_view palette, std::string_view rows) {
    std::string header;
    appendBigEndian(header, size.width, 4);
    appendBigEndian(header, size.height, 4);
    header += '\x08';
    header += static_cast<char>(type);
    header.append(3, '\0');

    std::string file = "\x89PNG\r\n\x1A\n";
    appendSection(file, "IHDR", header);
    if (!palette.empty()) {
        appendSection(file, "PLTE", palette);
    }
    appendSection(file, "IDAT", rows);
    appendSection(file, "IEND", "");
    return file;
}

}  // namespace

std::uint32_t crc32Of(std::string_view bytes) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

std::string encodePng(const Bitmap& frame, bool transparent) {
    return fileOf(frame.size, transparent ? ColourType::rgba : ColourType::rgb, "",
                  deflatedRows(frame, transparent));
}

std::string encodeIndexedPng(const Bitmap& drawing, std::span<const Colour> flats) {
    // A photo's measure gives more shades, which a picture that is looked at for long can afford.
    PaletteBuilder builder(PaletteBuilder::Subject::photo);
    for (const Colour flat : flats) {
        builder.addFlat(flat);
    }
    builder.addSample(drawing);
    const Palette palette = builder.build();
    std::string colours;
    for (const Colour colour : palette) {
        appendBigEndian(colours, colour.hex(), 3);
    }

    // Each row starts with a 0, for no filter.
    const std::size_t stride = drawing.size.width + 1;
    std::vector<std::uint8_t> rows(stride * drawing.size.height);
    ColourMatcher matcher(palette, false);
    for (int y = 0; y < drawing.size.height; ++y) {
        matcher.match(drawing.row(y), drawing.size.width, &rows[y * stride + 1]);
    }
    uLongf size = compressBound(rows.size());
    std::string deflated(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(deflated.data()), &size, rows.data(), rows.size()) != Z_OK) {
        throw std::bad_alloc();
    }
    return fileOf(drawing.size, ColourType::indexed, colours, std::string_view(deflated).substr(0, size));
}

}  // namespace reel
