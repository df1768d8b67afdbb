#include "formats/common/folder.h"

#include <algorithm>

#include "support/failure.h"

namespace reel {

namespace fs = std::filesystem;

bool publishFolder(Temporary& temporary, const fs::path& target, const std::vector<std::string>& names,
                   const std::function<std::vector<fs::path>()>& findStale) {
    try {
        // Fails if a folder is there with anything in it.
        temporary.publish(target);
        return true;
    } catch (const OutputError&) {
        if (!fs::is_directory(target)) {
            throw;
        }
    }
    // Two runs take turns, so that the folder ends up with the files of one.
    const Descriptor turn = lockFolder(target);
    std::vector<std::string> changed;
    std::ranges::copy_if(names, std::back_inserter(changed), [&](const std::string& name) {
        return digestOfFile(target / name) != digestOfFile(temporary.path() / name);
    });
    const std::vector<fs::path> stale = findStale();
    // From here on nothing stops for a signal, which would leave old and new files mixed.
    for (const std::string& name : changed) {
        fs::rename(temporary.path() / name, target / name);
    }
    for (const fs::path& file : stale) {
        fs::remove(file);
    }
    return !changed.empty() || !stale.empty();
}

}  // namespace reel
