#include "system/process.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <spawn.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <system_error>

#include "support/failure.h"
#include "support/handle.h"
#include "system/files.h"
#include "system/modules.h"
#include "system/platform.h"

namespace reel {
namespace {

void require(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

/// Unlike a pipe, a file takes any amount without a reader.
Descriptor fileHolding(std::string_view content) {
    Descriptor file(openNamelessFile());
    require(static_cast<bool>(file));
    for (std::size_t done = 0; done < content.size();) {
        const ssize_t count =
            pwrite(file.get(), &content[done], content.size() - done, static_cast<off_t>(done));
        require(count >= 0);
        done += count;
    }
    return file;
}

/// A running program, which is killed unless it is waited for. Its output comes through a pipe, not a file: a
/// program that ignores a failed write would leave a file cut short, and still succeed.
class Child {
public:
    /// What is read of it.
    enum class Streams { output, outputAndErrors };

    Child(const std::vector<std::string>& arguments, std::string_view input, Streams streams) {
        throwIfStopped();
        std::array<int, 2> ends{};
        require(g_unix_open_pipe(ends.data(), FD_CLOEXEC, nullptr) != FALSE);
        reading_ = Descriptor(ends[0]);
        const Descriptor writing(ends[1]);
        const Descriptor text = fileHolding(input);

        posix_spawn_file_actions_t storage;
        posix_spawn_file_actions_init(&storage);
        const Handle<posix_spawn_file_actions_t, posix_spawn_file_actions_destroy> actions(&storage);
        posix_spawn_file_actions_adddup2(actions.get(), text.get(), STDIN_FILENO);
        posix_spawn_file_actions_adddup2(actions.get(), writing.get(), STDOUT_FILENO);
        if (streams == Streams::outputAndErrors) {
            posix_spawn_file_actions_adddup2(actions.get(), writing.get(), STDERR_FILENO);
        } else {
            posix_spawn_file_actions_addopen(actions.get(), STDERR_FILENO, "/dev/null", O_WRONLY, 0);
        }
        // A group of its own lets the programs that it starts be killed with it.
        posix_spawnattr_t settings;
        posix_spawnattr_init(&settings);
        const Handle<posix_spawnattr_t, posix_spawnattr_destroy> attributes(&settings);
        posix_spawnattr_setflags(attributes.get(), POSIX_SPAWN_SETPGROUP);

        std::vector<char*> words(arguments.size() + 1);
        std::ranges::transform(arguments, words.begin(),
                               [](const std::string& word) { return const_cast<char*>(word.c_str()); });
        if (const int error = posix_spawnp(&id_, words[0], actions.get(), attributes.get(), words.data(),
                                           environmentBlock())) {
            throw std::system_error(error, std::generic_category());
        }
    }
    ~Child() {
        if (id_ != 0) {
            kill(-id_, SIGKILL);
            kill(id_, SIGKILL);
            waitpid(id_, nullptr, 0);
        }
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    /// Waits a moment for more of its output. Empty if none came.
    std::string_view read() {
        throwIfStopped();
        pollfd waiting{.fd = reading_.get(), .events = POLLIN};
        const int milliseconds = reading_ ? 20 : 1;
        if (poll(&waiting, 1, milliseconds) <= 0) {
            return {};
        }
        const ssize_t count = ::read(reading_.get(), block_.data(), block_.size());
        require(count >= 0);
        if (count == 0) {
            reading_.close();
        }
        return std::string_view(block_).substr(0, count);
    }
    bool mayPrintMore() const { return static_cast<bool>(reading_); }

    /// Empty while it runs. It can be had only once.
    std::optional<ProgramEnd> end() {
        int status = 0;
        if (waitpid(id_, &status, WNOHANG) == 0) {
            return std::nullopt;
        }
        id_ = 0;
        throwIfStopped();
        return WIFEXITED(status) ? ProgramEnd{.status = WEXITSTATUS(status)}
                                 : ProgramEnd{.signal = WTERMSIG(status)};
    }

private:
    pid_t id_ = 0;
    Descriptor reading_;
    std::string block_ = std::string(std::size_t{1} << 16U, '\0');
};

}  // namespace

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::filesystem::path temporaryFolder() {
    return g_get_tmp_dir();
}

std::optional<Digest> programDigest() {
    const std::optional<Digest> own = digestOfFile(programFile());
    if (!own) {
        return std::nullopt;
    }
    return Hasher().add(*own, linkedLibrariesDigest()).digest();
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

bool endsWithin(int seconds, const std::function<void()>& work) {
    const pid_t copy = fork();
    if (copy < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    if (copy == 0) {
        // The timer's signal ends the copy, even if this process is gone by then.
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, nullptr);
        std::signal(SIGVTALRM, SIG_DFL);
        const itimerval limit{.it_value = {.tv_sec = seconds}};
        setitimer(ITIMER_VIRTUAL, &limit, nullptr);
        // In case it waits, and so uses no time.
        constexpr int patience = 60;
        std::signal(SIGALRM, SIG_DFL);
        alarm(seconds * patience);
        work();
        _exit(0);
    }
    int status = 0;
    while (waitpid(copy, &status, 0) < 0 && errno == EINTR) {
    }
    throwIfStopped();
    return WIFEXITED(status);
}

double threadSeconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) * 1e-9;
}

bool runProgram(const std::vector<std::string>& arguments, std::string_view input,
                const std::function<void(std::string_view)>& take) {
    Child child(arguments, input, Child::Streams::output);
    for (;;) {
        if (const std::string_view bytes = child.read(); !bytes.empty()) {
            take(bytes);
        }
        if (const std::optional<ProgramEnd> end = child.mayPrintMore() ? std::nullopt : child.end()) {
            return end->signal == 0 && end->status == 0;
        }
    }
}

ProgramEnd runProgramWithin(const std::vector<std::string>& arguments, std::string_view input,
                            double seconds) {
    constexpr std::size_t mostKept = 400;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    Child child(arguments, input, Child::Streams::outputAndErrors);
    std::string printed;
    for (;;) {
        // Its end counts, and not the pipe's, which a server that it has started may hold open.
        std::optional<ProgramEnd> end = child.end();
        printed += child.read();
        printed.erase(0, printed.size() - std::min(printed.size(), mostKept));
        if (!end && std::chrono::steady_clock::now() > deadline) {
            end = ProgramEnd{.timedOut = true};
        }
        if (end) {
            end->printed = std::move(printed);
            return *end;
        }
    }
}

}  // namespace reel
