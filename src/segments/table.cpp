#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <numeric>
#include <utility>

#include "compose/header.h"
#include "compose/page.h"
#include "scene/clip_reader.h"
#include "segments/kinds.h"
#include "support/characters.h"

namespace reel {
namespace {

/// Counts for several n, which appear row by row.
struct Table : Shot {
    /// A blank row asks for its counts, and the formula holds for any n.
    enum class RowKind { counted, blank, formula };
    /// A cell for each column.
    struct Row {
        RowKind kind = RowKind::counted;
        std::vector<std::string> cells;
    };

    std::vector<std::string> names;
    std::vector<std::string> headings;
    std::vector<Row> rows;
    Place place;

    std::vector<Reveal> reveals() const override {
        constexpr double toReadRow = 1.2;
        constexpr double toReadFormula = 3;
        std::vector<Reveal> all = Shot::reveals();
        for (const Row& row : rows) {
            all.push_back({fmt::format("{}", fmt::join(row.cells, ", ")),
                           row.kind == RowKind::formula ? toReadFormula : toReadRow});
        }
        return all;
    }

    Handout handout() const override {
        Handout all{.headings = headings};
        std::ranges::transform(rows, std::back_inserter(all.rows), &Row::cells);
        return all;
    }

    std::unique_ptr<Page> layOut(const Canvas& canvas, const PageInputs& inputs) const override;
};

const Column& columnNamed(const std::vector<Column>& columns, const Value& name) {
    return columns[readChoice(name, "a column of this puzzle", namesOf(columns))];
}

/// All that can be counted for one n.
struct CountedRow {
    int n = 0;
    std::vector<Column> columns;
    Fields fields;
};

std::vector<CountedRow> countRows(const Value& own, Value settings, Reading& reading) {
    const Value* written = own.find("n");
    const Puzzle& puzzle = readPuzzle(settings);
    const Value range = written != nullptr ? *written : Value::scalar("1..5", own.place);
    // A puzzle without an n has one row.
    const std::vector<LocatedInt> sizes = written == nullptr && puzzle.largestN == 0
                                              ? std::vector<LocatedInt>(1)
                                              : readIntSet(range, "`n`", 1, largestNOf(puzzle, range));
    std::vector<CountedRow> rows;
    for (const LocatedInt& n : sizes) {
        if (n.number > 0) {
            settings.set("n", Value::scalar(std::to_string(n.number), n.place));
        }
        if (const std::optional<Clip> clip = readUnplayedClip(settings, reading)) {
            rows.push_back({n.number, clip->game->columns(), clip->fields()});
        } else {
            // The larger ones would only fail in the same way.
            return {};
        }
    }
    return rows;
}

/// A number of four digits is grouped only in a column that has longer ones.
void groupAlike(Table& table, std::size_t column, const Locale& locale) {
    const auto group = [&](const std::string& cell, bool always) {
        std::string text;
        for (auto at = cell.begin(); at != cell.end();) {
            const auto end = std::max(std::find_if_not(at, cell.end(), isDigit), std::next(at));
            text += locale.grouped({std::exchange(at, end), end}, always);
        }
        return text;
    };
    const bool anyLong = std::ranges::any_of(table.rows, [&](const Table::Row& row) {
        return group(row.cells[column], false) != row.cells[column];
    });
    for (Table::Row& row : table.rows) {
        row.cells[column] = group(row.cells[column], anyLong);
    }
}

void blankOut(const Value& value, const std::vector<CountedRow>& counted, Table& table) {
    for (const LocatedInt& n : readIntSet(value, "`blank`", 1, std::numeric_limits<std::int8_t>::max())) {
        const auto found = std::ranges::find(counted, n.number, &CountedRow::n);
        if (found == counted.end()) {
            throw InputError(n.place, fmt::format("the table has no row for n = {}", n.number),
                             "list in `blank` only numbers that are in the table's `n`");
        }
        Table::Row& row = table.rows[found - counted.begin()];
        row.kind = Table::RowKind::blank;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (table.names[column] != "n") {
                row.cells[column] = "?";
            }
        }
    }
}

Table::Row formulaRow(const Place& place, const std::vector<CountedRow>& counted,
                      const std::vector<Value>& names) {
    Table::Row row{Table::RowKind::formula};
    for (const Value& name : names) {
        for (const CountedRow& each : counted) {
            if (columnNamed(each.columns, name).formula.empty()) {
                throw InputError(place, "this variant has no formula for all of these columns",
                                 "leave out `formula`");
            }
        }
        row.cells.push_back(columnNamed(counted.front().columns, name).formula);
    }
    return row;
}

Shots readTable(SegmentReader& segment, SegmentBody& body) {
    Reading& reading = segment.reading;
    MapReader& keys = body.keys;
    const Value& own = body.own;
    const std::vector<CountedRow> counted = countRows(own, body.settings, reading);
    if (counted.empty()) {
        return {};
    }
    Table table;
    table.place = own.place;
    const Words question{reading.language.say("table.question")};
    table.heading = reading.readHeading(keys, counted.back().fields, {question});
    const Value* written = own.find("columns");
    const std::string all = fmt::format("{}", fmt::join(namesOf(counted.front().columns), ", "));
    const std::vector<Value> names = readWords(
        written != nullptr ? *written : Value::scalar(counted.front().n > 0 ? "n, moves" : all, own.place));
    constexpr std::size_t mostColumns = 64;
    if (names.empty() || names.size() > mostColumns) {
        throw InputError(
            written->place,
            names.empty() ? "the table has no columns" : "the table has over 64 columns, which is the limit",
            "list a few, such as [n, moves]");
    }
    for (const Value& name : names) {
        table.names.push_back(columnNamed(counted.front().columns, name).name);
        table.headings.push_back(reading.language.say(columnNamed(counted.front().columns, name).heading));
    }
    for (const CountedRow& row : counted) {
        table.rows.emplace_back();
        for (const Value& name : names) {
            table.rows.back().cells.push_back(reading.language.textOf(columnNamed(row.columns, name)));
        }
    }
    keys.read("blank", [&](const Value& value) { blankOut(value, counted, table); });
    for (std::size_t column = 0; column < names.size(); ++column) {
        groupAlike(table, column, reading.language.locale());
    }
    keys.read("formula", [&](const Value& value) {
        if (readBool(value, "`formula`")) {
            table.rows.push_back(formulaRow(value.place, counted, names));
        }
    });
    return {std::make_shared<Table>(std::move(table))};
}

constexpr double largestSize = 58;
/// Rows scroll rather than shrink below this.
constexpr double scrollingSize = 36;

// In multiples of the text's size.
constexpr double headingScale = 0.8;
constexpr double leastGutter = 1;
constexpr double mostGutter = 3.4;
constexpr double rowSpacing = 1.65;
constexpr double loosestRowSpacing = 1.9;

bool isNumber(const std::string& cell) {
    return !cell.empty() && isDigit(cell.front()) && isDigit(cell.back()) &&
           cell.find(' ') == std::string::npos;
}

/// As large as its columns allow. Rows that do not fit scroll under the headings.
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
        size_ = std::min(
            {canvas.scaled(largestSize), toFitAcross, std::max(toFitDown, canvas.scaled(scrollingSize))});
        if (size_ < canvas.scaled(smallestLettering)) {
            throw InputError(
                table.place,
                fmt::format("the table is too wide at {}x{}", canvas.size().width, canvas.size().height),
                "show fewer columns or a smaller n, or choose a wider `size`");
        }
        headingHeight_ = heading * size_;
        visibleRows_ = std::min(table.rows.size(),
                                static_cast<std::size_t>(std::max(
                                    1.0, (room.height - headingHeight_) / (rowSpacing * size_) + 1e-6)));
        rowHeight_ = std::min(size_ * loosestRowSpacing,
                              (room.height - headingHeight_) / static_cast<double>(visibleRows_));
        gutter_ = std::min(size_ * mostGutter, (room.width - content * size_) / columnCount);
        area_ = Rect::around(room.centre(), content * size_ + gutter_ * columnCount,
                             headingHeight_ + rowHeight_ * static_cast<double>(visibleRows_));
        for (const std::string& text : table.headings) {
            headings_.push_back(wrap(canvas, {text}, {size_ * headingScale, Face::semibold}, HUGE_VAL));
        }
    }

    std::vector<std::size_t> pageStarts() const override {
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
        const std::size_t first = std::max(moment.onEarlierPages, end - std::min(end, visibleRows_));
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

std::unique_ptr<Page> Table::layOut(const Canvas& canvas, const PageInputs& /*inputs*/) const {
    return std::make_unique<TablePage>(canvas, *this);
}

}  // namespace

SegmentKind tableKind() {
    return {.name = "table",
            .summary = "Counts from the solver, revealed row by row.",
            .keys = {{"columns", R"({"description": "What to count for each n; [n, moves] by default.",
                                     "type": ["array", "string"], "minItems": 1, "maxItems": 64})"},
                     {"blank", R"({"description": "The rows to leave as a question, by their n.",
                                   "$ref": "#/definitions/sizes"})"},
                     {"formula", R"({"description": "Adds a last row for any n.", "type": "boolean"})"}},
            .idleKeys = {"panels", "moves", "range", "notes", "caption", "timing"},
            .readMap = readTable};
}

}  // namespace reel
