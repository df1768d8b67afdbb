#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>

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

}  // namespace reel
