#include "picture/paragraph.h"

#include <fmt/format.h>

#include <array>

#include "settings/problems.h"
#include "words/display.h"
#include "words/unicode.h"

namespace reel {
namespace {

bool isOperator(std::string_view word) {
    constexpr std::array<std::string_view, 9> operators{"+", "−", "×", "=", "/", "→", "<", ">", "÷"};
    return std::ranges::find(operators, word) != operators.end();
}

/// The pieces between which a line may break.
std::vector<std::string> unitsOf(const Canvas& canvas, const std::string& line, TextStyle style,
                                 double width) {
    std::vector<std::string> units;
    bool afterOperator = false;
    for (const std::string& word : split(line, ' ')) {
        const bool inFormula = !units.empty() && (afterOperator || isOperator(word));
        if (inFormula && canvas.widthOf(units.back() + " " + word, style) <= width) {
            units.back() += " " + word;
        } else {
            units.push_back(word);
        }
        afterOperator = isOperator(word);
    }
    return units;
}

/// The index of the unit that starts each line.
std::vector<std::size_t> lineStarts(const std::vector<double>& widths, double space, double limit) {
    std::vector<std::size_t> starts;
    double used = 0;
    for (std::size_t index = 0; index < widths.size(); ++index) {
        used += space + widths[index];
        if (starts.empty() || used > limit) {
            starts.push_back(index);
            used = widths[index];
        }
    }
    return starts;
}

void appendWrapped(Paragraph& paragraph, const Canvas& canvas, const std::string& line, double width) {
    const std::vector<std::string> units = unitsOf(canvas, line, paragraph.style, width);
    std::vector<double> widths;
    widths.reserve(units.size());
    for (const std::string& unit : units) {
        widths.push_back(canvas.widthOf(unit, paragraph.style));
    }
    const double space = canvas.widthOf(" ", paragraph.style);
    // Words measured apart miss the kerning between them.
    double limit = width * 0.99;
    const std::size_t lineCount = lineStarts(widths, space, limit).size();
    for (int step = 0; step < 20 && lineStarts(widths, space, limit * 0.96).size() == lineCount; ++step) {
        limit *= 0.96;
    }
    const std::vector<std::size_t> starts = lineStarts(widths, space, limit);
    for (std::size_t index = 0; index < units.size(); ++index) {
        if (std::ranges::binary_search(starts, index)) {
            paragraph.lines.push_back(units[index]);
        } else {
            paragraph.lines.back() += " " + units[index];
        }
    }
}

std::string opening(const std::string& text) {
    std::size_t end = 48;
    if (text.size() <= end) {
        return text;
    }
    while ((static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80) {
        --end;
    }
    return text.substr(0, end) + "…";
}

// Far more than any page can show; measuring a megabyte to find that out would take seconds.
constexpr std::size_t longestText = 6000;

}  // namespace

void Paragraph::draw(Canvas& canvas, Rect box, Colour colour, Align align) const {
    const double pitch = style.size * lineSpacing;
    Point anchor{box.x + box.width * static_cast<int>(align) / 2, box.centre().y - (height() - pitch) / 2};
    for (const std::string& line : lines) {
        canvas.text(line, anchor, style, colour, align);
        anchor.y += pitch;
    }
}

Paragraph wrap(const Canvas& canvas, const Words& words, TextStyle style, double width) {
    if (words.text.size() > longestText) {
        throwDoesNotFit(canvas, words, "the text");
    }
    Paragraph paragraph{.style = style};
    for (std::string& line : split(words.text, '\n')) {
        std::ranges::replace(line, '\t', ' ');
        canvas.requireGlyphs({line, words.place}, style.face);
        if (canvas.widthOf(line, style) <= width) {
            paragraph.lines.push_back(line);
        } else {
            appendWrapped(paragraph, canvas, line, width);
        }
    }
    for (const std::string& line : paragraph.lines) {
        paragraph.width = std::max(paragraph.width, canvas.widthOf(line, style));
    }
    return paragraph;
}

std::optional<Paragraph> tryToFit(const Canvas& canvas, const Words& words, const TextRoom& room) {
    for (TextStyle style = room.style;; style.size = std::max(room.smallest, style.size * 0.95)) {
        Paragraph paragraph = wrap(canvas, words, style, room.width);
        if (paragraph.width <= room.width + 0.01 && paragraph.height() <= room.height + 0.01) {
            return paragraph;
        }
        if (style.size <= room.smallest) {
            return std::nullopt;
        }
    }
}

Paragraph fit(const Canvas& canvas, const Words& words, const TextRoom& room, std::string_view what) {
    if (std::optional<Paragraph> paragraph = tryToFit(canvas, words, room)) {
        return std::move(*paragraph);
    }
    throwDoesNotFit(canvas, words, what);
}

void throwDoesNotFit(const Canvas& canvas, const Words& words, std::string_view what) {
    throw InputError(words.place,
                     fmt::format("{} \"{}\" does not fit at {}x{}", what, onOneLine(opening(words.text)),
                                 canvas.size().width, canvas.size().height),
                     "shorten it, give it spaces to wrap at, or choose a larger or wider `size`");
}

}  // namespace reel
