#pragma once

#include <sys/stat.h>

#include <array>
#include <filesystem>
#include <string>
#include <vector>

// What POSIX leaves to each system. The rest of this folder is the same on all of them.
namespace reel {

/// The program that hands a URL to the user's browser.
extern const char* const browserOpener;

char** environmentBlock();
std::filesystem::path programFile();
std::vector<std::string> loadedLibraries();

timespec writeTimeOf(const struct stat& facts);
timespec changeTimeOf(const struct stat& facts);

// No started program inherits these. On failure they set errno, and give false or -1.
bool openPipe(std::array<int, 2>& ends);
int openNamelessFile();

}  // namespace reel
