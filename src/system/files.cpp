#include "system/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <functional>
#include <system_error>
#include <utility>

#include "support/failure.h"

namespace reel {
namespace {

constexpr std::size_t blockSize = std::size_t{1} << 16U;

/// Hands over a regular file in blocks, each full but the last, until `take` returns false.
bool readBlocks(const std::filesystem::path& file, const std::function<bool(std::string_view)>& take) {
    const Descriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat facts{};
    if (!input || fstat(input.get(), &facts) != 0 || !S_ISREG(facts.st_mode)) {
        return false;
    }
    std::string block(blockSize, '\0');
    for (std::size_t filled = 0;;) {
        throwIfStopped();
        const ssize_t count = read(input.get(), block.data() + filled, blockSize - filled);
        if (count < 0) {
            return false;
        }
        filled += count;
        if ((count == 0 || filled == blockSize) &&
            (!take({block.data(), std::exchange(filled, 0)}) || count == 0)) {
            return true;
        }
    }
}

}  // namespace

Descriptor::Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
}

bool Descriptor::close() {
    return number_ < 0 || ::close(std::exchange(number_, -1)) == 0;
}

void throwSystemError() {
    throw OutputError(std::generic_category().message(errno));
}

std::optional<std::string> readFile(const std::filesystem::path& file, std::size_t most) {
    std::string bytes;
    const bool whole = readBlocks(file, [&](std::string_view block) {
        bytes += block.substr(0, most - bytes.size());
        return bytes.size() < most;
    });
    return whole ? std::optional(std::move(bytes)) : std::nullopt;
}

void writeFile(const std::filesystem::path& file, std::string_view bytes) {
    Descriptor output(open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (!output) {
        throwSystemError();
    }
    while (!bytes.empty()) {
        const ssize_t count = write(output.get(), bytes.data(), bytes.size());
        if (count < 0) {
            throwSystemError();
        }
        bytes.remove_prefix(count);
    }
    if (!output.close()) {
        throwSystemError();
    }
}

std::optional<Digest> digestOfFile(const std::filesystem::path& file) {
    Hasher hasher;
    const bool whole = readBlocks(file, [&](std::string_view block) {
        hasher.add(Digest::of(block));
        return true;
    });
    return whole ? std::optional(hasher.digest()) : std::nullopt;
}

}  // namespace reel
