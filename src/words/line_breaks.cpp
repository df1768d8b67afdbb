#include "words/line_breaks.h"

#include <glib.h>

#include <algorithm>
#include <array>

#include "support/characters.h"
#include "words/korean.h"
#include "words/unicode.h"

namespace reel {
namespace {

/// What holds a piece to the one before it.
enum class Tie { none, phrase, word };

/// A stretch with no possible break in it.
struct Piece {
    Unbroken unbroken;
    Tie tie = Tie::none;
};

bool isHangul(char32_t code) {
    return g_unichar_get_script(code) == G_UNICODE_SCRIPT_HANGUL;
}

bool isOperator(std::string_view word) {
    constexpr std::array<std::string_view, 9> operators{"+", "−", "×", "=", "/", "→", "<", ">", "÷"};
    return std::ranges::find(operators, word) != operators.end();
}

/// Chinese, Japanese and Thai need no space between words; a hyphen or a slash is inside one.
bool isInsideWord(char32_t before, char32_t after) {
    const bool afterLetter = g_unichar_isalpha(before) != FALSE || g_unichar_ismark(before) != FALSE;
    const bool betweenLetters = afterLetter && g_unichar_isalpha(after) != FALSE;
    return !betweenLetters && !isBlank(before) && displayWidth(before) < 2 && displayWidth(after) < 2;
}

std::vector<Piece> piecesOf(const std::string& line) {
    const std::vector<Boundary> boundaries = boundariesOf(line);
    std::vector<Piece> pieces(1);
    char32_t before = 0;
    for (std::size_t at = 0, index = 0; at < line.size(); ++index) {
        const Character next = characterAt(line, at);
        const bool mayBreak = boundaries[index].mayBreakLine;
        if (next.code == ' ') {
            pieces.push_back({{.afterSpace = true}});
        } else {
            if (before == ' ') {
                pieces.back().tie = mayBreak ? Tie::none : Tie::phrase;
            } else if (at > 0 && mayBreak && !isHangul(before) && !isHangul(next.code)) {
                pieces.push_back({{}, isInsideWord(before, next.code) ? Tie::word : Tie::none});
            }
            pieces.back().unbroken.text.append(line, at, next.size);
        }
        before = next.code;
        at += next.size;
    }
    return pieces;
}

void tiePhrases(std::vector<Piece>& words) {
    for (std::size_t index = 1; index < words.size(); ++index) {
        const std::string& before = words[index - 1].unbroken.text;
        const Unbroken& word = words[index].unbroken;
        if (word.afterSpace &&
            (isOperator(before) || isOperator(word.text) || leansOnWordBefore(before, word.text))) {
            words[index].tie = Tie::phrase;
        }
    }
}

std::vector<Piece> joined(std::vector<Piece> pieces, Tie tie, double width, const WidthOf& widthOf) {
    std::vector<Piece> result;
    for (Piece& piece : pieces) {
        if (piece.tie == tie) {
            std::string& last = result.back().unbroken.text;
            std::string both = last + (piece.unbroken.afterSpace ? " " : "") + piece.unbroken.text;
            if (widthOf(both) <= width) {
                last = std::move(both);
                continue;
            }
        }
        result.push_back(std::move(piece));
    }
    return result;
}

}  // namespace

std::vector<Unbroken> divideAtBreaks(const std::string& line, double width, const WidthOf& widthOf,
                                     Keep keep) {
    std::vector<Piece> pieces = joined(piecesOf(line), Tie::word, width, widthOf);
    if (keep == Keep::phrases) {
        tiePhrases(pieces);
        pieces = joined(std::move(pieces), Tie::phrase, width, widthOf);
    }
    std::vector<Unbroken> result(pieces.size());
    std::ranges::transform(pieces, result.begin(), &Piece::unbroken);
    return result;
}

}  // namespace reel
