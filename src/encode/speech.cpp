#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <thread>

#include "encode/bytes.h"
#include "encode/local_file.h"
#include "encode/media_error.h"
#include "encode/sound.h"
#include "encode/spoken_text.h"
#include "support/failure.h"

namespace reel {
namespace {

[[noreturn]] void failWith(int error) {
    throw MediaError(error == ENOENT
                         ? "the espeak-ng program is missing; install the espeak-ng package"
                         : "espeak-ng could not be run: " + std::generic_category().message(error));
}

/// Unlike a pipe, a file in memory can neither block nor raise SIGPIPE.
FileHandle memoryFile(std::string_view content) {
    FileHandle file(fdopen(memfd_create("speech", MFD_CLOEXEC), "w+b"));
    if (!file || std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
        std::fseek(file.get(), 0, SEEK_SET) != 0) {
        failWith(errno);
    }
    return file;
}

std::string contentsOf(std::FILE* file) {
    std::string bytes(std::max<off_t>(lseek(fileno(file), 0, SEEK_END), 0), '\0');
    if (pread(fileno(file), bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
        failWith(errno);
    }
    return bytes;
}

pid_t startEspeak(const char* voice, std::FILE* input, std::FILE* output) {
    posix_spawn_file_actions_t storage;
    posix_spawn_file_actions_init(&storage);
    const Handle<posix_spawn_file_actions_t, posix_spawn_file_actions_destroy> actions(&storage);
    posix_spawn_file_actions_adddup2(actions.get(), fileno(input), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(actions.get(), fileno(output), STDOUT_FILENO);
    posix_spawn_file_actions_addopen(actions.get(), STDERR_FILENO, "/dev/null", O_WRONLY, 0);

    constexpr const char* utf8 = "-b1";
    const auto arguments =
        std::to_array<const char*>({"espeak-ng", "--stdin", "--stdout", utf8, "-v", voice, nullptr});
    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments[0], actions.get(), nullptr,
                                   const_cast<char* const*>(arguments.data()), environ);
    if (error != 0) {
        failWith(error);
    }
    return child;
}

/// Ends the child early if the program is asked to stop.
bool succeeds(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (stopSignal() != 0) {
            kill(child, SIGKILL);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    throwIfStopped();
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

/// espeak-ng leaves placeholders for the sizes when it writes to standard output, and for text with nothing
/// to say it may write no samples, or not even a header.
std::string asWholeWav(std::string_view output) {
    constexpr std::size_t headerSize = 44;
    constexpr int bytesPerSample = 2;
    std::uint64_t rate = 22050;
    std::string samples;
    if (output.size() >= headerSize) {
        rate = readLittleEndian(output.substr(24, 4));
        samples = output.substr(headerSize);
    }
    samples.resize(std::max<std::size_t>(samples.size(), rate / 100 * bytesPerSample));

    std::string wav = "RIFF";
    appendLittleEndian(wav, headerSize - 8 + samples.size(), 4);
    wav += "WAVEfmt ";
    appendLittleEndian(wav, 16, 4);
    appendLittleEndian(wav, 1, 2);  // PCM
    appendLittleEndian(wav, 1, 2);  // Mono
    appendLittleEndian(wav, rate, 4);
    appendLittleEndian(wav, rate * bytesPerSample, 4);
    appendLittleEndian(wav, bytesPerSample, 2);
    appendLittleEndian(wav, 16, 2);
    wav += "data";
    appendLittleEndian(wav, samples.size(), 4);
    return wav + samples;
}

}  // namespace

std::string speak(std::string_view text, std::string_view language) {
    throwIfStopped();
    const FileHandle input = memoryFile(spokenForm(text, language) + '\n');
    const FileHandle output = memoryFile("");
    if (!succeeds(startEspeak(language == "ko" ? "ko" : "en-us", input.get(), output.get()))) {
        throw MediaError("espeak-ng failed to speak the text");
    }
    return asWholeWav(contentsOf(output.get()));
}

}  // namespace reel
