#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace reel {

/// Writes a zlib stream from runs of equal pixels. Being told the runs, it costs by the run, where a general
/// compressor costs by the byte.
class RunDeflater {
public:
    /// A pixel has three or four bytes.
    explicit RunDeflater(int pixelSize) : pixelSize_(pixelSize) {}

    void addByte(std::uint8_t byte);
    /// The pixel's lowest byte comes first.
    void addRun(std::uint32_t pixel, int count);
    std::string finish() const;

private:
    /// A literal byte or a repeat, before it has its code.
    struct Token {
        std::uint16_t symbol = 0;
        std::uint8_t extra = 0;
        std::uint8_t extraBits = 0;
    };

    static Token repeatOf(unsigned length);
    void addToChecksum(std::uint8_t byte);

    int pixelSize_;
    std::vector<Token> tokens_;
    std::uint64_t sum_ = 1;
    std::uint64_t sumOfSums_ = 0;
};

}  // namespace reel
