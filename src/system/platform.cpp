#include "system/platform.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "system/files.h"
#include "system/process.h"

#ifdef __APPLE__

#include <crt_externs.h>
#include <mach-o/dyld.h>

namespace reel {

const char* const browserOpener = "open";
const char* const libraryPathVariable = "DYLD_LIBRARY_PATH";
const char* const libraryIndex = "";

char** environmentBlock() {
    return *_NSGetEnviron();
}

std::filesystem::path programFile() {
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    return _NSGetExecutablePath(path.data(), &size) == 0 ? path.c_str() : "";
}

std::vector<std::string> loadedLibraries() {
    std::vector<std::string> files;
    for (std::uint32_t index = 0; const char* file = _dyld_get_image_name(index); ++index) {
        files.emplace_back(file);
    }
    return files;
}

timespec writeTimeOf(const struct stat& facts) {
    return facts.st_mtimespec;
}

timespec changeTimeOf(const struct stat& facts) {
    return facts.st_ctimespec;
}

bool isOpenForWriting(const std::filesystem::path& /*file*/) {
    return false;
}

int openNamelessFile() {
    std::string path = temporaryFolder() / "puzzlereel-XXXXXX";
    const int file = mkostemp(path.data(), O_CLOEXEC);
    if (file >= 0) {
        unlink(path.c_str());
    }
    return file;
}

int usableCores() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void keepLargeBlocksMapped() {}

}  // namespace reel

#else

#include <link.h>
#include <malloc.h>
#include <sched.h>
#include <sys/mman.h>

namespace reel {

const char* const browserOpener = "xdg-open";
const char* const libraryPathVariable = "LD_LIBRARY_PATH";
const char* const libraryIndex = "/etc/ld.so.cache";

char** environmentBlock() {
    return environ;
}

std::filesystem::path programFile() {
    return "/proc/self/exe";
}

std::vector<std::string> loadedLibraries() {
    std::vector<std::string> files;
    const auto add = [](dl_phdr_info* library, std::size_t /*size*/, void* list) {
        static_cast<std::vector<std::string>*>(list)->emplace_back(library->dlpi_name);
        return 0;
    };
    dl_iterate_phdr(add, &files);
    return files;
}

timespec writeTimeOf(const struct stat& facts) {
    return facts.st_mtim;
}

timespec changeTimeOf(const struct stat& facts) {
    return facts.st_ctim;
}

bool isOpenForWriting(const std::filesystem::path& file) {
    // A lease for reading is refused for just that reason. A writer that comes during the instant that it is
    // held sends a signal, so that is made one which is ignored.
    const Descriptor opened(open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    return opened && fcntl(opened.get(), F_SETSIG, SIGURG) == 0 &&
           fcntl(opened.get(), F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
}

int openNamelessFile() {
    return memfd_create("input", MFD_CLOEXEC);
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

void keepLargeBlocksMapped() {
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
#endif
}

}  // namespace reel

#endif
