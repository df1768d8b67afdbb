#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <string>
#include <vector>

// What POSIX leaves to each system. The rest of this folder is the same on all of them.
namespace reel {

/// The program that hands a URL to the user's browser.
extern const char* const browserOpener;

/// What tells the system where libraries are: a variable with a list of folders, and a file or "".
extern const char* const libraryPathVariable;
extern const char* const libraryIndex;

char** environmentBlock();
std::filesystem::path programFile();
std::vector<std::string> loadedLibraries();

timespec writeTimeOf(const struct stat& facts);
timespec changeTimeOf(const struct stat& facts);
/// Whether any program has the file open for writing. False where the system does not tell.
bool isOpenForWriting(const std::filesystem::path& file);

/// No started program inherits it. On failure it sets errno, and gives -1.
int openNamelessFile();

}  // namespace reel
