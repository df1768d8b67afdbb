#include "panels/code_rows.h"

#include <array>

#include "picture/inks.h"
#include "support/characters.h"

namespace reel {
namespace {

/// By the kind of token.
using Styles = std::array<TextRun, 6>;

Styles stylesOf(const Theme& theme, Colour ground) {
    const auto ink = [&](Hue hue) { return inkOf(theme, hue, ground); };
    return {{{"", Face::mono, legibleOn(ground, theme.text)},
             {"", Face::monoBold, ink(Hue::purple)},
             {"", Face::mono, ink(Hue::accent)},
             {"", Face::mono, ink(Hue::orange)},
             {"", Face::mono, ink(Hue::green)},
             {"", Face::mono, ink(Hue::grey)}}};
}

/// The runs of the bytes from `first` to `end`.
StyledLine runsOf(const CodeLine& line, std::size_t first, std::size_t end, const Styles& styles) {
    StyledLine runs;
    std::size_t at = 0;
    for (const CodeToken& token : line) {
        if (const std::size_t from = std::max(first, at); from < std::min(end, at + token.text.size())) {
            runs.push_back(styles.at(static_cast<std::size_t>(token.kind)));
            runs.back().text = token.text.substr(from - at, end - from);
        }
        at += token.text.size();
    }
    return runs;
}

/// Where a row ends that starts at `first`: after a comma, or else a space, if there is one past its middle.
std::size_t endOfRow(const std::string& line, std::size_t first, int columns) {
    std::size_t afterSpace = 0;
    std::size_t afterComma = 0;
    int used = 0;
    for (std::size_t at = first; at < line.size();) {
        const Character character = characterAt(line, at);
        used += displayWidth(character.code);
        if (used > columns) {
            return afterComma > 0 ? afterComma : (afterSpace > 0 ? afterSpace : at);
        }
        at += character.size;
        afterSpace = character.code == ' ' && used > columns / 2 ? at : afterSpace;
        afterComma = afterSpace == at && at > 1 && line[at - 2] == ',' ? at : afterComma;
    }
    return line.size();
}

}  // namespace

std::vector<CodeRow> rowsOfCode(const Theme& theme, std::span<const CodeLine> lines, int columns,
                                std::optional<Colour> ground) {
    const Styles styles = stylesOf(theme, ground.value_or(theme.panel));
    std::vector<CodeRow> rows;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string text = textOf(lines[index]);
        const std::size_t end = text.find_last_not_of(' ') + 1;
        const int hang =
            std::min(static_cast<int>(std::min(text.find_first_not_of(' '), end)) + 4, columns / 2);
        std::size_t first = 0;
        do {
            const std::size_t next =
                std::min(end, endOfRow(text, first, first > 0 ? columns - hang : columns));
            CodeRow& row =
                rows.emplace_back(CodeRow{runsOf(lines[index], first, next, styles), index, first > 0});
            if (row.continues) {
                row.runs.front().text.insert(0, hang, ' ');
            }
            first = next;
        } while (first < end);
    }
    return rows;
}

}  // namespace reel
