#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "compose/header.h"
#include "compose/page.h"

namespace reel {
namespace {

// In multiples of the text's size.
constexpr double headingScale = 0.8;
constexpr double leastGutter = 1;
constexpr double rowSpacing = 1.65;

bool isNumber(const std::string& cell) {
    return cell.find_first_not_of("0123456789,") == std::string::npos;
}

class TablePage : public Page {
public:
    TablePage(const Canvas& canvas, const Table& table)
        : table_(table), header_(canvas, table.heading, canvas.page().width, canvas.page().width) {
        const Rect room = header_.below(canvas);
        const auto columnCount = static_cast<double>(table.names.size());
        double headingLines = 1;
        for (std::size_t column = 0; column < table.names.size(); ++column) {
            const Paragraph heading =
                wrap(canvas, {table.headings[column]}, {headingScale, Face::semibold}, HUGE_VAL);
            headingLines = std::max(headingLines, static_cast<double>(heading.lines.size()));
            widths_.push_back(heading.width);
            numberWidths_.push_back(0);
            for (const Table::Row& row : table.rows) {
                const double width = canvas.widthOf(row.cells[column], {1, Face::bold});
                widths_.back() = std::max(widths_.back(), width);
                numberWidths_.back() =
                    std::max(numberWidths_.back(), isNumber(row.cells[column]) ? width : 0);
            }
        }
        const double content = std::accumulate(widths_.begin(), widths_.end(), 0.0);
        const double heading = headingLines * headingScale * Paragraph::lineSpacing + 0.6;
        const double toFitAcross = room.width / (content + leastGutter * columnCount);
        const double toFitDown =
            room.height / (heading + rowSpacing * static_cast<double>(table.rows.size()));
        size_ = std::min({canvas.scaled(58), toFitAcross, std::max(toFitDown, canvas.scaled(36))});
        if (size_ < canvas.scaled(26)) {
            throw InputError(
                table.place,
                fmt::format("the table is too wide at {}x{}", canvas.size().width, canvas.size().height),
                "show fewer columns or a smaller n, or choose a wider `size`");
        }
        headingHeight_ = heading * size_;
        visibleRows_ = std::min(table.rows.size(),
                                static_cast<std::size_t>(std::max(
                                    1.0, (room.height - headingHeight_) / (rowSpacing * size_) + 1e-6)));
        rowHeight_ =
            std::min(size_ * 1.9, (room.height - headingHeight_) / static_cast<double>(visibleRows_));
        gutter_ = std::min(size_ * 3.4, (room.width - content * size_) / columnCount);
        area_ = Rect::around(room.centre(), content * size_ + gutter_ * columnCount,
                             headingHeight_ + rowHeight_ * static_cast<double>(visibleRows_));
        for (const std::string& text : table.headings) {
            headings_.push_back(wrap(canvas, {text}, {size_ * headingScale, Face::semibold}, HUGE_VAL));
        }
    }

    std::vector<std::size_t> turns() const override {
        return evenStarts(std::vector(table_.rows.size(), 1.0), 0, static_cast<double>(visibleRows_));
    }

    void draw(Canvas& canvas, const Moment& moment) const override {
        const Theme& theme = canvas.theme();
        header_.draw(canvas);
        Rect rest = area_;
        Rect headings = rest.cutTop(headingHeight_);
        for (std::size_t column = 0; column < widths_.size(); ++column) {
            const Paragraph& heading = headings_[column];
            const Rect cell = headings.cutLeft(widths_[column] * size_ + gutter_);
            heading.draw(canvas, {middleOf(heading.width, cell, column), cell.y, 0, cell.height}, theme.muted,
                         Align::centre);
        }
        drawRule(canvas, rest.y, canvas.lineWidth(3), theme.text);
        const auto end = static_cast<std::size_t>(std::ceil(moment.revealed));
        const std::size_t first = std::max(moment.turnedPast, end - std::min(end, visibleRows_));
        for (std::size_t index = first; index < end; ++index) {
            const Rect row = rest.cutTop(rowHeight_);
            if (table_.rows[index].kind == Table::RowKind::formula) {
                canvas.add(Box{row.inset(0, size_ * 0.08), size_ * 0.3,
                               fadedIn(canvas, theme.highlight(), moment.revealed, index)});
            } else if (index > first) {
                drawRule(canvas, row.y, canvas.lineWidth(2),
                         fadedIn(canvas, theme.hairline(), moment.revealed, index));
            }
            drawCells(canvas, row, index, moment.revealed);
        }
    }

private:
    /// Whatever is narrower than a column's widest number ends where the numbers do; the rest is centred.
    double middleOf(double width, Rect cell, std::size_t column) const {
        return cell.centre().x + std::max(0.0, numberWidths_[column] * size_ - width) / 2;
    }

    void drawRule(Canvas& canvas, double y, double thickness, Colour colour) const {
        canvas.add(Box{{area_.x, std::round(y), area_.width, std::round(thickness)}, 0, colour});
    }

    void drawCells(Canvas& canvas, Rect area, std::size_t index, double revealed) const {
        const Theme& theme = canvas.theme();
        const Table::Row& row = table_.rows[index];
        for (std::size_t column = 0; column < widths_.size(); ++column) {
            const std::string& cell = row.cells[column];
            const Rect box = area.cutLeft(widths_[column] * size_ + gutter_);
            const bool asked = row.kind == Table::RowKind::formula || cell == "?";
            const TextStyle style{size_,
                                  asked || table_.names[column] == "moves" ? Face::bold : Face::regular};
            canvas.text(cell, {middleOf(canvas.widthOf(cell, style), box, column), box.centre().y}, style,
                        fadedIn(canvas, asked ? theme.accent : theme.text, revealed, index), Align::centre);
        }
    }

    const Table& table_;
    Header header_;
    std::vector<Paragraph> headings_;
    /// For text of size 1.
    std::vector<double> widths_;
    std::vector<double> numberWidths_;
    double size_ = 0;
    double gutter_ = 0;
    double headingHeight_ = 0;
    double rowHeight_ = 0;
    std::size_t visibleRows_ = 0;
    Rect area_;
};

}  // namespace

std::unique_ptr<Page> makeTablePage(const Canvas& canvas, const Table& table) {
    return std::make_unique<TablePage>(canvas, table);
}

}  // namespace reel
