// How a table is laid out and drawn.
#include <fmt/format.h>

#include <cmath>
#include <numeric>
#include <utility>

#include "compose/header.h"
#include "compose/line_band.h"
#include "compose/page.h"
#include "segments/table.h"
#include "support/characters.h"

namespace reel {
namespace {

constexpr double largestSize = 80;
/// The author's cells wrap rather than shrink below this.
constexpr double wrappingSize = 44;
/// Rows scroll rather than shrink below this.
constexpr double scrollingSize = 36;

// In multiples of the text's size.
constexpr double headingScale = 0.8;
constexpr double leastGutter = 1;
constexpr double mostGutter = 3.4;
constexpr double leastWrapWidth = 4;
constexpr double rowPadding = 0.35;
constexpr double loosestRowPadding = 0.6;

bool isNumber(const std::string& cell) {
    return !cell.empty() && isDigit(cell.front()) && isDigit(cell.back()) &&
           cell.find(' ') == std::string::npos;
}

bool isAsked(const Table::Row& row, std::size_t column) {
    return row.isFormula || row.cells[column].text == "?";
}

double sumOf(const std::vector<double>& lengths) {
    return std::accumulate(lengths.begin(), lengths.end(), 0.0);
}

/// A table's texts at one size, and the room that they take.
struct Cells {
    Cells() = default;
    /// `wrapAt` is in multiples of the size.
    Cells(const Canvas& canvas, const Table& table, double size, double wrapAt)
        : widths(table.names.size()), numberWidths(widths) {
        for (std::size_t column = 0; column < widths.size(); ++column) {
            headings.push_back(
                wrap(canvas, table.headings[column], {size * headingScale, Face::semibold}, wrapAt * size));
            widths[column] = headings.back().width;
            headingHeight = std::max(headingHeight, headings.back().height() + size * 0.6);
        }
        for (const Table::Row& row : table.rows) {
            rows.emplace_back();
            heights.push_back(0);
            for (std::size_t column = 0; column < widths.size(); ++column) {
                const bool bold = isAsked(row, column) || (table.isCounted && table.names[column] == "moves");
                const Paragraph& cell = rows.back().emplace_back(
                    wrap(canvas, row.cells[column], {size, bold ? Face::bold : Face::regular},
                         table.isCounted ? HUGE_VAL : wrapAt * size));
                widths[column] = std::max(widths[column], cell.width);
                numberWidths[column] =
                    std::max(numberWidths[column], isNumber(row.cells[column].text) ? cell.width : 0);
                heights.back() = std::max(heights.back(), cell.height() + size * rowPadding);
            }
        }
    }

    std::vector<Paragraph> headings;
    std::vector<std::vector<Paragraph>> rows;
    std::vector<double> widths;
    std::vector<double> numberWidths;
    std::vector<double> heights;
    double headingHeight = 0;
};

/// The width at which the widest columns must wrap for all to fit in `room`.
double wrapWidth(std::vector<double> widths, double room) {
    std::ranges::sort(widths);
    for (std::size_t column = 0; column < widths.size(); ++column) {
        const double share = room / static_cast<double>(widths.size() - column);
        if (widths[column] > share) {
            return std::max(share, leastWrapWidth);
        }
        room -= widths[column];
    }
    return HUGE_VAL;
}

/// The largest size that the room allows, and the cells at it.
std::pair<double, Cells> fitCells(const Canvas& canvas, const Table& table, Rect room, double largest) {
    const double gutters = leastGutter * static_cast<double>(table.names.size());
    const std::vector<double> natural = Cells(canvas, table, 1, HUGE_VAL).widths;
    for (const double aim : {wrappingSize, scrollingSize, smallestLettering}) {
        const double wrapAt = wrapWidth(natural, room.width / canvas.scaled(aim) - gutters);
        const Cells unit(canvas, table, 1, wrapAt);
        const double toFitDown = room.height / (unit.headingHeight + sumOf(unit.heights));
        const double toFitOneRow = room.height / (unit.headingHeight + std::ranges::max(unit.heights));
        const double size = std::min({largest, room.width / (sumOf(unit.widths) + gutters),
                                      std::max(toFitDown, canvas.scaled(scrollingSize)), toFitOneRow});
        if (size >= canvas.scaled(smallestLettering)) {
            return {size, Cells(canvas, table, size, wrapAt)};
        }
    }
    throw InputError(table.place,
                     fmt::format("the table is too wide at {}x{}", canvas.size().width, canvas.size().height),
                     table.isCounted ? "show fewer columns or a smaller n, or choose a wider `size`"
                                     : "give it fewer columns or shorter cells, or choose a wider `size`");
}

/// A table that is too wide for its page to be read well goes on under itself, with its first column again.
/// Gives the two parts, or else the whole.
std::vector<Table> banksOf(const Canvas& canvas, const Table& table, Rect room) {
    const std::size_t columns = table.names.size();
    std::vector<Table> banks(2, table);
    for (Table& bank : banks) {
        const auto middle = static_cast<std::ptrdiff_t>(columns / 2 + 1);
        const auto keep = [&](auto& cells) {
            &bank == banks.data() ? cells.erase(cells.begin() + middle, cells.end())
                                  : cells.erase(cells.begin() + 1, cells.begin() + middle);
        };
        keep(bank.names);
        keep(bank.headings);
        std::ranges::for_each(bank.rows, keep, &Table::Row::cells);
    }
    double whole = 0;
    Problems().attempt([&] { whole = fitCells(canvas, table, room, canvas.scaled(largestSize)).first; });
    room.height *= 0.45;
    const auto gains = [&](const Table& bank) {
        const Cells unit(canvas, bank, 1, HUGE_VAL);
        const double width = sumOf(unit.widths) + leastGutter * static_cast<double>(unit.widths.size());
        return std::min(room.width / width, room.height / (unit.headingHeight + sumOf(unit.heights))) >
               std::max(whole * 1.4, canvas.scaled(smallestLettering));
    };
    return columns > 3 && whole < canvas.scaled(wrappingSize) && std::ranges::all_of(banks, gains)
               ? banks
               : std::vector{table};
}

/// As large as its columns allow. Rows that do not fit scroll under the headings.
class Bank {
public:
    Bank(const Canvas& canvas, Table shown, Rect room, double largest) : table_(std::move(shown)) {
        const Table& table = table_;
        std::tie(size_, cells_) = fitCells(canvas, table, room, largest);
        const auto columnCount = static_cast<double>(table.names.size());
        gutter_ = std::min(size_ * mostGutter, (room.width - sumOf(cells_.widths)) / columnCount);
        const double forRows = room.height - cells_.headingHeight;
        const double looser =
            std::clamp((forRows - sumOf(cells_.heights)) / static_cast<double>(table.rows.size()), 0.0,
                       size_ * (loosestRowPadding - rowPadding));
        for (double& height : cells_.heights) {
            height += looser;
        }
        rowsHeight_ = std::min(forRows, sumOf(cells_.heights));
        area_ = Rect::around(room.centre(), sumOf(cells_.widths) + gutter_ * columnCount,
                             cells_.headingHeight + rowsHeight_);
        for (std::size_t column = 0; column < table.names.size(); ++column) {
            isProse_.push_back(!table.isCounted &&
                               std::ranges::any_of(table.rows, [&](const Table::Row& row) {
                                   const std::string& text = row.cells[column].text;
                                   return !text.empty() && text != "?" && !isNumber(text);
                               }));
        }
    }

    double size() const { return size_; }
    Rect area() const { return area_; }
    std::vector<std::size_t> rowStarts() const { return evenStarts(cells_.heights, 0, rowsHeight_ + 0.01); }

    void draw(Canvas& canvas, const Moment& moment) const {
        const Theme& theme = canvas.theme();
        Rect rest = area_;
        drawCells(canvas, cells_.headings, rest.cutTop(cells_.headingHeight),
                  [&](std::size_t) { return theme.muted; });
        drawRule(canvas, rest.y, canvas.lineWidth(3), theme.text);
        const auto [first, end] = rowsInView(moment, canvas.sought("row"));
        for (std::size_t index = first; index < end; ++index) {
            const Table::Row& row = table_.rows[index];
            const Rect box = rest.cutTop(cells_.heights[index]);
            const auto faded = [&](Colour colour) { return fadedIn(canvas, colour, moment.revealed, index); };
            if (row.isFormula) {
                canvas.add(Box{box.inset(0, size_ * 0.08), size_ * 0.3, faded(theme.highlight())});
            } else if (index > first) {
                drawRule(canvas, box.y, canvas.lineWidth(2), faded(theme.hairline()));
            }
            const Naming naming =
                canvas.named(row.isFormula ? "row n" : fmt::format("row {}", row.number), box);
            drawCells(canvas, cells_.rows[index], box, [&](std::size_t column) {
                return faded(isAsked(row, column) ? theme.accent : theme.text);
            });
        }
    }

private:
    /// The latest that fit, unless a mark seeks an earlier one.
    std::pair<std::size_t, std::size_t> rowsInView(const Moment& moment,
                                                   const std::vector<Sought>& sought) const {
        const auto revealed =
            std::min(table_.rows.size(), static_cast<std::size_t>(std::ceil(moment.revealed)));
        // The last page of rows stays while the lines run on.
        const std::size_t earliest =
            moment.onEarlierPages < table_.rows.size() ? moment.onEarlierPages : rowStarts().back();
        const auto fit = [&](std::size_t first, std::size_t end) {
            return std::accumulate(&cells_.heights[first], cells_.heights.data() + end, 0.0) <=
                   rowsHeight_ + 0.02;
        };
        std::size_t first = revealed;
        while (first > earliest && fit(first - 1, revealed)) {
            --first;
        }
        for (const Sought& each : sought) {
            const auto row = std::ranges::find_if(
                table_.rows, [&](const Table::Row& own) { return std::cmp_equal(own.number, each.first); });
            const auto index = static_cast<std::size_t>(row - table_.rows.begin());
            // Each row is seen as it comes.
            if (index < revealed && moment.revealed > static_cast<double>(table_.rows.size())) {
                first = std::min(first, index);
                while (first < index && !fit(first, index + 1)) {
                    ++first;
                }
            }
        }
        std::size_t end = first;
        while (end < revealed && fit(first, end + 1)) {
            ++end;
        }
        return {first, end};
    }

    void drawRule(Canvas& canvas, double y, double thickness, Colour colour) const {
        canvas.add(Box{{area_.x, std::round(y), area_.width, std::round(thickness)}, 0, colour});
    }

    void drawCells(Canvas& canvas, const std::vector<Paragraph>& cells, Rect area,
                   const std::function<Colour(std::size_t)>& colourOf) const {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            Rect box = area.cutLeft(cells_.widths[column] + gutter_).inset(gutter_ / 2, 0);
            const Naming naming = canvas.named("column " + table_.names[column],
                                               box.inset(-std::min(gutter_ / 2, size_ * 0.6), 0));
            // Whatever is narrower than a column's widest number ends where the numbers do; the rest is
            // centred.
            box.x +=
                isProse_[column] ? 0 : std::max(0.0, cells_.numberWidths[column] - cells[column].width) / 2;
            cells[column].draw(canvas, box, colourOf(column), isProse_[column] ? Align::left : Align::centre);
        }
    }

    Table table_;
    Rect area_;
    Cells cells_;
    std::vector<bool> isProse_;
    double size_ = 0;
    double gutter_ = 0;
    double rowsHeight_ = 0;
};

class TablePage : public Page {
public:
    TablePage(const Canvas& canvas, const Table& table)
        : header_(canvas, table.heading, canvas.page().width, canvas.page().width),
          room_(header_.below(canvas)),
          lines_(canvas, table.lines, table.rows.size(), room_) {
        const double foot = room_.bottom();
        room_ = canvas.cleared(room_);
        const std::vector<Table> banks = banksOf(canvas, table, room_);
        Rect rest = room_;
        const double share = room_.height / static_cast<double>(banks.size());
        double size = canvas.scaled(largestSize);
        for (const Table& bank : std::span(banks).subspan(1)) {
            size = fitCells(canvas, bank, {0, 0, room_.width, share}, size).first;
        }
        for (const Table& bank : banks) {
            size = banks_.emplace_back(canvas, bank, rest.cutTop(share), size).size();
        }
        lines_.raise(foot > room_.bottom() ? 0 : (foot - banks_.back().area().bottom()) * 0.7);
    }

    std::vector<std::size_t> pageStarts() const override {
        return lines_.pageStarts(banks_.front().rowStarts());
    }

    void draw(Canvas& canvas, const Moment& moment) const override {
        header_.draw(canvas);
        {
            const Naming name = canvas.named("table");
            canvas.openWindow(room_);
            for (const Bank& bank : banks_) {
                bank.draw(canvas, moment);
            }
        }
        lines_.draw(canvas, moment);
    }

private:
    Header header_;
    Rect room_;
    LineBand lines_;
    std::vector<Bank> banks_;
};

}  // namespace

std::unique_ptr<Page> Table::layOut(const Canvas& canvas, const PageInputs& /*inputs*/) const {
    return std::make_unique<TablePage>(canvas, *this);
}

}  // namespace reel
