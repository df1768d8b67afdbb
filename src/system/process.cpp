#include "system/process.h"

#include <fcntl.h>
#include <link.h>
#include <malloc.h>
#include <poll.h>
#include <sched.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <system_error>
#include <thread>

#include "support/failure.h"
#include "support/handle.h"
#include "system/files.h"

namespace reel {
namespace {

void require(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

/// Unlike a pipe, a file in memory takes any amount without a reader.
Descriptor memoryFile(std::string_view content) {
    Descriptor file(memfd_create("input", MFD_CLOEXEC));
    require(static_cast<bool>(file));
    for (std::size_t done = 0; done < content.size();) {
        const ssize_t count =
            pwrite(file.get(), &content[done], content.size() - done, static_cast<off_t>(done));
        require(count >= 0);
        done += count;
    }
    return file;
}

/// A running program, which is killed unless it is waited for.
class Child {
public:
    Child(const std::vector<std::string>& arguments, const Descriptor& input, const Descriptor& output) {
        posix_spawn_file_actions_t storage;
        posix_spawn_file_actions_init(&storage);
        const Handle<posix_spawn_file_actions_t, posix_spawn_file_actions_destroy> actions(&storage);
        posix_spawn_file_actions_adddup2(actions.get(), input.get(), STDIN_FILENO);
        posix_spawn_file_actions_adddup2(actions.get(), output.get(), STDOUT_FILENO);
        posix_spawn_file_actions_addopen(actions.get(), STDERR_FILENO, "/dev/null", O_WRONLY, 0);
        std::vector<char*> words(arguments.size() + 1);
        std::ranges::transform(arguments, words.begin(),
                               [](const std::string& word) { return const_cast<char*>(word.c_str()); });
        if (const int error = posix_spawnp(&id_, words[0], actions.get(), nullptr, words.data(), environ)) {
            throw std::system_error(error, std::generic_category());
        }
    }
    ~Child() {
        if (id_ != 0) {
            kill(id_, SIGKILL);
            waitpid(id_, nullptr, 0);
        }
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    bool succeeds() {
        int status = 0;
        while (waitpid(id_, &status, WNOHANG) == 0) {
            throwIfStopped();
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        id_ = 0;
        throwIfStopped();
        return WIFEXITED(status) && WEXITSTATUS(status) == 0;
    }

private:
    pid_t id_ = 0;
};

}  // namespace

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::filesystem::path temporaryFolder() {
    const std::string chosen = environment("TMPDIR");
    return chosen.empty() ? "/tmp" : chosen;
}

int usableCores() {
    cpu_set_t allowed;
    int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    long quota = 0;
    long period = 0;
    if (std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period && quota > 0 && period > 0) {
        cores = std::min(cores, static_cast<int>((quota + period - 1) / period));
    }
    return std::max(cores, 1);
}

std::optional<Digest> programDigest() {
    const std::optional<Digest> own = digestOfFile("/proc/self/exe");
    if (!own) {
        return std::nullopt;
    }
    Hasher hasher;
    hasher.add(*own);
    const auto addLibrary = [](dl_phdr_info* library, std::size_t /*size*/, void* sum) {
        static_cast<Hasher*>(sum)->add(editionOf(library->dlpi_name));
        return 0;
    };
    dl_iterate_phdr(addLibrary, &hasher);
    return hasher.digest();
}

void handleSignals() {
    // Without SA_RESTART, so that a read from a terminal ends too.
    struct sigaction action{};
    action.sa_handler = requestStop;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction inherited{};
        sigaction(signal, nullptr, &inherited);
        const bool underNohup = signal == SIGHUP && inherited.sa_handler == SIG_IGN;
        if (!underNohup) {
            sigaction(signal, &action, nullptr);
        }
    }
    // Both then show as a write that fails, and temporaries are removed as after any failure.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void keepLargeBlocksMapped() {
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
#endif
}

bool runProgram(const std::vector<std::string>& arguments, std::string_view input,
                const std::function<void(std::string_view)>& take) {
    throwIfStopped();
    // Not a file: a program that ignores a failed write would leave one cut short, and still succeed.
    std::array<int, 2> ends{};
    require(pipe2(ends.data(), O_CLOEXEC) == 0);
    const Descriptor reading(ends[0]);
    Descriptor writing(ends[1]);
    Child child(arguments, memoryFile(input), writing);
    writing.close();

    std::string block(std::size_t{1} << 16U, '\0');
    for (;;) {
        throwIfStopped();
        pollfd waiting{.fd = reading.get(), .events = POLLIN};
        constexpr int millisecondsBetweenLooks = 20;
        if (poll(&waiting, 1, millisecondsBetweenLooks) <= 0) {
            continue;
        }
        const ssize_t count = read(reading.get(), block.data(), block.size());
        require(count >= 0);
        if (count == 0) {
            return child.succeeds();
        }
        take(std::string_view(block).substr(0, count));
    }
}

}  // namespace reel
