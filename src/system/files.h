#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "support/digest.h"

namespace reel {

class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    ~Descriptor() { close(); }
    Descriptor(Descriptor&& other) noexcept;
    Descriptor& operator=(Descriptor&& other) noexcept;

    int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }
    /// False if the system reports a write that failed late.
    bool close();

private:
    int number_;
};

/// Throws OutputError with the system's words for errno.
[[noreturn]] void throwSystemError();

/// At most `most` bytes from the start; empty if the file cannot be read.
std::optional<std::string> readFile(const std::filesystem::path& file, std::size_t most = std::string::npos);
/// Throws OutputError.
void writeFile(const std::filesystem::path& file, std::string_view bytes);
/// Empty if it is no regular file that can be read.
std::optional<Digest> digestOfFile(const std::filesystem::path& file);

}  // namespace reel
