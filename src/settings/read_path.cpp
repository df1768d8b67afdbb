#include <fmt/format.h>

#include <algorithm>

#include "settings/named_file.h"
#include "settings/readers.h"
#include "settings/refusals.h"
#include "support/characters.h"
#include "support/problems.h"
#include "support/spelling.h"
#include "system/files.h"
#include "system/process.h"

namespace reel {
namespace {

namespace fs = std::filesystem;

bool isThere(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

std::vector<std::string> namesIn(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        names.push_back(entry->path().filename().string());
    }
    std::ranges::sort(names);
    return names;
}

/// Sources are composed, but a name on disk may not be: macOS stores Hangul letter by letter.
fs::path spelledAsOnDisk(fs::path folder, const fs::path& written) {
    for (const fs::path& part : written) {
        if (isThere(folder / part)) {
            folder /= part;
            continue;
        }
        const std::vector<std::string> names = namesIn(folder);
        const auto match = std::ranges::find(names, part.string(), composed);
        folder /= match == names.end() ? part : fs::path(*match);
    }
    return folder;
}

std::string readPathText(const Value& value, std::string_view what) {
    constexpr std::size_t longestPath = 4096;
    if (!value.isScalar() || trimmed(value.text).empty() || value.text.size() > longestPath) {
        refuseValue(value, what, "the name of a file", "write its path, relative to the scene file");
    }
    const std::string_view inside = withoutCurlyQuotes(value.text);
    std::string text =
        inside.size() < value.text.size() && !value.quoted ? std::string(inside) : readText(value, what);
    if (text.find_first_of("\t\n") != std::string::npos) {
        throw InputError(value.place, "this path has a tab or a line break in it",
                         "inside double quotes `\\t` and `\\n` are escapes; write `/` between folders");
    }
    const std::size_t scheme = text.find("://");
    if (scheme != std::string::npos && text.find('/') > scheme) {
        throw InputError(value.place, fmt::format("{} must be a file on this computer, not a URL", what),
                         "save the file beside the scene, and write its name");
    }
    return text;
}

[[noreturn]] void refuseMissing(const Value& value, const std::string& text, const fs::path& path) {
    std::string cure = fmt::format("it was looked for in `{}`", path.parent_path().string());
    std::vector<std::string> names = namesIn(path.parent_path());
    std::ranges::transform(names, names.begin(), composed);
    const std::string nearest = suggest(path.filename().string(), names);
    if (text.size() > 2 && isLetter(text[0]) && text[1] == ':' && isOneOf(text[2], U"/\\")) {
        cure = "this is a path on a Windows drive; put the file beside the scene, and write its name";
    } else if (nearest.ends_with('?')) {
        cure += "; " + nearest;
    }
    throw InputError(value.place, fmt::format("there is no file {}", shown(text)), cure);
}

}  // namespace

fs::path WrittenPath::locate() const {
    fs::path path = spelledAsOnDisk(folder, text);
    if (isThere(path) || text.starts_with('\\')) {
        return path;
    }
    std::string slashed = text;
    std::ranges::replace(slashed, '\\', '/');
    path = spelledAsOnDisk(folder, slashed);
    const std::string home = environment("HOME");
    if (isThere(path) || !slashed.starts_with("~/") || home.empty()) {
        return path;
    }
    return WrittenPath{home, text.substr(std::min(slashed.find_first_not_of('/', 1), text.size()))}.locate();
}

WrittenPath readWrittenPath(const Value& value, std::string_view what) {
    std::error_code error;
    return {fs::current_path(error) / (value.place.source ? value.place.source->folder : ""),
            readPathText(value, what)};
}

fs::path readFilePath(const Value& value, std::string_view what) {
    const WrittenPath written = readWrittenPath(value, what);
    const std::string& text = written.text;
    const fs::path path = written.locate();
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found) {
        refuseMissing(value, text, path);
    }
    if (fs::is_directory(status)) {
        throw InputError(value.place, fmt::format("{} is a folder, not a file", shown(text)),
                         "name a file in it");
    }
    if (!error && !fs::is_regular_file(status)) {
        throw InputError(value.place, fmt::format("{} is a pipe or a device, not a file", shown(text)),
                         "name an ordinary file");
    }
    if (error || !isReadable(path)) {
        throw InputError(value.place, fmt::format("{} cannot be read", shown(text)),
                         "check the path and the file's permissions");
    }
    // The file's own name stays, even if it is a link: its extension may tell its format.
    const fs::path parent = fs::canonical(path.parent_path(), error);
    return error ? path : parent / path.filename();
}

}  // namespace reel
