#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace reel {

inline void appendLittleEndian(std::string& bytes, std::uint64_t value, int width) {
    for (int i = 0; i < width; ++i) {
        bytes += static_cast<char>(value >> (8 * i));
    }
}

inline void appendBigEndian(std::string& bytes, std::uint64_t value, int width) {
    for (int i = width - 1; i >= 0; --i) {
        bytes += static_cast<char>(value >> (8 * i));
    }
}

inline std::uint64_t readBigEndian(std::string_view field) {
    std::uint64_t value = 0;
    for (const char byte : field) {
        value = value << 8U | static_cast<std::uint8_t>(byte);
    }
    return value;
}

inline std::uint64_t readLittleEndian(std::string_view field) {
    std::uint64_t value = 0;
    for (std::size_t i = field.size(); i > 0; --i) {
        value = value << 8U | static_cast<std::uint8_t>(field[i - 1]);
    }
    return value;
}

inline std::string bytesAt(const std::uint8_t* data, std::size_t size) {
    return size == 0 ? std::string() : std::string(reinterpret_cast<const char*>(data), size);
}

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
