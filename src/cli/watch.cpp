#include "cli/watch.h"

#include <thread>

#include "cli/console.h"
#include "cli/scenes.h"
#include "paint/fonts.h"
#include "support/failure.h"
#include "system/files.h"

namespace reel {
namespace {

namespace fs = std::filesystem;

/// Looking by name, and not through an open file, also follows editors that save by renaming.
Stamps stampsNow(const Arguments& arguments, Stamps files) {
    for (auto& [written, stamp] : files) {
        stamp = stampOf(written.locate());
    }
    for (const fs::path& scene : sceneFiles(arguments)) {
        files[{{}, scene}] = stampOf(scene);
    }
    return files;
}

/// Gives the stamps of the files that the scenes name.
Stamps workOnce(const SceneWork& work) {
    std::vector<Scene> scenes;
    try {
        work(scenes);
    } catch (const std::exception&) {
        throwIfStopped();
        reportFailure();
    }
    Stamps named;
    for (const Scene& scene : scenes) {
        named.insert(scene.fileStamps().begin(), scene.fileStamps().end());
    }
    return named;
}

}  // namespace

void followScenes(const Arguments& arguments, std::chrono::milliseconds betweenLooks, const SceneWork& work) {
    for (;;) {
        // Each stamp is from before its file was read, so that a save during the work is not missed.
        Stamps used = stampsNow(arguments, {});
        const Stamps named = workOnce(work);
        used.insert(named.begin(), named.end());
        if (!arguments.quiet) {
            printMessage("watching for changes; Ctrl-C stops\n");
        }
        // A file must differ, and then lie still for a moment: it may be only half written.
        for (Stamps previous = used;;) {
            std::this_thread::sleep_for(betweenLooks);
            throwIfStopped();
            Stamps now = stampsNow(arguments, named);
            if (now != used && now == previous) {
                break;
            }
            previous = std::move(now);
        }
    }
}

void watchScenes(const Arguments& arguments, const SceneWork& render) {
    const bool onlyNames =
        arguments.scenes.empty() || std::ranges::none_of(arguments.scenes, [](const std::string& scene) {
            std::error_code absent;
            return fs::exists(scene, absent);
        });
    if (onlyNames || std::ranges::find(arguments.scenes, "-") != arguments.scenes.end()) {
        throw InputError({}, "--watch needs scene files or folders to watch",
                         "name one that exists; `puzzlereel init PUZZLE > scene.yaml` starts one");
    }
    followScenes(arguments, std::chrono::milliseconds(50), [&](std::vector<Scene>& scenes) {
        reloadFonts();
        render(scenes);
    });
}

}  // namespace reel
