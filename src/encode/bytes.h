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

}  // namespace reel
