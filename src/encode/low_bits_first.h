#pragma once

#include <cstdint>
#include <string>

namespace reel {

/// Packs bits into bytes from the low end, as GIF and deflate do.
class LowBitsFirst {
public:
    /// At most 24 bits at a time.
    void put(std::uint32_t value, int width) {
        waiting_ |= value << waitingBits_;
        for (waitingBits_ += width; waitingBits_ >= 8; waitingBits_ -= 8, waiting_ >>= 8U) {
            bytes_ += static_cast<char>(waiting_);
        }
    }
    std::size_t size() const { return bytes_.size(); }
    std::string finish() {
        put(0, 7);
        return std::move(bytes_);
    }

private:
    std::string bytes_;
    std::uint32_t waiting_ = 0;
    int waitingBits_ = 0;
};

}  // namespace reel
