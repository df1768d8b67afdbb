#include "cli/watch.h"

#include <sys/stat.h>

#include <thread>

#include "cli/console.h"
#include "cli/scenes.h"
#include "support/failure.h"

namespace reel {
namespace {

namespace fs = std::filesystem;

using Seen = std::map<fs::path, Digest>;

/// Looking by name, and not through an open file, also follows editors that save by renaming.
Seen stampsOf(const Arguments& arguments, std::set<fs::path> files) {
    for (const fs::path& scene : sceneFiles(arguments)) {
        files.insert(scene);
    }
    Seen stamps;
    for (const fs::path& file : files) {
        struct stat facts{};
        stat(file.c_str(), &facts);
        stamps[file] =
            Hasher().add(facts.st_ino, facts.st_size, facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec).digest();
    }
    return stamps;
}

void rest() {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    throwIfStopped();
}

}  // namespace

void watchScenes(const Arguments& arguments, const std::function<void(std::set<fs::path>&)>& render) {
    const bool onlyNames =
        arguments.scenes.empty() || std::ranges::none_of(arguments.scenes, [](const std::string& scene) {
            std::error_code absent;
            return fs::exists(scene, absent);
        });
    if (onlyNames || std::ranges::find(arguments.scenes, "-") != arguments.scenes.end()) {
        throw InputError({}, "--watch needs scene files or folders to watch",
                         "name one that exists; `puzzlereel init PUZZLE > scene.yaml` starts one");
    }
    std::set<fs::path> named;
    for (;;) {
        // Taken first, so that a save during the render is not missed.
        Seen rendered = stampsOf(arguments, named);
        try {
            render(named);
        } catch (const InputError& error) {
            printMessage(error.what());
        }
        for (const fs::path& file : named) {
            rendered.insert(*stampsOf({}, {file}).begin());
        }
        if (!arguments.quiet) {
            printMessage("watching for changes; Ctrl-C stops\n");
        }
        // A file must differ, and then lie still for a moment: it may be only half written.
        for (Seen previous = rendered;;) {
            rest();
            Seen now = stampsOf(arguments, named);
            if (now != rendered && now == previous) {
                break;
            }
            previous = std::move(now);
        }
    }
}

}  // namespace reel
