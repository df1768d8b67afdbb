#include "system/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <functional>
#include <system_error>
#include <utility>

#include "support/failure.h"
#include "system/platform.h"

namespace reel {
namespace {

constexpr std::size_t blockSize = std::size_t{1} << 16U;

/// Refuses folders, and pipes and devices, which might never end.
Descriptor openRegular(const std::filesystem::path& file) {
    Descriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat facts{};
    return input && fstat(input.get(), &facts) == 0 && S_ISREG(facts.st_mode) ? std::move(input)
                                                                              : Descriptor();
}

/// Every block is full but the last.
bool readBlock(const Descriptor& input, std::size_t index, std::string& block) {
    throwIfStopped();
    block.resize(blockSize);
    std::size_t filled = 0;
    while (filled < blockSize) {
        const ssize_t count = pread(input.get(), block.data() + filled, blockSize - filled,
                                    static_cast<off_t>(index * blockSize + filled));
        if (count < 0) {
            return false;
        }
        if (count == 0) {
            break;
        }
        filled += count;
    }
    block.resize(filled);
    return true;
}

/// Hands over the blocks in order, until `take` returns false.
bool readBlocks(const Descriptor& input, const std::function<bool(std::string_view)>& take) {
    std::string block;
    for (std::size_t index = 0; readBlock(input, index, block); ++index) {
        if (!take(block) || block.size() < blockSize) {
            return true;
        }
    }
    return false;
}

void writeAll(const Descriptor& output, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(output.get(), bytes.data(), bytes.size());
        if (count < 0) {
            throwSystemError();
        }
        bytes.remove_prefix(count);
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
    const bool whole = readBlocks(openRegular(file), [&](std::string_view block) {
        bytes += block.substr(0, most - bytes.size());
        return bytes.size() < most;
    });
    return whole ? std::optional(std::move(bytes)) : std::nullopt;
}

std::string readPart(const std::filesystem::path& file, std::uint64_t offset, std::size_t count) {
    std::string bytes(count, '\0');
    const ssize_t filled = pread(openRegular(file).get(), bytes.data(), count, static_cast<off_t>(offset));
    bytes.resize(std::max<ssize_t>(filled, 0));
    return bytes;
}

bool isReadable(const std::filesystem::path& file) {
    return access(file.c_str(), R_OK) == 0;
}

FileWriter::FileWriter(const std::filesystem::path& file)
    : output_(open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)) {
    if (!output_) {
        throwSystemError();
    }
}

void FileWriter::write(std::string_view bytes) {
    writeAll(output_, bytes);
}

void FileWriter::finish() {
    if (!output_.close()) {
        throwSystemError();
    }
}

void writeFile(const std::filesystem::path& file, std::string_view bytes) {
    FileWriter writer(file);
    writer.write(bytes);
    writer.finish();
}

void overwritePart(const std::filesystem::path& file, std::uint64_t offset, std::string_view bytes) {
    Descriptor output(open(file.c_str(), O_WRONLY | O_CLOEXEC));
    if (!output || lseek(output.get(), static_cast<off_t>(offset), SEEK_SET) < 0) {
        throwSystemError();
    }
    writeAll(output, bytes);
    if (!output.close()) {
        throwSystemError();
    }
}

std::optional<Digest> digestOfFile(const std::filesystem::path& file) {
    Hasher hasher;
    const bool whole = readBlocks(openRegular(file), [&](std::string_view block) {
        hasher.add(Digest::of(block));
        return true;
    });
    return whole ? std::optional(hasher.digest()) : std::nullopt;
}

Digest stampOf(const std::filesystem::path& file) {
    struct stat facts{};
    if (stat(file.c_str(), &facts) != 0) {
        return {};
    }
    const timespec changed = changeTimeOf(facts);
    return Hasher().add(facts.st_ino, facts.st_size, changed.tv_sec, changed.tv_nsec).digest();
}

Digest editionOf(const std::filesystem::path& file) {
    struct stat facts{};
    if (stat(file.c_str(), &facts) != 0) {
        return {};
    }
    const timespec written = writeTimeOf(facts);
    return Hasher().add(facts.st_size, written.tv_sec, written.tv_nsec).digest();
}

Descriptor lockFolder(const std::filesystem::path& folder) {
    Descriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    flock(lock.get(), LOCK_EX);
    return lock;
}

CheckedFile::CheckedFile(const std::filesystem::path& file, const Digest& digest)
    : file_(file), input_(openRegular(file)) {
    Hasher hasher;
    const bool whole = readBlocks(input_, [&](std::string_view block) {
        hasher.add(blockDigests_.emplace_back(Digest::of(block)));
        size_ += block.size();
        return true;
    });
    if (!whole || hasher.digest() != digest) {
        throw FileChanged(file_);
    }
}

std::string CheckedFile::read(std::uint64_t offset, std::size_t most) {
    const std::size_t count = std::min<std::uint64_t>(most, size_ - std::min(offset, size_));
    std::string bytes;
    bytes.reserve(count);
    while (bytes.size() < count) {
        const std::uint64_t at = offset + bytes.size();
        bytes += block(at / blockSize).substr(at % blockSize, count - bytes.size());
    }
    return bytes;
}

std::string_view CheckedFile::block(std::size_t index) {
    if (heldIndex_ != index) {
        heldIndex_.reset();
        if (!readBlock(input_, index, held_) || Digest::of(held_) != blockDigests_[index]) {
            throw FileChanged(file_);
        }
        heldIndex_ = index;
    }
    return held_;
}

}  // namespace reel
