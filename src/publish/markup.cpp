#include "publish/markup.h"

#include <fmt/format.h>

namespace reel {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::string_view lettersAndDigits = base64Digits.substr(0, 62);

}  // namespace

std::string LinkedFile::url() const {
    std::string escaped;
    for (const char byte : path.generic_string()) {
        const bool plain = lettersAndDigits.find(byte) != std::string_view::npos ||
                           std::string_view("-._/").find(byte) != std::string_view::npos;
        escaped += plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return format->isFolder ? escaped + "/" : escaped;
}

const LinkedFile* bestOf(const std::vector<const LinkedFile*>& files,
                         const std::vector<Format::Kind>& kinds) {
    const auto rankOf = [&](const LinkedFile* file) {
        return std::pair{std::ranges::find(kinds, file->format->kind), file->format};
    };
    const auto best = std::ranges::min_element(files, {}, rankOf);
    return best == files.end() || rankOf(*best).first == kinds.end() ? nullptr : *best;
}

std::string escapeHtml(std::string_view text) {
    constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    std::string escaped;
    for (const char character : text) {
        if (const std::size_t special = std::string_view("&<>\"'").find(character);
            special < entities.size()) {
            escaped += entities.at(special);
        } else {
            escaped += character;
        }
    }
    return escaped;
}

std::string base64(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 4);
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t index = 0; index < 3; ++index) {
            bits = bits << 8U | (index < group.size() ? static_cast<unsigned char>(group[index]) : 0U);
        }
        for (std::size_t index = 0; index < 4; ++index) {
            text += index <= group.size() ? base64Digits[bits >> (18 - 6 * index) & 63U] : '=';
        }
    }
    return text;
}

std::string dataUrl(std::string_view type, std::string_view bytes) {
    return fmt::format("data:{};base64,{}", type, base64(bytes));
}

std::string cssColour(Colour colour) {
    return fmt::format("#{:06x}", colour.hex());
}

std::string moveCountText(const Clip& clip, const Language& language) {
    const char* part = clip.shown == 1 ? "pages.one_move_of" : "pages.moves_of";
    return language.say(
        clip.shown == clip.total() ? "pages.moves" : part,
        {{"k", clip.total()}, {"first", clip.skipped + 1}, {"last", clip.skipped + clip.shown}});
}

}  // namespace reel
