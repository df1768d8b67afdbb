#include "picture/paragraph.h"

#include <fmt/format.h>

#include "support/problems.h"
#include "words/display.h"
#include "words/unicode.h"

namespace reel {
namespace {

/// The index of the item that starts each line, when each takes all that it can.
std::vector<std::size_t> greedyStarts(std::span<const double> lengths, std::span<const double> gaps,
                                      double limit) {
    std::vector<std::size_t> starts;
    double used = 0;
    for (std::size_t index = 0; index < lengths.size(); ++index) {
        used += gaps[index] + lengths[index];
        if (starts.empty() || used > limit) {
            starts.push_back(index);
            used = lengths[index];
        }
    }
    return starts;
}

std::vector<std::size_t> evenStarts(std::span<const double> lengths, std::span<const double> gaps,
                                    double limit) {
    const std::size_t count = greedyStarts(lengths, gaps, limit).size();
    for (int step = 0; step < 20 && greedyStarts(lengths, gaps, limit * 0.96).size() == count; ++step) {
        limit *= 0.96;
    }
    return greedyStarts(lengths, gaps, limit);
}

void appendWrapped(Paragraph& paragraph, const Canvas& canvas, const std::string& line, double width,
                   Keep keep) {
    const auto widthOf = [&](const std::string& text) { return canvas.widthOf(text, paragraph.style); };
    const std::vector<Unbroken> units = divideAtBreaks(line, width, widthOf, keep);
    const double space = widthOf(" ");
    std::vector<double> widths;
    std::vector<double> gaps;
    for (const Unbroken& unit : units) {
        widths.push_back(widthOf(unit.text));
        gaps.push_back(unit.afterSpace ? space : 0);
    }
    // Words measured apart miss the kerning between them.
    const std::vector<std::size_t> starts = evenStarts(widths, gaps, width * 0.99);
    for (std::size_t index = 0; index < units.size(); ++index) {
        if (std::ranges::binary_search(starts, index)) {
            paragraph.lines.push_back(units[index].text);
        } else {
            paragraph.lines.back() += (units[index].afterSpace ? " " : "") + units[index].text;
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

std::vector<std::size_t> evenStarts(const std::vector<double>& lengths, double gap, double limit) {
    return evenStarts(lengths, std::vector(lengths.size(), gap), limit);
}

Paragraph wrap(const Canvas& canvas, const Words& words, TextStyle style, double width, Keep keep) {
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
            appendWrapped(paragraph, canvas, line, width, keep);
        }
    }
    for (const std::string& line : paragraph.lines) {
        paragraph.width = std::max(paragraph.width, canvas.widthOf(line, style));
    }
    return paragraph;
}

std::optional<Paragraph> tryToFit(const Canvas& canvas, const Words& words, const TextRoom& room) {
    const auto fits = [&](const Paragraph& paragraph) {
        return paragraph.width <= room.width + 0.01 && paragraph.height() <= room.height + 0.01;
    };
    for (TextStyle style = room.style;; style.size = std::max(room.smallest, style.size * 0.95)) {
        if (Paragraph paragraph = wrap(canvas, words, style, room.width); fits(paragraph)) {
            return paragraph;
        }
        if (style.size <= room.smallest) {
            Paragraph tight = wrap(canvas, words, style, room.width, Keep::words);
            return fits(tight) ? std::optional(std::move(tight)) : std::nullopt;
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
                     words.place.source
                         ? "shorten it, give it spaces to wrap at, or choose a larger or wider `size`"
                         : "choose a larger or wider `size`, or put less on the page");
}

}  // namespace reel
