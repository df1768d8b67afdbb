#include "codecs/gif/lzw.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "codecs/bytes.h"

namespace reel {

std::string LzwPacker::pack(std::span<const PixelChoice> pixels, int indexBits) {
    pixels_ = pixels;
    indexBits_ = indexBits;
    longer_.resize(std::max(longer_.size(), tableSize << indexBits));
    runs_.resize(std::size_t{1} << indexBits);
    filled_ = false;
    std::string cleared = packWith(WhenFull::clear, SIZE_MAX);
    if (!filled_) {
        return cleared;
    }
    // A full table goes on serving a picture that repeats itself, and fails one that does not.
    std::string kept = packWith(WhenFull::keep, cleared.size());
    return kept.size() < cleared.size() ? kept : cleared;
}

std::string LzwPacker::packWith(WhenFull whenFull, std::size_t sizeToBeat) {
    const std::uint32_t clearCode = 1U << indexBits_;
    LowBitsFirst writer;
    // A code is as wide as the largest that the decoder could meet at that point.
    const auto put = [&](std::uint32_t code, std::uint32_t largest) {
        writer.put(code, static_cast<int>(std::bit_width(std::min<std::uint32_t>(largest, tableSize - 1))));
    };
    put(clearCode, clearCode);
    forget();
    bool fresh = true;
    for (Match match; match.end < pixels_.size() && writer.size() <= sizeToBeat;) {
        if (nextCode_ == tableSize) {
            filled_ = true;
            if (whenFull == WhenFull::clear) {
                put(clearCode, nextCode_);
                forget();
                fresh = true;
            }
        }
        const bool learning = !fresh && nextCode_ < tableSize;
        const PixelChoice pixel = pixels_[match.end];
        std::uint8_t first = pixel.preferred;
        Match best = longestAfter(match, first, learning);
        if (pixel.other != first) {
            if (const Match rival = longestAfter(match, pixel.other, learning); rival.end > best.end) {
                best = rival;
                first = pixel.other;
            }
        }
        if (learning) {
            learn(match.code, first);
        }
        put(best.code, nextCode_ - 1);
        match = best;
        fresh = false;
    }
    put(clearCode + 1, nextCode_);
    return writer.finish();
}

/// The table's next entry is the previous match and the first index of this one, which may already use it.
LzwPacker::Match LzwPacker::longestAfter(Match previous, std::uint8_t first, bool learning) {
    const Match start = pastRun({first, previous.end + 1});
    if (!learning) {
        return longestFrom(start);
    }
    std::uint16_t& entry = longer_[slotOf(previous.code, first)];
    entry = nextCode_;
    const Match match = longestFrom(start);
    entry = 0;
    return match;
}

/// Most of a large frame is stretches of one pixel. This leaps along one, and leaves its end to the search.
LzwPacker::Match LzwPacker::pastRun(Match start) const {
    constexpr std::size_t margin = 8;
    constexpr std::size_t stride = 8;
    const std::vector<std::uint16_t>& codes = runs_[start.code];
    const std::size_t most = std::min(codes.size() + margin, pixels_.size() - start.end);
    const PixelChoice* next = pixels_.data() + start.end;
    std::size_t same = 0;
    while (same + stride <= most && std::memcmp(next + same, next + same - 1, stride * sizeof *next) == 0) {
        same += stride;
    }
    if (same <= margin) {
        return start;
    }
    return {codes[same - margin - 1], static_cast<std::uint32_t>(start.end + same - margin)};
}

LzwPacker::Match LzwPacker::longestFrom(Match start) {
    Match best = start;
    Match* const bottom = branches_.data();
    Match* top = bottom;
    *top++ = start;
    while (top != bottom) {
        Match match = *--top;
        for (; match.end < pixels_.size(); ++match.end) {
            const PixelChoice pixel = pixels_[match.end];
            const std::uint32_t preferred = longer_[slotOf(match.code, pixel.preferred)];
            const std::uint32_t other = longer_[slotOf(match.code, pixel.other)];
            if (preferred == 0) {
                if (other == 0) {
                    break;
                }
                match.code = other;
                continue;
            }
            if (other != 0 && other != preferred) {
                *top++ = {other, match.end + 1};
            }
            match.code = preferred;
        }
        if (match.end > best.end) {
            best = match;
        }
    }
    return best;
}

void LzwPacker::learn(std::uint32_t code, std::uint8_t index) {
    std::vector<std::uint16_t>& run = runs_[index];
    if (code == (run.empty() ? index : run.back())) {
        run.push_back(nextCode_);
    }
    usedSlots_.push_back(slotOf(code, index));
    longer_[usedSlots_.back()] = nextCode_++;
}

void LzwPacker::forget() {
    for (std::vector<std::uint16_t>& run : runs_) {
        run.clear();
    }
    for (const std::size_t slot : usedSlots_) {
        longer_[slot] = 0;
    }
    usedSlots_.clear();
    nextCode_ = (1U << indexBits_) + 2;
}

}  // namespace reel
