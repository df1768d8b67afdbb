#include "traces/folding.h"

#include <algorithm>

#include "support/spelling.h"

namespace reel {
namespace {

/// A line that is longer with its comment goes without.
constexpr std::size_t longestWithComment = 50;

bool isAll(const CodeLine& line, CodeToken::Kind kind) {
    return std::ranges::all_of(
        line, [&](const CodeToken& token) { return token.kind == kind || trimmed(token.text).empty(); });
}

/// "def f(a: int, b: str = 'x') -> int:" becomes "def f(a, b):".
std::string bareSignature(const std::string& text) {
    const std::size_t opening = text.find('(');
    std::string bare = text.substr(0, text.find_first_of("[(")) + "(";
    int depth = 1;
    bool isName = true;
    std::size_t at = opening + 1;
    for (; at < text.size() && depth > 0; ++at) {
        const char letter = text[at];
        if (letter == '"' || letter == '\'') {
            for (++at; at < text.size() && text[at] != letter; ++at) {
                at += text[at] == '\\' ? 1 : 0;
            }
            continue;
        }
        depth += static_cast<int>(std::ranges::count(std::string_view("([{"), letter) -
                                  std::ranges::count(std::string_view(")]}"), letter));
        isName = depth == 1 && letter == ',' ? true : isName && letter != ':' && letter != '=';
        bare +=
            isName && depth == 1 && letter != ' ' ? std::string(1, letter) + (letter == ',' ? " " : "") : "";
    }
    bare.erase(bare.find_last_not_of(", ") + 1);
    const std::size_t colon = text.find(':', at);
    return bare + ")" + (colon != std::string::npos ? text.substr(colon) : ":");
}

void dropIndent(CodeLine& line, std::size_t indent) {
    if (!line.empty()) {
        line.front().text.erase(0, std::min(indent, line.front().text.find_first_not_of(' ')));
    }
}

}  // namespace

std::vector<int> foldIntoFunctions(std::vector<CodeLine>& lines, const Syntax& syntax) {
    /// A function that is open: its number, and the indent of its `def`.
    std::vector<std::pair<int, std::size_t>> open;
    std::vector<int> owners(lines.size(), -1);
    int brackets = 0;
    int docstring = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        CodeLine& line = lines[index];
        std::string text = textOf(line);
        const std::size_t indent = text.find_first_not_of(' ');
        if (indent == std::string::npos) {
            continue;
        }
        if (brackets == 0 && isAll(line, CodeToken::Kind::string)) {
            // Its examples may run, and are then shown together.
            docstring = docstring > 0 ? docstring : static_cast<int>(index) + 1;
            owners[index] =
                trimmed(text).starts_with(">>>") || trimmed(text).starts_with("... ") ? docstring : -1;
            dropIndent(line, indent);
            continue;
        }
        docstring = 0;
        const bool isComment = isAll(line, CodeToken::Kind::comment);
        while (!isComment && brackets == 0 && !open.empty() && indent <= open.back().second) {
            open.pop_back();
        }
        const std::size_t first = index;
        if (text.compare(indent, 4, "def ") == 0 && text.find('(') != std::string::npos) {
            for (int inside = bracketsOpenedBy(line); inside > 0 && index + 1 < lines.size();) {
                std::erase_if(lines[++index],
                              [](const CodeToken& token) { return token.kind == CodeToken::Kind::comment; });
                inside += bracketsOpenedBy(lines[index]);
                text += textOf(lines[index]);
            }
            line = tokenise(bareSignature(text), syntax).at(0);
            open.emplace_back(first + 1, indent);
        }
        dropIndent(line, open.empty() ? 0 : open.back().second);
        brackets = std::max(0, brackets + bracketsOpenedBy(line));
        const auto isRemark = [&](std::size_t other) {
            return other < lines.size() && !trimmed(textOf(lines[other])).empty() &&
                   isAll(lines[other], CodeToken::Kind::comment);
        };
        const bool isLong = textOf(line).size() > longestWithComment;
        const bool isOutside = !open.empty() && indent <= open.back().second;
        if (isComment && (isLong || isOutside || isRemark(index - 1) || isRemark(index + 1))) {
            continue;
        }
        if (isLong && line.back().kind == CodeToken::Kind::comment) {
            line.pop_back();
        }
        owners[first] = open.empty() ? 0 : open.back().first;
    }
    return owners;
}

}  // namespace reel
