#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace reel {

/// A 128-bit hash, wide enough to stand for its content.
struct Digest {
    std::uint64_t high = 0;
    std::uint64_t low = 0;

    static Digest of(std::string_view bytes);
    std::string hex() const;
    auto operator<=>(const Digest&) const = default;
};

/// For unordered containers.
struct DigestHash {
    std::size_t operator()(const Digest& digest) const { return digest.low; }
};

/// Hashes a sequence of values so that different sequences never read the same.
class Hasher {
public:
    template <class... Values>
    Hasher& add(const Values&... values) {
        (addOne(values), ...);
        return *this;
    }
    Digest digest() const { return Digest::of(bytes_); }

private:
    template <class T>
    void addOne(const T& value) {
        if constexpr (std::is_convertible_v<T, std::string_view>) {
            const std::string_view text = value;
            addOne(text.size());
            bytes_ += text;
        } else {
            static_assert(std::is_floating_point_v<T> || std::has_unique_object_representations_v<T>,
                          "padding would make equal values hash differently");
            bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
        }
    }

    std::string bytes_;
};

}  // namespace reel
