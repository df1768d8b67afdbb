#include "settings/named_file.h"

#include <fmt/format.h>

#include "settings/printed.h"
#include "settings/readers.h"
#include "support/problems.h"
#include "system/files.h"

namespace reel {

std::string NamedFile::read() const {
    constexpr std::uint64_t mostBytes = 1'000'000'000;
    if (size > mostBytes) {
        throw InputError(place, fmt::format("`{}` is over 1 GB", path.filename().string()),
                         "check that this is the right file");
    }
    try {
        return CheckedFile(path, digest).read(0, std::string::npos);
    } catch (const FileChanged&) {
        refuseAsChanged();
    }
}

std::shared_ptr<const Source> NamedFile::readText() const {
    if (size > mostTextBytes) {
        throw InputError(place, fmt::format("`{}` is over 1 MB, the limit for a file of text", path.string()),
                         "check that this is the right file, or split it");
    }
    return decodeSource(path, read(), path.parent_path());
}

void NamedFile::refuseAsChanged() const {
    throw InputError(place, fmt::format("`{}` changed while it was being used", path.filename().string()),
                     "run the command again once it is saved");
}

NamedFile NamedFiles::find(const Value& value, std::string_view what) {
    const WrittenPath written = readWrittenPath(value, what);
    if (!found_.contains(written)) {
        stamps_.try_emplace(written, stampOf(written.locate()));
        NamedFile file{readFilePath(value, what), value.place};
        const std::optional<Digest> digest = digestOfFile(file.path);
        std::error_code gone;
        file.size = std::filesystem::file_size(file.path, gone);
        if (!digest || gone) {
            throw InputError(value.place, fmt::format("`{}` cannot be read", written.text),
                             "check the file, and the disk that it is on");
        }
        file.digest = *digest;
        found_.emplace(written, std::move(file));
    }
    NamedFile file = found_.at(written);
    file.place = value.place;
    return file;
}

}  // namespace reel
