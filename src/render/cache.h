#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "support/digest.h"
#include "system/files.h"
#include "system/modules.h"

namespace reel {

/// Finished work, kept between runs under a hash of all that went into it. Threads and processes may
/// share it: an entry appears in one step and carries a checksum, and a bad one counts as missing.
///
/// Which libraries will be loaded on demand is not known when a key is made. So an entry names a list, itself
/// in the cache, of those that its run had relied on by then, and counts as missing if any of them has
/// changed.
class Cache {
public:
    /// One that keeps nothing.
    Cache() = default;
    Cache(std::filesystem::path folder, std::uint64_t mostBytes);
    ~Cache();
    Cache(const Cache&) = delete;
    Cache& operator=(const Cache&) = delete;

    /// $XDG_CACHE_HOME/puzzlereel or ~/.cache/puzzlereel; empty if neither variable is set.
    static std::filesystem::path usualFolder();

    bool isOn() const { return !folder_.empty(); }
    std::optional<std::string> find(const Digest& key) const;
    void store(const Digest& key, std::string_view bytes);
    std::string findOrMake(const Digest& key, const std::function<std::string()>& make);
    /// For what is too large to hold in memory: a file is kept as a row of entries. `findFile` writes it
    /// to `file`, and may throw OutputError.
    bool findFile(const Digest& key, const std::filesystem::path& file) const;
    void storeFile(const Digest& key, CheckedFile& file);

    /// Why something could not be stored; empty if all could. It costs time, not results.
    std::string trouble() const;

private:
    std::filesystem::path fileOf(const Digest& key) const;
    /// The name of an entry's list and then its bytes, if they are whole. It becomes the latest used.
    std::optional<std::string> read(const Digest& key) const;
    /// Throws OutputError.
    void write(const Digest& key, std::string_view list, std::string_view bytes) const;
    /// Whether the libraries in that list are as they were. If so, this run now relies on them too.
    bool relyOn(const std::string& list) const;
    /// Stores the list of the libraries that this run relies on, and returns its name. Throws OutputError.
    std::string storeLibraries() const;
    /// Drops the entries that were used longest ago until the rest fit.
    void trim();

    std::filesystem::path folder_;
    std::uint64_t mostBytes_ = 0;
    /// Of the program, its linked libraries and the fonts: any of them may change what a key stands for.
    Digest build_;
    std::atomic<std::uint64_t> storedSinceTrim_ = 0;
    mutable std::mutex mutex_;
    std::string trouble_;
    /// The verdict on each list that has been met, and the libraries of those that hold.
    mutable std::map<std::string, bool> lists_;
    mutable Libraries reliedOn_;
};

}  // namespace reel
