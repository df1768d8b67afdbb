#include "settings/source.h"

#include <fmt/format.h>

#include <array>
#include <optional>
#include <system_error>

#include "settings/printed.h"
#include "support/characters.h"
#include "support/problems.h"
#include "system/streams.h"

namespace reel {
namespace {

using namespace std::string_view_literals;

/// UTF-8, UTF-16 or UTF-32.
struct Encoding {
    std::size_t unitSize = 1;
    bool bigEndian = false;
};

Encoding encodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) ||
        (bytes.size() >= 4 && bytes.substr(1, 3) == "\0\0\0"sv && bytes[0] != 0)) {
        return {4, false};
    }
    if (bytes.starts_with("\0\0\xFE\xFF"sv) ||
        (bytes.size() >= 4 && bytes.starts_with("\0\0\0"sv) && bytes[3] != 0)) {
        return {4, true};
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return {2, bytes[0] == '\xFE'};
    }
    // Keys, spaces and line ends are ASCII, so unmarked UTF-16 has many zeros, nearly all on one side.
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        zeros[at % 2] += bytes[at] == 0 ? 1 : 0;
    }
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more >= 2 && more * 12 >= bytes.size() && fewer * 3 < more) {
        return {2, zeros[0] > zeros[1]};
    }
    return {};
}

char32_t unitAt(std::string_view bytes, std::size_t offset, Encoding encoding) {
    char32_t unit = 0;
    for (std::size_t index = 0; index < encoding.unitSize; ++index) {
        const std::size_t from = encoding.bigEndian ? index : encoding.unitSize - 1 - index;
        unit = unit << 8U | static_cast<unsigned char>(bytes[offset + from]);
    }
    return unit;
}

Character decodeAt(std::string_view bytes, std::size_t offset, Encoding encoding) {
    if (encoding.unitSize == 1) {
        return characterAt(bytes, offset);
    }
    const std::size_t left = bytes.size() - offset;
    if (left < encoding.unitSize) {
        return {replacementCharacter, left, false};
    }
    const char32_t unit = unitAt(bytes, offset, encoding);
    if (encoding.unitSize == 2 && unit >= 0xD800 && unit < 0xDC00 && left >= 4) {
        const char32_t low = unitAt(bytes, offset + 2, encoding);
        if (low >= 0xDC00 && low < 0xE000) {
            return {0x10000 + ((unit - 0xD800) << 10U) + (low - 0xDC00), 4};
        }
    }
    const bool valid = unit < 0xD800 || (unit >= 0xE000 && unit <= 0x10FFFF);
    return {valid ? unit : replacementCharacter, encoding.unitSize, valid};
}

/// A character that a source may not hold, and where it is.
struct Fault {
    std::size_t offset = 0;
    char32_t code = 0;
};

/// Clean text, in which U+FFFD stands for each character that is not allowed.
struct Decoded {
    std::string text;
    std::optional<Fault> undecodable;
    std::optional<Fault> control;
};

Decoded decode(std::string_view bytes, Encoding encoding, bool withEscapes = false) {
    const auto isPlain = [](char byte) { return (byte >= ' ' && byte <= '~') || byte == '\n'; };
    if (std::ranges::all_of(bytes, isPlain)) {
        return {std::string(bytes)};
    }
    Decoded result;
    char32_t previous = 0;
    for (std::size_t at = 0; at < bytes.size();) {
        const Character next = decodeAt(bytes, at, encoding);
        const bool skipped = (at == 0 && next.code == 0xFEFF) || (previous == '\r' && next.code == '\n');
        at += next.size;
        previous = next.code;
        if (skipped) {
            continue;
        }
        if (next.code == '\r' || next.code == 0x2028 || next.code == 0x2029) {
            result.text += '\n';
        } else if (next.valid && (!isControl(next.code) || (withEscapes && next.code == '\x1B'))) {
            appendCharacter(result.text, next.code);
        } else {
            std::optional<Fault>& fault = next.valid ? result.control : result.undecodable;
            if (!fault) {
                fault = Fault{composed(result.text).size(), next.code};
            }
            appendCharacter(result.text, replacementCharacter);
        }
    }
    result.text = composed(result.text);
    return result;
}

[[noreturn]] void refuseFile(const std::string& name, const std::error_code& error, const Place& namedAt) {
    if (error == std::errc::is_a_directory) {
        throw InputError(namedAt, fmt::format("`{}` is a folder, not a file", name), "name a file in it");
    }
    if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory) {
        throw InputError(namedAt, fmt::format("there is no file `{}`", name),
                         "check its name and its folder");
    }
    throw InputError(namedAt, fmt::format("`{}` cannot be read: {}", name, error.message()),
                     "check the file and its permissions");
}

std::shared_ptr<const Source> sourceOf(std::string name, std::string_view bytes, std::filesystem::path folder,
                                       bool withEscapes) {
    if (bytes.size() > mostTextBytes) {
        throw InputError({}, fmt::format("`{}` is over 1 MB, the limit for a file of text", name),
                         "check that this is the right file, or split it");
    }
    Decoded decoded = decode(bytes, encodingOf(bytes), withEscapes);
    auto source =
        std::make_shared<const Source>(Source{std::move(name), std::move(decoded.text), std::move(folder)});
    if (decoded.undecodable) {
        throw InputError({source, decoded.undecodable->offset}, "the file is not UTF-8",
                         "save it as UTF-8 (in Notepad: File, Save as, Encoding)");
    }
    if (decoded.control) {
        throw InputError({source, decoded.control->offset},
                         fmt::format("there is a control character here (U+{:04X})",
                                     static_cast<unsigned>(decoded.control->code)),
                         "delete it, and save the file as plain text in UTF-8");
    }
    return source;
}

}  // namespace

std::shared_ptr<const Source> decodeSource(std::string name, std::string_view bytes,
                                           std::filesystem::path folder) {
    return sourceOf(std::move(name), bytes, std::move(folder), false);
}

Value decodePrinted(std::string name, std::string_view bytes) {
    const std::shared_ptr<const Source> source = sourceOf(std::move(name), bytes, {}, true);
    return Value::scalar(source->text, {source, 0, source->text.size()});
}

// These two stop one byte past the limit, so that an endless stream is refused too.
std::shared_ptr<const Source> readSource(const std::filesystem::path& file, const Place& namedAt) {
    try {
        std::error_code ignored;
        return decodeSource(file.string(), readStream(file, mostTextBytes + 1),
                            std::filesystem::absolute(file, ignored).parent_path());
    } catch (const std::system_error& error) {
        refuseFile(file.string(), error.code(), namedAt);
    }
}

std::shared_ptr<const Source> readStandardInput() {
    const std::string name = "<stdin>";
    try {
        return decodeSource(name, readInput(mostTextBytes + 1));
    } catch (const std::system_error& error) {
        refuseFile(name, error.code(), {});
    }
}

Place flagPlace(std::string flag, std::string_view argument) {
    auto source =
        std::make_shared<const Source>(Source{std::move(flag), decode(argument, {}).text, {}, true});
    return {source, 0, source->text.size()};
}

}  // namespace reel
