#include "system/desktop.h"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>

#include "support/handle.h"
#include "system/platform.h"

namespace reel {

void openInBrowser(std::string url) {
    posix_spawn_file_actions_t actionStorage;
    posix_spawn_file_actions_init(&actionStorage);
    const Handle<posix_spawn_file_actions_t, posix_spawn_file_actions_destroy> actions(&actionStorage);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(actions.get(), stream, "/dev/null", O_RDWR, 0);
    }
    // In a session of its own, Ctrl-C here does not close the browser.
    posix_spawnattr_t attributeStorage;
    posix_spawnattr_init(&attributeStorage);
    const Handle<posix_spawnattr_t, posix_spawnattr_destroy> attributes(&attributeStorage);
    sigset_t signals;
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(attributes.get(), &signals);
    posix_spawnattr_setflags(attributes.get(), POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

    std::string program = browserOpener;
    const std::array<char*, 3> words{program.data(), url.data()};
    if (const int error = posix_spawnp(nullptr, words[0], actions.get(), attributes.get(), words.data(),
                                       environmentBlock())) {
        throw std::system_error(error, std::generic_category(), program);
    }
}

}  // namespace reel
