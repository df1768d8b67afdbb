#include "codecs/still/run_deflater.h"

#include <algorithm>
#include <array>
#include <bit>
#include <queue>

#include "codecs/bytes.h"

// The format is that of RFC 1950 and RFC 1951.
namespace reel {
namespace {

constexpr int symbolCount = 286;
constexpr int endOfBlock = 256;
constexpr int shortestRepeat = 3;
constexpr int longestRepeat = 258;
constexpr int longestCode = 15;
constexpr std::uint64_t checksumModulus = 65521;

template <class T>
using BySymbol = std::array<T, symbolCount>;

/// Huffman's code lengths, for two or more used symbols. Counts below `floor` are raised to it.
BySymbol<int> codeLengths(const BySymbol<std::uint64_t>& counts, std::uint64_t floor) {
    using Tree = std::pair<std::uint64_t, int>;
    std::priority_queue<Tree, std::vector<Tree>, std::greater<>> trees;
    for (int symbol = 0; symbol < symbolCount; ++symbol) {
        if (counts[symbol] > 0) {
            trees.emplace(std::max(counts[symbol], floor), symbol);
        }
    }
    std::array<int, std::size_t{2} * symbolCount> parents{};
    for (int parent = symbolCount; trees.size() > 1; ++parent) {
        std::uint64_t weight = 0;
        for (int child = 0; child < 2; ++child, trees.pop()) {
            weight += trees.top().first;
            parents[trees.top().second] = parent;
        }
        trees.emplace(weight, parent);
    }
    BySymbol<int> lengths{};
    for (int symbol = 0; symbol < symbolCount; ++symbol) {
        for (int node = symbol; parents[node] != 0; node = parents[node]) {
            ++lengths[symbol];
        }
    }
    return std::ranges::max(lengths) <= longestCode ? lengths : codeLengths(counts, 2 * floor);
}

/// Huffman codes alone are packed from their high end.
std::uint32_t reversed(std::uint32_t code, int width) {
    std::uint32_t result = 0;
    for (int i = 0; i < width; ++i, code >>= 1U) {
        result = result << 1U | (code & 1U);
    }
    return result;
}

BySymbol<std::uint32_t> canonicalCodes(const BySymbol<int>& lengths) {
    BySymbol<std::uint32_t> codes{};
    std::uint32_t next = 0;
    for (int length = 1; length <= longestCode; ++length, next *= 2) {
        for (int symbol = 0; symbol < symbolCount; ++symbol) {
            if (lengths[symbol] == length) {
                codes[symbol] = reversed(next++, length);
            }
        }
    }
    return codes;
}

void putBlockHeader(LowBitsFirst& bits, const BySymbol<int>& lengths, int distance) {
    constexpr int distanceCount = 4;
    bits.put(0b101, 3);  // The last block, with codes of its own.
    bits.put(symbolCount - 257, 5);
    bits.put(distanceCount - 1, 5);
    // The lengths are themselves coded: four bits for each of 0..15, and none for the three run symbols.
    bits.put(19 - 4, 4);
    for (int i = 0; i < 19; ++i) {
        bits.put(i < 3 ? 0 : 4, 3);
    }
    for (const int length : lengths) {
        bits.put(reversed(length, 4), 4);
    }
    // The only distance is the bit 1; distance 1 takes the bit 0, as a code must be complete.
    for (int i = 1; i <= distanceCount; ++i) {
        bits.put(reversed(i == 1 || i == distance ? 1 : 0, 4), 4);
    }
}

}  // namespace

void RunDeflater::addByte(std::uint8_t byte) {
    tokens_.push_back({byte});
    addToChecksum(byte);
}

void RunDeflater::addRun(std::uint32_t pixel, int count) {
    const auto byteAt = [&](int i) { return static_cast<std::uint8_t>(pixel >> (8 * i)); };
    for (int i = 0; i < pixelSize_; ++i) {
        addByte(byteAt(i));
    }
    int left = (count - 1) * pixelSize_;
    if (pixel == 0) {
        sumOfSums_ += sum_ * left;
    }
    for (int repeat = 1; pixel != 0 && repeat < count; ++repeat) {
        for (int i = 0; i < pixelSize_; ++i) {
            addToChecksum(byteAt(i));
        }
    }
    sum_ %= checksumModulus;
    sumOfSums_ %= checksumModulus;
    while (left > 0) {
        const int length = left <= longestRepeat ? left : std::min(longestRepeat, left - shortestRepeat);
        tokens_.push_back(repeatOf(length));
        left -= length;
    }
}

void RunDeflater::addToChecksum(std::uint8_t byte) {
    sum_ += byte;
    sumOfSums_ += sum_;
}

RunDeflater::Token RunDeflater::repeatOf(unsigned length) {
    if (length == longestRepeat) {
        return {symbolCount - 1};
    }
    const unsigned excess = length - shortestRepeat;
    const int extraBits = std::max(static_cast<int>(std::bit_width(excess)) - 3, 0);
    return {static_cast<std::uint16_t>(endOfBlock + 1 + 4 * extraBits + (excess >> extraBits)),
            static_cast<std::uint8_t>(excess % (1U << extraBits)), static_cast<std::uint8_t>(extraBits)};
}

std::string RunDeflater::finish() const {
    BySymbol<std::uint64_t> counts{1};
    counts[endOfBlock] = 1;
    for (const Token token : tokens_) {
        ++counts[token.symbol];
    }
    const BySymbol<int> lengths = codeLengths(counts, 1);
    const BySymbol<std::uint32_t> codes = canonicalCodes(lengths);

    LowBitsFirst bits;
    bits.put(0x0178, 16);  // zlib's header.
    putBlockHeader(bits, lengths, pixelSize_);
    for (const Token token : tokens_) {
        bits.put(codes[token.symbol], lengths[token.symbol]);
        if (token.symbol > endOfBlock) {
            bits.put(token.extra | 1U << token.extraBits, token.extraBits + 1);
        }
    }
    bits.put(codes[endOfBlock], lengths[endOfBlock]);
    std::string stream = bits.finish();
    appendBigEndian(stream, sumOfSums_ % checksumModulus, 2);
    appendBigEndian(stream, sum_ % checksumModulus, 2);
    return stream;
}

}  // namespace reel
