#pragma once

#include <filesystem>
#include <map>

#include "settings/value.h"
#include "support/digest.h"

namespace reel {

/// A file that a scene names, as it was when the scene was read. Its digest goes into the cache's keys, so
/// no other bytes may ever be used in its name.
struct NamedFile {
    std::filesystem::path path;
    Place place;
    Digest digest;
    std::uint64_t size = 0;

    /// The bytes that `digest` stands for, read anew. Throws InputError if the file now holds others.
    std::string read() const;
    /// As `read`, decoded as text.
    std::shared_ptr<const Source> readText() const;
    [[noreturn]] void refuseAsChanged() const;
};

/// A file's name as someone wrote it. Which file that is may change while the program runs.
struct WrittenPath {
    std::filesystem::path folder;
    std::string text;

    /// Where the file is now, or else where it was looked for.
    std::filesystem::path locate() const;
    auto operator<=>(const WrittenPath&) const = default;
};

/// Throws InputError if the value is no file's name.
WrittenPath readWrittenPath(const Value& value, std::string_view what);

/// The `stampOf` each of some files.
using Stamps = std::map<WrittenPath, Digest>;

/// Finds the files that a scene names, and hashes each once.
class NamedFiles {
public:
    /// Throws InputError unless it is an ordinary file that can be read.
    NamedFile find(const Value& value, std::string_view what);
    /// Of every file that was asked for, even a missing one, from before it was read.
    const Stamps& stamps() const { return stamps_; }

private:
    std::map<WrittenPath, NamedFile> found_;
    Stamps stamps_;
};

}  // namespace reel
