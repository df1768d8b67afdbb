#include "compose/line_list.h"

#include <cmath>

#include "compose/page.h"

namespace reel {

LineList::LineList(const Canvas& canvas, const std::vector<Line>& lines, double width, double height,
                   double size) {
    const double smallest = std::min(size, canvas.scaled(36));
    for (size_ = size;; size_ = std::max(smallest, size_ * 0.95)) {
        indent_ = lines.size() > 1 ? size_ * 0.9 : 0;
        lines_.clear();
        for (const Line& line : lines) {
            lines_.push_back(wrap(canvas, line.text, {size_}, width - indent_));
        }
        if (size_ <= smallest || (heightOf(0, lines_.size()) <= height && this->width() <= width)) {
            break;
        }
    }
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (lines_[index].width + indent_ > width || lines_[index].height() > height) {
            throwDoesNotFit(canvas, lines[index].text, "the line");
        }
    }
    height_ = std::min(height, heightOf(0, lines_.size()));
}

double LineList::width() const {
    return lines_.empty() ? 0 : indent_ + std::ranges::max_element(lines_, {}, &Paragraph::width)->width;
}

double LineList::heightOf(std::size_t first, std::size_t end) const {
    double total = 0;
    for (std::size_t index = first; index < end; ++index) {
        total += lines_[index].height() + (index > first ? size_ * 0.55 : 0);
    }
    return total;
}

void LineList::draw(Canvas& canvas, Point topLeft, double revealed) const {
    const Theme& theme = canvas.theme();
    const auto end = std::min(lines_.size(), static_cast<std::size_t>(std::ceil(revealed)));
    std::size_t first = 0;
    while (heightOf(first, end) > height_ + 0.01) {
        ++first;
    }
    for (std::size_t index = first; index < end; ++index) {
        const Paragraph& line = lines_[index];
        const double top = topLeft.y + heightOf(first, index + 1) - line.height();
        if (indent_ > 0) {
            canvas.circle({topLeft.x + size_ * 0.16, top + size_ * 0.7}, size_ * 0.14,
                          fadedIn(canvas, theme.accent, revealed, index));
        }
        line.draw(canvas, {topLeft.x + indent_, top, line.width, line.height()},
                  fadedIn(canvas, theme.text, revealed, index), Align::left);
    }
}

}  // namespace reel
