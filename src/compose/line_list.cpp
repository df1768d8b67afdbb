#include "compose/line_list.h"

#include <cmath>
#include <ranges>

#include "compose/page.h"
#include "maths/formula.h"
#include "picture/icons.h"

namespace reel {
namespace {

// In multiples of the list's size.
constexpr double whySize = 0.7;
constexpr double gapBeforeWhy = 1.2;
constexpr double lineDialSize = 1.7;
constexpr double gapBeforeDial = 0.6;
/// A reason that would have to wrap to less than this goes under its formula.
constexpr double narrowestWhy = 7;
/// The least that a formula's row takes above and below its baseline, as a line of text does.
constexpr double leastAscent = Paragraph::lineSpacing / 2 + halfCapHeight;
constexpr double leastDescent = Paragraph::lineSpacing - leastAscent;
/// For thickened strokes and the rounding of the baseline.
constexpr double formulaPadding = 0.06;

}  // namespace

LineList::LineList(const Canvas& canvas, const std::vector<Line>& lines, double width, double height,
                   double size)
    : items_(lines.size()) {
    std::size_t texts = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        items_[index].think = lines[index].think;
        items_[index].identity = "line: " + lines[index].text.text;
        if (lines[index].formula) {
            items_[index].formula = lines[index].formula->displayed(canvas);
        }
        // The line to replace is missing if it had a mistake.
        if (!lines[index].replaces || index == 0 || !lines[index - 1].formula != !lines[index].formula) {
            rows_.push_back({index});
            texts += lines[index].formula ? 0 : 1;
        }
        rows_.back().end = index + 1;
    }
    const double smallest = std::min(size, canvas.scaled(36));
    alignFormulas(width / smallest - (texts > 1 ? 0.9 : 0));
    for (size_ = size;; size_ = std::max(smallest, size_ * 0.95)) {
        indent_ = texts > 1 ? size_ * 0.9 : 0;
        layOutRows(canvas, lines, width, size_ > smallest ? height : HUGE_VAL);
        if (size_ <= smallest || (height_ <= height && this->width() <= width)) {
            break;
        }
    }
    for (Row& row : rows_) {
        for (std::size_t index = row.first; index < row.end; ++index) {
            Item& item = items_[index];
            if (rightOf(item) + dialRoom(item) <= width + 0.01 && row.height <= height) {
                continue;
            }
            if (item.formula) {
                const bool isWhy = formulaRight(item) <= width && item.textAt.x + item.text.width > width;
                throwDoesNotFit(canvas, isWhy ? lines[index].why.value_or(Words{}) : lines[index].text,
                                isWhy ? "the reason" : "the formula");
            }
            item.text = fit(canvas, lines[index].text,
                            {{size_}, size_, width - indent_ - dialRoom(item), height}, "the line");
            item.textAt.y = 0;
        }
        row.height = std::min(row.height, height);
    }
    height_ = std::min(height, height_);
    // Texts that take turns in the one row stand in its middle, as captions do.
    if (const double whole = this->width(); rows_.size() == 1 && texts == 1) {
        for (Item& item : items_) {
            item.textAt.x = std::min((whole - item.text.width) / 2, whole - item.text.width - dialRoom(item));
        }
    }
}

void LineList::alignFormulas(double room) {
    const auto hasFormula = [](const Item& item) { return item.formula.has_value(); };
    for (auto first = items_.begin(); first != items_.end();) {
        const auto end = std::find_if_not(first, items_.end(), hasFormula);
        double anchor = 0;
        for (const Item& item : std::span(first, end)) {
            anchor = std::max(anchor, item.formula ? item.formula->anchor.value_or(0) : 0);
        }
        for (Item& item : std::span(first, end)) {
            if (item.formula) {
                // On a narrow page, a long line rather stands further left than fails to fit.
                item.shift = std::clamp(room - item.formula->reach.width, 0.0,
                                        anchor - item.formula->anchor.value_or(anchor));
            }
        }
        first = std::find_if(end, items_.end(), hasFormula);
    }
}

void LineList::layOutRows(const Canvas& canvas, const std::vector<Line>& lines, double width, double enough) {
    // The reasons stand in one column, where there is room.
    double whyAt = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        whyAt = std::max(whyAt, lines[index].why ? formulaRight(items_[index]) + size_ * gapBeforeWhy : 0);
    }
    height_ = 0;
    for (Row& row : rows_) {
        if (items_[row.first].formula) {
            layOutFormulas(canvas, lines, row, whyAt, width);
        } else {
            layOutTexts(canvas, lines, row, width);
        }
        height_ += row.height + (row.first > 0 ? gap() : 0);
        if (height_ > enough) {
            break;
        }
    }
}

void LineList::layOutTexts(const Canvas& canvas, const std::vector<Line>& lines, Row& row, double width) {
    row.height = 0;
    for (std::size_t index = row.first; index < row.end; ++index) {
        Item& item = items_[index];
        item.text = wrap(canvas, lines[index].text, {size_}, width - indent_ - dialRoom(item));
        row.height = std::max({row.height, item.text.height(), item.think > 0 ? size_ * lineDialSize : 0});
    }
    for (Item& item : std::span(items_).subspan(row.first, row.end - row.first)) {
        item.textAt = {indent_, (row.height - item.text.height()) / 2};
    }
}

void LineList::layOutFormulas(const Canvas& canvas, const std::vector<Line>& lines, Row& row, double whyAt,
                              double whole) {
    double above = size_ * leastAscent;
    double below = size_ * leastDescent;
    for (const Item& item : std::span(items_).subspan(row.first, row.end - row.first)) {
        const Reach reach = item.formula ? item.formula->reach : Reach{};
        const double forDial = item.think > 0 ? (lineDialSize - Paragraph::lineSpacing) / 2 : 0;
        above = std::max({above, (reach.ascent + formulaPadding) * size_, (leastAscent + forDial) * size_});
        below = std::max({below, (reach.descent + formulaPadding) * size_, (leastDescent + forDial) * size_});
    }
    row.baseline = above;
    row.height = above + below;
    const TextStyle style{std::max(size_ * whySize, std::min(size_, canvas.scaled(32)))};
    for (std::size_t index = row.first; index < row.end; ++index) {
        const std::optional<Words>& why = lines[index].why;
        if (!why) {
            continue;
        }
        Item& item = items_[index];
        const double width = whole - dialRoom(item);
        item.text = wrap(canvas, *why, style, HUGE_VAL);
        const double latest = width - std::min(item.text.width, size_ * narrowestWhy);
        const double own = formulaRight(item) + size_ * gapBeforeWhy;
        const bool beside = own <= latest;
        const double under =
            std::max(indent_, std::min(indent_ + item.shift * size_, width - item.text.width));
        item.textAt.x = beside ? (whyAt <= latest ? whyAt : own) : under;
        item.text = wrap(canvas, *why, style, width - item.textAt.x + 0.005);
        item.textAt.y = beside ? std::max(0.0, above - size_ * 0.3 - item.text.height() / 2) : above + below;
        row.height = std::max(row.height, item.textAt.y + item.text.height());
    }
}

double LineList::formulaRight(const Item& item) const {
    return item.formula ? indent_ + (item.shift + item.formula->reach.width) * size_ : 0;
}

double LineList::rightOf(const Item& item) const {
    return std::max(formulaRight(item), item.textAt.x + item.text.width);
}

double LineList::dialRoom(const Item& item) const {
    return item.think > 0 ? size_ * (gapBeforeDial + lineDialSize) : 0;
}

double LineList::width() const {
    double widest = 0;
    for (const Item& item : items_) {
        widest = std::max(widest, rightOf(item) + dialRoom(item));
    }
    return widest;
}

double LineList::formulaWidth() const {
    double widest = 0;
    for (const Item& item : items_) {
        widest = std::max(widest, formulaRight(item));
    }
    return widest;
}

std::vector<std::size_t> LineList::pageStarts() const {
    std::vector<double> heights(rows_.size());
    std::ranges::transform(rows_, heights.begin(), &Row::height);
    std::vector<std::size_t> starts = evenStarts(heights, gap(), height_ + 0.01);
    std::ranges::transform(starts, starts.begin(), [&](std::size_t row) { return rows_[row].first; });
    return starts;
}

std::set<const LineList::Row*> LineList::rowsInView(const Moment& moment,
                                                    const std::vector<Sought>& sought) const {
    const auto rowsBefore = [&](std::size_t line) {
        return std::ranges::lower_bound(rows_, line, {}, &Row::first);
    };
    const auto end = rowsBefore(static_cast<std::size_t>(std::ceil(moment.revealed)));
    std::set<const Row*> shown;
    double used = -gap();
    const auto add = [&](const Row& row) {
        used += shown.contains(&row) ? 0 : gap() + row.height;
        if (used <= height_ + 0.02) {
            shown.insert(&row);
        }
        return shown.contains(&row);
    };
    if (end != rows_.begin()) {
        add(*std::prev(end));
    }
    for (const Sought& each : sought | std::views::reverse) {
        for (const Row& row : std::span(rows_.begin(), end)) {
            if (row.end >= each.first && row.first < each.last) {
                add(row);
            }
        }
    }
    for (auto row = end; row > rowsBefore(moment.onEarlierPages) && add(*std::prev(row));) {
        --row;
    }
    return shown;
}

void LineList::draw(Canvas& canvas, Point topLeft, const Moment& moment) const {
    // Beside code, a line is the code's.
    const bool hasCode = std::ranges::any_of(
        canvas.picture().groups, [](const Group& group) { return group.name.starts_with("line "); });
    const Naming all = canvas.named("lines");
    const auto shown = static_cast<std::size_t>(std::ceil(moment.revealed));
    for (const Row* each : rowsInView(moment, canvas.sought(hasCode ? "item" : "line"))) {
        const Row& row = *each;
        const std::size_t newest = std::min(row.end, shown);
        const Item& item = items_[newest - 1];
        {
            const Naming name = canvas.named((hasCode ? "item " : "line ") + std::to_string(newest));
            const Naming identity = canvas.identified(item.identity);
            if (item.formula) {
                drawFormula(canvas, row, topLeft, moment.revealed);
            } else {
                drawText(canvas, row, topLeft, moment.revealed);
            }
        }
        if (newest == shown && moment.countdown > 0) {
            drawCountdown(
                canvas,
                topLeft + Point{rightOf(item) + size_ * (gapBeforeDial + lineDialSize / 2), row.height / 2},
                size_ * lineDialSize, moment.countdown, item.think);
        }
        topLeft.y += row.height + gap();
    }
}

void LineList::drawText(Canvas& canvas, const Row& row, Point topLeft, double revealed) const {
    const Theme& theme = canvas.theme();
    std::size_t index = std::min(row.end, static_cast<std::size_t>(std::ceil(revealed))) - 1;
    if (index > row.first) {
        // The old text has gone before the new one comes, since two at once could not be read.
        const double turn = 2 * std::min(1.0, revealed - static_cast<double>(index)) - 1;
        index -= turn < 0 ? 1 : 0;
        revealed = static_cast<double>(index) + std::abs(turn);
    }
    const Paragraph& text = items_[index].text;
    const Point at = topLeft + items_[index].textAt;
    if (indent_ > 0) {
        canvas.circle({topLeft.x + size_ * 0.16, at.y + text.headroom() + size_ * 0.7}, size_ * 0.14,
                      fadedIn(canvas, theme.accent, revealed, index));
    }
    // Markup has colours of its own, so it fades as a whole.
    const bool plain = text.marked.empty();
    const Fading fading = canvas.faded(plain ? 1 : revealed - static_cast<double>(index));
    text.draw(canvas, {at.x, at.y, text.width, text.height()},
              plain ? fadedIn(canvas, theme.text, revealed, index) : theme.text, Align::left);
}

void LineList::drawFormula(Canvas& canvas, const Row& row, Point topLeft, double revealed) const {
    const Theme& theme = canvas.theme();
    const std::size_t index = std::min(row.end, static_cast<std::size_t>(std::ceil(revealed))) - 1;
    const double progress = std::min(1.0, revealed - static_cast<double>(index));
    const auto originOf = [&](const Item& item) {
        return topLeft + Point{indent_ + item.shift * size_, row.baseline};
    };
    const auto drawWhy = [&](const Item& item, double opacity) {
        if (opacity > 0) {
            const Fading fading = canvas.faded(opacity);
            const Point at = topLeft + item.textAt;
            item.text.draw(canvas, {at.x, at.y, item.text.width, item.text.height()}, theme.muted,
                           Align::left);
        }
    };
    const Item& item = items_[index];
    const Item& old = items_[index > row.first ? index - 1 : index];
    if (!item.formula || !old.formula) {
        return;
    }
    if (index > row.first && progress < 1) {
        item.formula->drawReplacing(canvas, *old.formula, originOf(old), originOf(item), size_, theme.text,
                                    progress);
        drawWhy(old, 1 - progress / 0.15);
        drawWhy(item, (progress - 0.75) / 0.25);
        return;
    }
    const Fading fading = canvas.faded(progress);
    item.formula->draw(canvas, originOf(item), {size_}, theme.text);
    drawWhy(item, 1);
}

}  // namespace reel
