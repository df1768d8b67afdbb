#include "picture/paragraph.h"

#include <fmt/format.h>

#include "support/characters.h"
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

/// A line that is too wide, as several. With the spaces at which it broke, they make up the whole.
std::vector<Unbroken> broken(const std::string& line, double width, const WidthOf& widthOf, double space,
                             Keep keep) {
    const std::vector<Unbroken> units = divideAtBreaks(line, width, widthOf, keep);
    std::vector<double> widths;
    std::vector<double> gaps;
    for (const Unbroken& unit : units) {
        widths.push_back(widthOf(unit.text));
        gaps.push_back(unit.afterSpace ? space : 0);
    }
    // Words measured apart miss the kerning between them.
    const std::vector<std::size_t> starts = evenStarts(widths, gaps, width * 0.99);
    std::vector<Unbroken> lines;
    for (std::size_t index = 0; index < units.size(); ++index) {
        if (std::ranges::binary_search(starts, index)) {
            lines.push_back(units[index]);
        } else {
            lines.back().text += (units[index].afterSpace ? " " : "") + units[index].text;
        }
    }
    return lines;
}

/// A text with markup as one string that can be broken into lines. Each formula is one letter in it, and code
/// is one word unless it is long.
class FlatText {
public:
    FlatText(const Canvas& canvas, const Markup& markup, TextStyle style, double width)
        : spans_(markup.spans) {
        constexpr char32_t privateUse = 0xF0000;
        for (const Span& span : spans_) {
            starts_.push_back(text_.size());
            if (span.inset) {
                appendCharacter(text_, privateUse + static_cast<char32_t>(starts_.size() % 0xFF00));
            } else if (span.code && span.text.find('\n') == std::string::npos &&
                       MarkedLine(canvas, {span}, style).reach().width <= width * 0.8) {
                std::ranges::replace_copy_if(
                    span.text, std::back_inserter(text_),
                    [](char next) { return next == ' ' || next == '\t'; }, '_');
            } else {
                text_ += span.text;
            }
        }
        starts_.push_back(text_.size());
        std::ranges::replace(text_, '\t', ' ');
    }

    const std::string& text() const { return text_; }

    std::vector<Span> spansIn(std::size_t from, std::size_t length) const {
        std::vector<Span> found;
        for (std::size_t index = std::ranges::upper_bound(starts_, from) - starts_.begin() - 1;
             index < spans_.size() && starts_[index] < from + length; ++index) {
            const std::size_t start = std::max(from, starts_[index]);
            const std::size_t end = std::min(from + length, starts_[index + 1]);
            if (start < end) {
                const Span& span = spans_[index];
                found.push_back({span.inset
                                     ? span.text
                                     : onOneLine(span.text.substr(start - starts_[index], end - start)),
                                 span.strong, span.code, span.inset});
            }
        }
        return found;
    }

private:
    const std::vector<Span>& spans_;
    std::string text_;
    std::vector<std::size_t> starts_;
};

Paragraph wrapMarked(const Canvas& canvas, const Words& words, TextStyle style, double width, Keep keep) {
    Paragraph paragraph{.style = style};
    const FlatText flat(canvas, *words.markup, style, width);
    const auto lineAt = [&](std::size_t from, const std::string& text) {
        return MarkedLine(canvas, flat.spansIn(from, text.size()), style);
    };
    std::size_t start = 0;
    for (const std::string& line : split(flat.text(), '\n')) {
        const MarkedLine whole = lineAt(start, line);
        whole.requireGlyphs(canvas, words.place);
        // A word that comes twice may be in two styles, and counts as the wider.
        const auto widthOf = [&](const std::string& text) {
            constexpr int mostTries = 8;
            double widest = 0;
            std::size_t at = line.find(text);
            for (int tries = 0; tries < mostTries && at != std::string::npos;
                 ++tries, at = line.find(text, at + 1)) {
                widest = std::max(widest, lineAt(start + at, text).reach().width);
            }
            return widest;
        };
        std::size_t at = start;
        for (const Unbroken& part : whole.reach().width <= width
                                        ? std::vector<Unbroken>{{line}}
                                        : broken(line, width, widthOf, canvas.widthOf(" ", style), keep)) {
            at += part.afterSpace ? 1 : 0;
            const MarkedLine& added = paragraph.marked.emplace_back(lineAt(at, part.text));
            paragraph.lines.push_back(added.plain());
            paragraph.width = std::max(paragraph.width, added.reach().width);
            at += part.text.size();
        }
        start += line.size() + 1;
    }
    return paragraph;
}

/// What a line needs above and below the usual, for its formulas.
std::pair<double, double> extraRoomOf(const MarkedLine& line, double size) {
    const double above = size * (Paragraph::lineSpacing / 2 + halfCapHeight);
    const double below = size * Paragraph::lineSpacing - above;
    // Brackets reach just past the line's foot, and must not spread the lines.
    const auto extra = [&](double excess) { return excess > size * 0.02 ? excess + size * 0.06 : 0; };
    return {extra(line.reach().ascent - above), extra(line.reach().descent - below)};
}

// Far more than any page can show; measuring a megabyte to find that out would take seconds.
constexpr std::size_t longestText = 6000;

}  // namespace

double Paragraph::height() const {
    double extra = 0;
    for (const MarkedLine& line : marked) {
        const auto [above, below] = extraRoomOf(line, style.size);
        extra += above + below;
    }
    return static_cast<double>(lines.size()) * style.size * lineSpacing + extra;
}

double Paragraph::headroom() const {
    return marked.empty() ? 0 : extraRoomOf(marked.front(), style.size).first;
}

void Paragraph::draw(Canvas& canvas, Rect box, Colour colour, Align align) const {
    const double pitch = style.size * lineSpacing;
    Point anchor{box.x + box.width * static_cast<int>(align) / 2, box.centre().y - (height() - pitch) / 2};
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (marked.empty()) {
            canvas.text(lines[index], anchor, style, colour, align);
        } else {
            const MarkedLine& line = marked[index];
            const auto [above, below] = extraRoomOf(line, style.size);
            line.draw(canvas, anchor + Point{-line.reach().width * static_cast<int>(align) / 2, above},
                      colour);
            anchor.y += above + below;
        }
        anchor.y += pitch;
    }
}

std::vector<std::size_t> evenStarts(const std::vector<double>& lengths, double gap, double limit) {
    return evenStarts(lengths, std::vector(lengths.size(), gap), limit);
}

Paragraph wrap(const Canvas& canvas, const Words& words, TextStyle style, double width, Keep keep) {
    if (words.text.size() > longestText || (words.markup && words.markup->spans.size() > longestText)) {
        throwDoesNotFit(canvas, words, "the text");
    }
    if (words.markup) {
        return wrapMarked(canvas, words, style, width, keep);
    }
    const auto widthOf = [&](const std::string& text) { return canvas.widthOf(text, style); };
    Paragraph paragraph{.style = style};
    for (std::string& line : split(words.text, '\n')) {
        std::ranges::replace(line, '\t', ' ');
        canvas.requireGlyphs({line, words.place}, style.face);
        if (canvas.widthOf(line, style) <= width) {
            paragraph.lines.push_back(line);
        } else {
            std::ranges::transform(broken(line, width, widthOf, widthOf(" "), keep),
                                   std::back_inserter(paragraph.lines), &Unbroken::text);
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

DoesNotFit::DoesNotFit(const Canvas& canvas, Place place, std::string subject, std::string cure)
    : InputError(std::move(place),
                 fmt::format("{} does not fit at {}x{}", subject, canvas.size().width, canvas.size().height),
                 std::move(cure)),
      subject_(std::move(subject)) {}

void throwDoesNotFit(const Canvas& canvas, const Words& words, std::string_view what) {
    throw DoesNotFit(
        canvas, words.place, fmt::format("{} \"{}\"", what, onOneLine(shortened(words.text, 49))),
        words.place.source ? "shorten it, give it spaces to wrap at, or choose a larger or wider `size`"
                           : "choose a larger or wider `size`, or put less on the page");
}

}  // namespace reel
