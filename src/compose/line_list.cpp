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
        height_ = 0;
        for (const Line& line : lines) {
            lines_.push_back(wrap(canvas, line.text, {size_}, width - indent_));
            height_ += lines_.back().height() + (lines_.size() > 1 ? gap() : 0);
            if (height_ > height && size_ > smallest) {
                break;
            }
        }
        if (size_ <= smallest || (height_ <= height && this->width() <= width)) {
            break;
        }
    }
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (lines_[index].width + indent_ > width || lines_[index].height() > height) {
            lines_[index] =
                fit(canvas, lines[index].text, {{size_}, size_, width - indent_, height}, "the line");
        }
    }
    height_ = std::min(height, height_);
}

double LineList::width() const {
    return lines_.empty() ? 0 : indent_ + std::ranges::max_element(lines_, {}, &Paragraph::width)->width;
}

std::vector<std::size_t> LineList::pageStarts() const {
    std::vector<double> heights(lines_.size());
    std::ranges::transform(lines_, heights.begin(), &Paragraph::height);
    return evenStarts(heights, gap(), height_ + 0.01);
}

void LineList::draw(Canvas& canvas, Point topLeft, const Moment& moment) const {
    const Theme& theme = canvas.theme();
    const auto end = std::min(lines_.size(), static_cast<std::size_t>(std::ceil(moment.revealed)));
    std::size_t first = end;
    for (double used = -gap(); first > moment.onEarlierPages; --first) {
        used += gap() + lines_[first - 1].height();
        if (used > height_ + 0.02) {
            break;
        }
    }
    double top = topLeft.y;
    for (std::size_t index = first; index < end; ++index) {
        const Paragraph& line = lines_[index];
        if (indent_ > 0) {
            canvas.circle({topLeft.x + size_ * 0.16, top + size_ * 0.7}, size_ * 0.14,
                          fadedIn(canvas, theme.accent, moment.revealed, index));
        }
        line.draw(canvas, {topLeft.x + indent_, top, line.width, line.height()},
                  fadedIn(canvas, theme.text, moment.revealed, index), Align::left);
        top += line.height() + gap();
    }
}

}  // namespace reel
