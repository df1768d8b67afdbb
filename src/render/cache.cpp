#include "render/cache.h"

#include <algorithm>
#include <sstream>
#include <vector>

#include "paint/fonts.h"
#include "support/failure.h"
#include "system/process.h"
#include "system/temporary.h"

namespace reel {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t hexLength = 32;
constexpr std::size_t pieceSize = std::size_t{4} << 20U;

/// Covers the name too, so that an entry under another's name is damaged as well.
std::string checksumOf(const fs::path& file, std::string_view list, std::string_view bytes) {
    return Hasher().add(file.filename().native(), list, Digest::of(bytes)).digest().hex();
}

/// Makes it the latest used. False if it is not there, or may not be changed.
bool touch(const fs::path& file) {
    std::error_code failure;
    fs::last_write_time(file, fs::file_time_type::clock::now(), failure);
    return !failure;
}

std::string nameOfList(const Libraries& libraries) {
    Hasher hasher;
    for (const auto& [file, edition] : libraries) {
        hasher.add(file, edition);
    }
    return hasher.digest().hex();
}

/// The name of the list of no libraries, which need not be stored.
const std::string noLibraries(hexLength, '0');

}  // namespace

Cache::Cache(fs::path folder, std::uint64_t mostBytes) : mostBytes_(mostBytes) {
    // Once: what is running stays the same, whatever replaces its files.
    static const std::optional<Digest> program = programDigest();
    if (folder.empty() || !program) {
        trouble_ = folder.empty() ? "neither XDG_CACHE_HOME nor HOME is set"
                                  : "the program cannot read its own file";
        return;
    }
    folder_ = std::move(folder);
    build_ = Hasher().add(*program, installedFontsDigest()).digest();
}

Cache::~Cache() {
    if (storedSinceTrim_ > 0) {
        trim();
    }
}

fs::path Cache::usualFolder() {
    if (const fs::path chosen = environment("XDG_CACHE_HOME"); !chosen.empty()) {
        return chosen / "puzzlereel";
    }
    const fs::path home = environment("HOME");
    return home.empty() ? home : home / ".cache/puzzlereel";
}

fs::path Cache::fileOf(const Digest& key) const {
    return folder_ / Hasher().add(build_, key).digest().hex();
}

std::optional<std::string> Cache::read(const Digest& key) const {
    const fs::path file = fileOf(key);
    std::optional<std::string> entry = readFile(file);
    if (!entry || entry->size() < 2 * hexLength) {
        return std::nullopt;
    }
    const std::string_view whole = *entry;
    if (!whole.starts_with(
            checksumOf(file, whole.substr(hexLength, hexLength), whole.substr(2 * hexLength)))) {
        return std::nullopt;
    }
    touch(file);
    entry->erase(0, hexLength);
    return entry;
}

void Cache::write(const Digest& key, std::string_view list, std::string_view bytes) const {
    const fs::path file = fileOf(key);
    Temporary temporary(folder_, Temporary::Kind::file);
    FileWriter writer(temporary.path());
    writer.write(checksumOf(file, list, bytes).append(list));
    writer.write(bytes);
    writer.finish();
    temporary.publish(file);
}

bool Cache::relyOn(const std::string& list) const {
    if (list == noLibraries) {
        return true;
    }
    const std::scoped_lock lock(mutex_);
    if (const auto known = lists_.find(list); known != lists_.end()) {
        touch(fileOf(Digest::of(list)));
        return known->second;
    }
    const std::optional<std::string> entry = read(Digest::of(list));
    Libraries now;
    std::istringstream files(entry ? entry->substr(hexLength) : "");
    for (std::string file; std::getline(files, file, '\0');) {
        now[file] = editionOfLibrary(file);
    }
    const bool holds = lists_[list] = nameOfList(now) == list;
    if (holds) {
        reliedOn_.merge(now);
    }
    return holds;
}

std::string Cache::storeLibraries() const {
    Libraries libraries = librariesLoadedOnDemand();
    const std::scoped_lock lock(mutex_);
    libraries.insert(reliedOn_.begin(), reliedOn_.end());
    if (libraries.empty()) {
        return noLibraries;
    }
    std::string list = nameOfList(libraries);
    if (!lists_[list] || !touch(fileOf(Digest::of(list)))) {
        std::string files;
        for (const auto& [file, edition] : libraries) {
            files += file + '\0';
        }
        write(Digest::of(list), noLibraries, files);
        lists_[list] = true;
    }
    return list;
}

std::optional<std::string> Cache::find(const Digest& key) const {
    std::optional<std::string> entry = isOn() ? read(key) : std::nullopt;
    if (!entry || !relyOn(entry->substr(0, hexLength))) {
        return std::nullopt;
    }
    entry->erase(0, hexLength);
    return entry;
}

void Cache::store(const Digest& key, std::string_view bytes) {
    if (!isOn()) {
        return;
    }
    try {
        write(key, storeLibraries(), bytes);
    } catch (const OutputError& error) {
        const std::scoped_lock lock(mutex_);
        trouble_ = folder_.string() + ": " + error.what();
        return;
    }
    storedSinceTrim_ += bytes.size() + 2 * hexLength;
    if (storedSinceTrim_ > mostBytes_ / 8) {
        trim();
    }
}

std::string Cache::findOrMake(const Digest& key, const std::function<std::string()>& make) {
    if (std::optional<std::string> found = find(key)) {
        return std::move(*found);
    }
    std::string made = make();
    store(key, made);
    return made;
}

bool Cache::findFile(const Digest& key, const fs::path& file) const {
    FileWriter writer(file);
    for (std::uint64_t index = 0;; ++index) {
        const std::optional<std::string> piece = find(Hasher().add(key, index).digest());
        if (!piece) {
            return false;
        }
        writer.write(*piece);
        if (piece->size() < pieceSize) {
            writer.finish();
            return true;
        }
    }
}

void Cache::storeFile(const Digest& key, CheckedFile& file) {
    // A larger one would only push out all else, and then its own beginning.
    if (!isOn() || file.size() > mostBytes_ / 2) {
        return;
    }
    for (std::uint64_t start = 0; start <= file.size(); start += pieceSize) {
        store(Hasher().add(key, start / pieceSize).digest(), file.read(start, pieceSize));
    }
}

std::string Cache::trouble() const {
    const std::scoped_lock lock(mutex_);
    return trouble_;
}

void Cache::trim() {
    const std::scoped_lock lock(mutex_);
    storedSinceTrim_ = 0;
    sweepTemporaries(folder_);
    /// A file in the cache.
    struct Held {
        fs::file_time_type used;
        std::uint64_t bytes = 0;
        fs::path file;
    };
    std::vector<Held> entries;
    std::error_code gone;
    for (fs::directory_iterator entry(folder_, gone); entry != fs::directory_iterator();
         entry.increment(gone)) {
        const std::string name = entry->path().filename();
        const std::uint64_t bytes = entry->file_size(gone);
        if (!gone && name.size() == hexLength &&
            name.find_first_not_of("0123456789abcdef") == std::string::npos) {
            constexpr std::uint64_t diskBlock = 4096;
            entries.push_back({entry->last_write_time(gone), std::max(bytes, diskBlock), entry->path()});
        }
    }
    std::ranges::sort(entries, std::greater{}, &Held::used);
    std::uint64_t kept = 0;
    for (const Held& entry : entries) {
        kept += entry.bytes;
        if (kept > mostBytes_) {
            fs::remove(entry.file, gone);
        }
    }
}

}  // namespace reel
