#include "compose/code_block.h"

#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "compose/page.h"
#include "picture/inks.h"
#include "picture/paragraph.h"

namespace reel {
namespace {

constexpr double largestSize = 84;
/// It wraps and scrolls rather than shrink below this.
constexpr double comfortableSize = 32;

// In multiples of the text's size.
constexpr double spacing = 1.5;
constexpr double codePadding = 0.9;
constexpr double nameHeight = 1.4;
constexpr double numberScale = 0.85;

}  // namespace

CodeBlock::CodeBlock(const Canvas& canvas, const Code& code, Rect room) : code_(code) {
    constexpr int fewestColumns = 16;
    constexpr int anyColumns = std::numeric_limits<int>::max();
    for (const CodeLine& line : code.lines) {
        canvas.requireGlyphs({textOf(line), code.words.place}, Face::mono);
    }
    canvas.requireGlyphs({code.fileName, code.words.place}, Face::semibold);
    const double letter = canvas.widthOf("0", {1, Face::mono});
    const bool numbered = code.firstNumber > 0;
    const std::string lastNumber = std::to_string(code.firstNumber + code.lines.size() - 1);
    gutter_ = numbered ? canvas.widthOf(lastNumber, {numberScale, Face::mono}) + 0.9 : 0;
    const double least = canvas.scaled(smallestLettering);
    const auto columnsAt = [&](double size) {
        return std::floor((room.width / size - 2 * codePadding - gutter_) / letter);
    };
    rows_ = rowsOfCode(canvas.theme(), code.lines, anyColumns);
    const bool wraps = numbered && room.width / width(canvas) < least;
    for (const double aim : {canvas.scaled(comfortableSize), least}) {
        if (wraps) {
            rows_ = rowsOfCode(canvas.theme(), code.lines,
                               std::max(fewestColumns, static_cast<int>(columnsAt(aim))));
        }
        std::size_t longestPart = 0;
        for (std::size_t part = 0; part < code.partEnds.size(); ++part) {
            longestPart = std::max(longestPart, rowOf(code.partEnds[part]) - rowOf(code.partStart(part)));
        }
        const double wide = width(canvas);
        size_ = std::min({canvas.scaled(largestSize), room.width / wide, room.height / heightOf(longestPart),
                          std::max(room.height / heightOf(rows_.size()), canvas.scaled(comfortableSize))});
        if (size_ >= least * (1 - 1e-9)) {
            visibleRows_ = std::min(
                rows_.size(), static_cast<std::size_t>((room.height / size_ - heightOf(0)) / spacing + 1e-6));
            box_ = Rect::around(room.centre(), wide * size_, heightOf(visibleRows_) * size_);
            return;
        }
    }
    throw DoesNotFit(
        canvas, code.words.place, "the code",
        fmt::format(
            "there is room for {:.0f} lines of {:.0f} characters; a card with only code has the most{}",
            std::max(0.0, std::floor((room.height / least - heightOf(0)) / spacing)),
            std::max(0.0, columnsAt(least)),
            numbered ? "" : ", and as `code: {text: …}` it wraps and scrolls"));
}

double CodeBlock::width(const Canvas& canvas) const {
    double widest = 0;
    for (const Row& row : rows_) {
        widest = std::max(widest, canvas.widthOf(row.runs, {1, Face::mono}));
    }
    return gutter_ + widest + 2 * codePadding;
}

double CodeBlock::heightOf(std::size_t rows) const {
    return static_cast<double>(rows) * spacing + 2 * codePadding +
           (code_.fileName.empty() ? 0 : nameHeight - codePadding / 2);
}

std::size_t CodeBlock::rowOf(std::size_t line) const {
    return std::ranges::lower_bound(rows_, line, {}, &Row::line) - rows_.begin();
}

std::size_t CodeBlock::topRowFor(std::size_t part) const {
    return std::max(rowOf(code_.partEnds[std::min(part, code_.partEnds.size() - 1)]), visibleRows_) -
           visibleRows_;
}

double CodeBlock::moveToRight(Rect room) {
    box_.x = room.right() - box_.width;
    return box_.x - room.x;
}

std::vector<std::size_t> CodeBlock::pageStarts() const {
    std::vector<std::size_t> starts{0};
    std::size_t firstRow = 0;
    for (std::size_t part = 1; part < code_.partEnds.size(); ++part) {
        if (topRowFor(part) > firstRow) {
            starts.push_back(part - 1);
            firstRow = rowOf(code_.partStart(part));
        }
    }
    return starts;
}

double CodeBlock::topFor(double part) const {
    const auto whole = static_cast<std::size_t>(part);
    return std::lerp(topRowFor(whole), topRowFor(whole + 1), ease(part - std::floor(part)));
}

double CodeBlock::topShowing(std::size_t first, std::size_t last, double top) const {
    const auto start = static_cast<double>(rowOf(first));
    const auto end = static_cast<double>(rowOf(last + 1));
    const auto visible = static_cast<double>(visibleRows_);
    if (start >= top && end <= top + visible) {
        return top;
    }
    return std::clamp(std::min(start, std::floor((start + end - visible) / 2)), 0.0,
                      static_cast<double>(rows_.size() - visibleRows_));
}

void CodeBlock::draw(Canvas& canvas, double top, std::optional<std::size_t> part) const {
    const Theme& theme = canvas.theme();
    const Naming whole = canvas.named("code");
    const Naming identity =
        canvas.identified(fmt::format("code from row {}: {:.200}", top, code_.words.text));
    const Colour muted = inkOf(theme, Hue::grey, theme.panel);
    const double line = canvas.lineWidth(2);
    canvas.add(Box{box_.inset(line / 2), canvas.scaled(22), theme.panel, Stroke{theme.hairline(), line}});
    Rect window = box_.inset(codePadding * size_);
    if (!code_.fileName.empty()) {
        const Rect name = window.cutTop((nameHeight - codePadding / 2) * size_);
        canvas.text(code_.fileName, {name.x, name.y + size_ * 0.1},
                    canvas.shrunkToFit(code_.fileName, {size_ * numberScale, Face::semibold}, name.width),
                    muted);
    }
    canvas.openWindow(window.inset(-size_ * 0.4, 0));
    // The numbers show the part being read, also on a page that has no need to scroll.
    const std::size_t current = std::min(part.value_or(0), code_.partEnds.size() - 1);
    const auto isCurrent = [&](const Row& row) {
        return part && code_.partEnds.size() > 1 && row.line >= code_.partStart(current) &&
               row.line < code_.partEnds[current];
    };
    const Colour accent = inkOf(theme, Hue::accent, theme.panel);
    const auto end = std::min(rows_.size(), static_cast<std::size_t>(std::ceil(top)) + visibleRows_);
    for (auto index = static_cast<std::size_t>(top); index < end; ++index) {
        const Row& row = rows_[index];
        const double place = static_cast<double>(index) - top;
        // A row has faded before it reaches the frame or the file's name.
        const double opacity = 1 - 3 * std::max({0.0, -place, place + 1 - static_cast<double>(visibleRows_)});
        if (opacity <= 0) {
            continue;
        }
        const Point start{window.x + gutter_ * size_, window.y + (place + 0.5) * spacing * size_};
        const std::size_t number = std::max<std::size_t>(code_.firstNumber, 1) + row.line;
        const Naming naming = canvas.named(
            fmt::format("line {}", number),
            Rect{window.x - size_ * 0.3, start.y - spacing * size_ / 2,
                 (gutter_ + 0.6) * size_ + canvas.widthOf(row.runs, {size_, Face::mono}), spacing * size_});
        const Fading fading = canvas.faded(opacity);
        if (code_.firstNumber > 0 && !row.continues) {
            canvas.text(std::to_string(number), start - Point{size_ * 0.9, -size_ * 0.05},
                        {size_ * numberScale, isCurrent(row) ? Face::monoBold : Face::mono},
                        isCurrent(row) ? accent : muted, Align::right);
        }
        canvas.text(row.runs, start, {size_, Face::mono}, theme.text);
    }
    if (visibleRows_ < rows_.size()) {
        drawScrollbar(canvas, window, top);
    }
}

void CodeBlock::drawScrollbar(Canvas& canvas, Rect window, double top) const {
    const double thickness = canvas.lineWidth(6);
    const Rect track{std::round(window.right() + (codePadding * size_ - thickness) / 2), window.y, thickness,
                     window.height};
    Rect thumb = track;
    thumb.height =
        std::max(size_, track.height * static_cast<double>(visibleRows_) / static_cast<double>(rows_.size()));
    thumb.y += (track.height - thumb.height) * top / static_cast<double>(rows_.size() - visibleRows_);
    canvas.add(Box{track, thickness / 2, canvas.theme().hairline()});
    canvas.add(Box{thumb, thickness / 2, canvas.theme().accent});
}

}  // namespace reel
