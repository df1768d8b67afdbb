#include <fmt/format.h>

#include <algorithm>

#include "support/characters.h"
#include "support/problems.h"

namespace reel {
namespace {

constexpr std::size_t windowCharacters = 100;
constexpr std::size_t leadCharacters = 40;

/// Text for a terminal, and the columns that it takes.
struct Printed {
    std::string text;
    std::size_t width = 0;
};

/// Text that cannot move the cursor, change colours or reorder the line.
Printed printable(std::string_view text) {
    Printed result;
    for (std::size_t at = 0; at < text.size();) {
        const Character next = characterAt(text, at);
        at += next.size;
        if (next.code == '\t') {
            result.text += "    ";
            result.width += 4;
        } else if (!isInvisible(next.code)) {
            const char32_t code =
                isControl(next.code) || next.code == '\n' ? replacementCharacter : next.code;
            appendCharacter(result.text, code);
            result.width += displayWidth(code);
        }
    }
    return result;
}

/// As printable, for a message that may have several lines.
std::string printableLines(std::string_view text) {
    std::string result;
    for (std::size_t end = text.find('\n'); end != text.npos; end = text.find('\n')) {
        result += printable(text.substr(0, end)).text + "\n  ";
        text.remove_prefix(end + 1);
    }
    return result + printable(text).text + "\n";
}

std::size_t characterCount(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).size) {
        ++count;
    }
    return count;
}

std::size_t offsetAfter(std::string_view text, std::size_t offset, std::size_t characters) {
    for (; characters > 0 && offset < text.size(); --characters) {
        offset += characterAt(text, offset).size;
    }
    return offset;
}

/// The line, or the part of it around the place, and the caret's line.
std::string excerpt(std::string_view line, std::size_t offset, std::size_t length) {
    const std::size_t before = characterCount(line.substr(0, offset));
    const bool cutStart = characterCount(line) > windowCharacters && before > leadCharacters;
    const std::size_t first = cutStart ? std::min(offset, offsetAfter(line, 0, before - leadCharacters)) : 0;
    const std::size_t end = std::max(offset, offsetAfter(line, first, windowCharacters));
    const std::string opening = cutStart ? "..." : "";
    const std::size_t lead = opening.size() + printable(line.substr(first, offset - first)).width;
    const std::size_t marked = printable(line.substr(offset, std::min(length, end - offset))).width;
    return fmt::format("  {}{}{}\n  {}^{}\n", opening, printable(line.substr(first, end - first)).text,
                       end < line.size() ? "..." : "", std::string(lead, ' '),
                       std::string(std::max<std::size_t>(marked, 1) - 1, '~'));
}

}  // namespace

std::string describe(const Problem& problem, std::string_view severity) {
    std::string where = "puzzlereel";
    std::string quotation;
    if (const auto& source = problem.place.source) {
        const std::string_view text = source->text;
        const std::string_view before = text.substr(0, problem.place.offset);
        const std::size_t lineStart = before.rfind('\n') + 1;
        const std::string_view line = text.substr(lineStart, text.find('\n', lineStart) - lineStart);
        where = printable(source->name).text;
        if (!source->isFlag) {
            where += fmt::format(":{}:{}", std::ranges::count(before, '\n') + 1,
                                 characterCount(before.substr(lineStart)) + 1);
        }
        if (!line.empty()) {
            quotation = excerpt(line, before.size() - lineStart, problem.place.length);
        }
    }
    return fmt::format("{}: {}: {}{}{}", where, severity, printableLines(problem.cause), quotation,
                       problem.cure.empty() ? "" : "  " + printableLines(problem.cure));
}

}  // namespace reel
