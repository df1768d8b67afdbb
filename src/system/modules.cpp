#include "system/modules.h"

#include <dlfcn.h>
#include <fmt/format.h>

#include <mutex>
#include <sstream>

#include "support/failure.h"
#include "system/files.h"
#include "system/platform.h"
#include "system/process.h"

namespace reel {
namespace {

/// Loads libraries, and knows which it has brought into the process.
class LibraryLoader {
public:
    static LibraryLoader& only() {
        static LibraryLoader loader;
        return loader;
    }

    /// Null if it fails, and `dlerror` then says why.
    void* find(const std::string& file, const char* symbol) {
        const std::scoped_lock lock(mutex_);
        void*& opened = opened_[file];
        if (opened == nullptr) {
            opened = dlopen(file.c_str(), RTLD_LAZY);
            if (opened == nullptr) {
                return nullptr;
            }
            for (const std::string& library : loadedLibraries()) {
                if (std::ranges::find(linked, library) == linked.end() && !brought_.contains(library)) {
                    brought_[library] = editionOfLibrary(library);
                }
            }
        }
        return dlsym(opened, symbol);
    }

    Libraries brought() {
        const std::scoped_lock lock(mutex_);
        return brought_;
    }

    const std::vector<std::string> linked = loadedLibraries();

private:
    std::mutex mutex_;
    /// Never closed: their functions' addresses are kept.
    std::map<std::string, void*> opened_;
    Libraries brought_;
};

}  // namespace

void* functionInModule(const std::string& module, const char* function) {
    namespace fs = std::filesystem;
    // A build has it beside the program, and an installation among the libraries.
    const fs::path folder = fs::canonical(programFile()).parent_path();
    const fs::path file = fs::exists(folder / module) ? folder / module : folder / INSTALLED_MODULES / module;
    void* address = LibraryLoader::only().find(file.lexically_normal(), function);
    if (address == nullptr) {
        throw OutputError(fmt::format(
            "a part of the program cannot be loaded: {}\n  install it again, or copy {} beside the program",
            dlerror(), module));
    }
    return address;
}

void* symbolInLibrary(std::string_view library, const char* symbol) {
    static const std::map<std::string_view, const char*> files{ON_DEMAND_FILES};
    const char* file = files.at(library);
    void* address = LibraryLoader::only().find(file, symbol);
    if (address == nullptr) {
        throw OutputError(fmt::format("this needs the library {}, which cannot be loaded ({}); install it",
                                      file, dlerror()));
    }
    return address;
}

Libraries librariesLoadedOnDemand() {
    return LibraryLoader::only().brought();
}

Digest editionOfLibrary(const std::string& file) {
    static const Digest index = Digest::of(readFile(libraryIndex).value_or(""));
    Hasher hasher;
    hasher.add(editionOf(file), index);
    std::istringstream folders(environment(libraryPathVariable));
    for (std::string folder; std::getline(folders, folder, ':');) {
        const Digest rival = editionOf(folder / std::filesystem::path(file).filename());
        if (rival != Digest{}) {
            hasher.add(rival);
        }
    }
    return hasher.digest();
}

Digest linkedLibrariesDigest() {
    Hasher hasher;
    for (const std::string& library : LibraryLoader::only().linked) {
        hasher.add(editionOf(library));
    }
    return hasher.digest();
}

}  // namespace reel
