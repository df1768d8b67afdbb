#include "codecs/gif/gif_syntax.h"

#include <algorithm>
#include <bit>

#include "codecs/bytes.h"

namespace reel::gif {
namespace {

std::string tableOf(const Palette& palette, int bits) {
    std::string table;
    for (std::size_t i = 0; i < std::size_t{1} << bits; ++i) {
        appendBigEndian(table, i < palette.size() ? palette[i].hex() : 0, 3);
    }
    return table;
}

}  // namespace

int bitsForIndex(std::size_t largest) {
    return std::max(2, static_cast<int>(std::bit_width(largest)));
}

std::string fileHeader(const GifSettings& settings) {
    constexpr unsigned globalTableOfFullColours = 0xF0;
    const int bits = bitsForIndex(settings.palette.size());
    std::string header = "GIF89a";
    appendLittleEndian(header, settings.size.width, 2);
    appendLittleEndian(header, settings.size.height, 2);
    header += static_cast<char>(globalTableOfFullColours | (bits - 1));
    header += static_cast<char>(settings.transparent ? settings.palette.size() : 0);  // The background.
    header += '\0';                                                                   // Square pixels.
    return header + tableOf(settings.palette, bits);
}

std::string loopBlock(int repeats) {
    std::string block = "\x21\xFF\x0BNETSCAPE2.0\x03\x01";
    appendLittleEndian(block, repeats, 2);
    return block + '\0';
}

std::string frame(PixelRect area, Disposal disposal, std::optional<int> transparentIndex, int indexBits,
                  const Palette& local, std::string_view codes) {
    std::string bytes = "\x21\xF9\x04";
    bytes += transparentIndex ? '\1' : '\0';
    setDisposal(bytes, disposal);
    appendLittleEndian(bytes, 0, 2);
    appendLittleEndian(bytes, transparentIndex.value_or(0), 2);

    bytes += ',';
    for (const int field : {area.x, area.y, area.width, area.height}) {
        appendLittleEndian(bytes, field, 2);
    }
    constexpr unsigned localTable = 0x80;
    bytes += local.empty() ? std::string(1, '\0')
                           : static_cast<char>(localTable | (indexBits - 1)) + tableOf(local, indexBits);
    bytes += static_cast<char>(indexBits);
    while (!codes.empty()) {
        const std::string_view block = codes.substr(0, 255);
        bytes += static_cast<char>(block.size());
        bytes += block;
        codes.remove_prefix(block.size());
    }
    return bytes + '\0';
}

void setDisposal(std::string& frame, Disposal disposal) {
    frame[3] = static_cast<char>((frame[3] & 1) | static_cast<int>(disposal) << 2);
}

void setDelay(std::string& frame, int centiseconds) {
    frame[4] = static_cast<char>(centiseconds);
    frame[5] = static_cast<char>(centiseconds >> 8);
}

}  // namespace reel::gif
