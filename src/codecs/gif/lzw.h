#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace reel {

/// A pixel that may be written as either of two indices; they are equal if it has no choice.
struct PixelChoice {
    std::uint8_t preferred = 0;
    std::uint8_t other = 0;
};

/// GIF's LZW, using the pixels' choices to make each match as long as it can be.
class LzwPacker {
public:
    std::string pack(std::span<const PixelChoice> pixels, int indexBits);

private:
    /// A run of pixels that the table has a code for.
    struct Match {
        std::uint32_t code = 0;
        std::uint32_t end = 0;  ///< The position after its last pixel.
    };
    /// What becomes of a table that has used all its codes.
    enum class WhenFull { clear, keep };

    std::string packWith(WhenFull whenFull, std::size_t sizeToBeat);
    Match pastRun(Match start) const;
    Match longestFrom(Match start);
    void learn(std::uint32_t code, std::uint8_t index);
    Match longestAfter(Match previous, std::uint8_t first, bool learning);
    std::size_t slotOf(std::uint32_t code, std::uint8_t index) const { return index * tableSize + code; }
    void forget();

    static constexpr std::size_t tableSize = 4096;
    std::span<const PixelChoice> pixels_;
    int indexBits_ = 0;
    std::uint32_t nextCode_ = 0;
    bool filled_ = false;
    std::vector<std::uint16_t> longer_;  ///< By slotOf: the code for one more index, or 0.
    std::vector<std::size_t> usedSlots_;
    /// For each index, the codes for two of it in a row, three, and so on.
    std::vector<std::vector<std::uint16_t>> runs_;
    std::vector<Match> branches_ = std::vector<Match>(tableSize);
};

}  // namespace reel
