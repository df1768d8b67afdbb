#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace reel {

/// Something that a user wrote: a file, standard input or a flag.
struct Source {
    std::string name;              ///< As messages show it: "a.yaml", "<stdin>", "--set".
    std::string text;              ///< Composed UTF-8 with \n line ends.
    std::filesystem::path folder;  ///< Where the files that it names are looked for.
    bool isFlag = false;           ///< Messages about a flag give no line and column.
};

/// A stretch of a source, in bytes. Without a source it stands for no place at all.
struct Place {
    std::shared_ptr<const Source> source;
    std::size_t offset = 0;
    std::size_t length = 1;
};

/// Turns bytes, as any editor saved them, into a source. Throws InputError.
std::shared_ptr<const Source> decodeSource(std::string name, std::string_view bytes,
                                           std::filesystem::path folder = {});
/// Reads and decodes a file. If it cannot be read, the InputError points to `namedAt`.
std::shared_ptr<const Source> readSource(const std::filesystem::path& file, const Place& namedAt = {});
std::shared_ptr<const Source> readStandardInput();
/// The whole argument of a flag, as a place: `flagPlace("-n", "1..10")`.
Place flagPlace(std::string flag, std::string_view argument);

}  // namespace reel
