#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <numeric>
#include <utility>

#include "compose/header.h"
#include "compose/line_band.h"
#include "compose/page.h"
#include "scene/clip_reader.h"
#include "segments/counts.h"
#include "segments/kinds.h"
#include "support/characters.h"
#include "support/spelling.h"

namespace reel {
namespace {

constexpr std::size_t mostColumns = 64;
constexpr std::size_t mostRows = 1000;

/// Counts for several n, or the author's own cells, which appear row by row.
struct Table : Shot {
    /// A cell for each column.
    struct Row {
        /// What `blank` calls it: its n if it is counted, or else its place from 1.
        int number = 0;
        std::vector<Words> cells;
        /// It holds for any n.
        bool isFormula = false;
    };

    bool isCounted = false;
    /// Of the author's own columns, their headings.
    std::vector<std::string> names;
    std::vector<Words> headings;
    std::vector<Row> rows;
    std::vector<Line> lines;
    Place place;

    std::vector<Reveal> reveals() const override {
        constexpr double toReadRow = 1.2;
        constexpr double toReadFormula = 3;
        std::vector<Reveal> all = Shot::reveals();
        for (const Row& row : rows) {
            const std::string text = textOfRow(row.cells);
            all.push_back({text, row.isFormula ? toReadFormula
                                               : std::max(toReadRow, isCounted ? 0 : readingSeconds(text))});
        }
        addReveals(all, lines);
        return all;
    }

    Handout handout() const override {
        Handout all{.lines = lines, .headings = headings};
        std::ranges::transform(rows, std::back_inserter(all.rows), &Row::cells);
        return all;
    }

    std::unique_ptr<Page> layOut(const Canvas& canvas, const PageInputs& inputs) const override;
};

/// A number of four digits is grouped only in a column that has longer ones.
void groupAlike(Table& table, std::size_t column, const Locale& locale) {
    const auto group = [&](const std::string& cell, bool always) {
        std::string text;
        for (auto at = cell.begin(); at != cell.end();) {
            const auto end = std::max(std::find_if_not(at, cell.end(), isDigit), std::next(at));
            const std::string run(std::exchange(at, end), end);
            // A cost may have decimals.
            text += text.ends_with('.') ? run : locale.grouped(run, always);
        }
        return text;
    };
    const bool anyLong = std::ranges::any_of(table.rows, [&](const Table::Row& row) {
        return group(row.cells[column].text, false) != row.cells[column].text;
    });
    for (Table::Row& row : table.rows) {
        row.cells[column].text = group(row.cells[column].text, anyLong);
    }
}

/// By its name, or by its place from 1.
std::size_t readColumn(const Value& value, const Table& table) {
    const auto named = std::ranges::find(table.names, value.text);
    if (value.isScalar() && named != table.names.end()) {
        return named - table.names.begin();
    }
    if (!value.text.empty() && std::ranges::all_of(value.text, isDigit)) {
        return readInt(value, "a column's number", 1, static_cast<int>(table.names.size())) - 1;
    }
    return readChoice(value, "a column of this table", table.names);
}

std::vector<Table::Row*> readRowsToBlank(const Value& value, Table& table) {
    std::vector<Table::Row*> rows;
    for (const LocatedInt& n : readIntSet(value, "`blank`", 1, mostRows)) {
        const auto found = std::ranges::find(table.rows, n.number, &Table::Row::number);
        if (found == table.rows.end() && table.isCounted) {
            throw InputError(n.place, fmt::format("the table has no row for n = {}", n.number),
                             "list in `blank` only numbers that are in the table's `n`");
        }
        if (found == table.rows.end()) {
            throw InputError(n.place, fmt::format("the table has no row {}", n.number),
                             fmt::format("its rows are 1..{}", table.rows.size()));
        }
        rows.push_back(&*found);
    }
    return rows;
}

const Key& blankKey() {
    static const Key rows{"rows", Key::Type::numberSet,
                          "by n in a counted table, and from 1 in your own; all by default", 1, mostRows};
    static const Key columns = Key::of("columns", "by name, heading or number from 1",
                                       byLanguage(Key::oneOrMore(nameOrNumber(), 0)));
    static const Key blank = Key::of(
        "blank", "the rows to leave as a question, or {rows, columns}",
        Key::either(
            {rows, Key::map("`blank`", {rows, columns, Key::flag("formula", "in the row for any n too")})}));
    return blank;
}

/// The keys that only a counted table has.
Keys keysOfCounts() {
    return {Key::of("columns", "what to count for each n; [n, moves] by default",
                    Key::oneOrMore(anyWord(), 1, mostColumns)),
            Key::of("headings", "other headings for counted columns",
                    byLanguage(Key::dictionary(textKey("", "")))),
            Key::flag("formula", "adds a last row for any n")};
}

/// By default in every row, and in every column but the one that tells the rows apart.
void blankOut(const Value& value, Table& table, Reading& reading) {
    std::vector<Table::Row*> rows;
    std::ranges::transform(table.rows, std::back_inserter(rows), [](Table::Row& row) { return &row; });
    std::erase_if(rows, [](const Table::Row* row) { return row->isFormula; });
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < table.names.size(); ++column) {
        if (table.isCounted ? !isAmong(table.names[column], {"n", "solver"})
                            : column > 0 || table.names.size() == 1) {
            columns.push_back(column);
        }
    }
    if (value.isMap()) {
        MapReader keys(value, blankKey(), reading.problems);
        keys.read("rows", [&](const Value& list) { rows = readRowsToBlank(list, table); });
        keys.read("columns", [&](const Value& written) {
            const Value& list = reading.localised(written);
            columns.clear();
            for (const Value& name : table.isCounted ? readWords(list) : readList(list)) {
                columns.push_back(readColumn(name, table));
            }
        });
        if (bool inFormula = false; keys.set("formula", inFormula) && inFormula) {
            if (!table.rows.back().isFormula) {
                throw InputError(value.find("formula")->place,
                                 "the table has no row for any n to leave blank",
                                 "add `formula: true` beside `blank`");
            }
            rows.push_back(&table.rows.back());
        }
        keys.finish();
    } else {
        rows = readRowsToBlank(value, table);
    }
    for (Table::Row* row : rows) {
        for (const std::size_t column : columns) {
            row->cells[column] = {"?"};
        }
    }
}

Table::Row formulaRow(const Place& place, const std::vector<CountedRow>& counted,
                      const std::vector<Value>& names) {
    Table::Row row{.isFormula = true};
    for (const Value& name : names) {
        for (const CountedRow& each : counted) {
            if (columnNamed(each, name).formula.empty()) {
                throw InputError(place, "this variant has no formula for all of these columns",
                                 "leave out `formula`");
            }
        }
        row.cells.push_back({columnNamed(counted.front(), name).formula});
    }
    return row;
}

void requireColumns(std::size_t count, const Place& place, const char* cure) {
    if (count == 0 || count > mostColumns) {
        throw InputError(
            place,
            count == 0 ? "the table has no columns" : "the table has over 64 columns, which is the limit",
            cure);
    }
}

void rename(const Value& value, const Fields& fields, Table& table, const Reading& reading) {
    if (!value.isMap()) {
        throw InputError(value.place, "`headings` is a map from a column to its heading",
                         "write it like `headings: {moves: least moves}`");
    }
    for (const Entry& entry : value.entries) {
        table.headings[readColumn(Value::scalar(entry.key, entry.keyPlace), table)] =
            reading.readWords(entry.value, "a heading", fields);
    }
}

std::string usualColumns(const std::vector<CountedRow>& rows, bool bySolver) {
    const auto searches = [](const CountedRow& row) {
        return std::ranges::count(row.columns, "opened", &Column::name) > 0;
    };
    if (bySolver) {
        return std::ranges::all_of(rows, searches) ? "solver, opened, found, moves" : "solver, moves";
    }
    std::vector<std::string> all = namesOf(rows.front().columns);
    std::erase_if(all, [](const std::string& name) { return isAmong(name, {"solver", "opened", "found"}); });
    return rows.front().n > 0 ? "n, moves" : fmt::format("{}", fmt::join(all, ", "));
}

/// Gives the fields of its last row, or nothing if something is wrong.
std::optional<Fields> readCounted(SegmentBody& body, Table& table, Reading& reading) {
    MapReader& keys = body.keys;
    const Value& own = body.own;
    const Puzzle& puzzle = readPuzzle(body.settings);
    const Value* n = own.find("n");
    const std::string usual = fmt::format("{}..{}", puzzle.smallestN, std::min(5, puzzle.largestN));
    const Value range = n != nullptr ? *n : Value::scalar(usual, own.place);
    const std::vector<Value> solvers = solversIn(own);
    // A puzzle without an n has one row.
    const std::vector<CountedRow> counted =
        !solvers.empty() ? countSolvers(solvers, body.settings, reading)
                         : countRows(n == nullptr && !puzzle.usuallyHasN()
                                         ? std::vector<LocatedInt>(1)
                                         : readIntSet(range, "`n`", 1, largestNOf(puzzle, range)),
                                     body.settings, reading);
    if (counted.empty()) {
        return std::nullopt;
    }
    const Value* written = own.find("columns");
    const Value list =
        written != nullptr ? *written : Value::scalar(usualColumns(counted, !solvers.empty()), own.place);
    const std::vector<Value> names = readWords(list);
    requireColumns(names.size(), list.place, "list a few, such as [n, moves]");
    for (const Value& name : names) {
        table.names.push_back(columnNamed(counted.front(), name).name);
        table.headings.push_back({reading.language.say(columnNamed(counted.front(), name).heading)});
    }
    for (const CountedRow& row : counted) {
        table.rows.push_back({row.n > 0 ? row.n : static_cast<int>(table.rows.size()) + 1});
        for (const Value& name : names) {
            table.rows.back().cells.push_back({reading.language.textOf(columnNamed(row, name))});
        }
    }
    keys.read("headings", [&](const Value& value) {
        rename(reading.localised(value), counted.back().fields, table, reading);
    });
    keys.read("formula", [&](const Value& value) {
        if (readBool(value, "`formula`")) {
            table.rows.push_back(formulaRow(value.place, counted, names));
        }
    });
    keys.read("blank", [&](const Value& value) { blankOut(value, table, reading); });
    for (std::size_t column = 0; column < names.size(); ++column) {
        groupAlike(table, column, reading.language.locale());
    }
    return counted.back().fields;
}

std::vector<Words> readCells(const Value& written, const Fields& fields, const Reading& reading) {
    const Value& row = reading.localised(written);
    if (!row.isList()) {
        throw InputError(row.place, "a row is a list of cells", "write it like `[recursion, 7]`");
    }
    requireColumns(row.items.size(), row.place, "give it 1 to 64 cells");
    std::vector<Words> cells;
    for (Value cell : row.items) {
        // Between cells a comma is meant, and a row that one cuts by mistake has the wrong length.
        cell.cutByComma = false;
        cells.push_back(reading.readWords(cell, "a cell", fields));
    }
    return cells;
}

/// As readCounted. Its cells may use the fields of the scene's own clip.
std::optional<Fields> readOwn(SegmentBody& body, Fields fields, Table& table, Reading& reading) {
    const Keys forCounts = keysOfCounts();
    for (const Entry& entry : body.own.entries) {
        if (entry.key == "n" || std::ranges::count(forCounts, entry.key, &Key::name) > 0) {
            throw InputError(entry.keyPlace, fmt::format("`{}` is for a counted table", entry.key),
                             "leave it out, or leave out `head` and `rows`");
        }
    }
    const Value* head = body.own.find("head");
    const Value* written = body.own.find("rows");
    if (head == nullptr || written == nullptr) {
        throw InputError(body.own.place, "a table of your own needs both `head` and `rows`",
                         "write `head: [method, moves]` and `rows: [[recursion, 7]]`");
    }
    if (const std::optional<Clip> clip = readUnplayedClip(body.settings, reading)) {
        fields = clip->fields();
    }
    table.headings = readCells(*head, fields, reading);
    std::ranges::transform(table.headings, std::back_inserter(table.names), &Words::text);
    const Value& rows = reading.localised(*written);
    if (rows.items.empty() || rows.items.size() > mostRows) {
        throw InputError(rows.place, "`rows` is a list of 1 to 1,000 rows",
                         "write it like `[[recursion, 7], [search, 7]]`");
    }
    for (const Value& row : rows.items) {
        table.rows.push_back({static_cast<int>(table.rows.size()) + 1, readCells(row, fields, reading)});
        if (const std::size_t count = table.rows.back().cells.size(); count != table.names.size()) {
            throw InputError(
                row.place, fmt::format("`head` has {} cells, but this row has {}", table.names.size(), count),
                "write \"\" for an empty cell, and put a cell that holds a comma in quotes");
        }
    }
    body.keys.read("blank", [&](const Value& value) { blankOut(value, table, reading); });
    return fields;
}

Shots readTable(SegmentReader& segment, SegmentBody& body) {
    Reading& reading = segment.reading;
    Table table;
    table.place = body.own.place;
    table.isCounted = body.own.find("head") == nullptr && body.own.find("rows") == nullptr;
    const std::optional<Fields> fields =
        table.isCounted ? readCounted(body, table, reading) : readOwn(body, segment.fields, table, reading);
    if (!fields) {
        return {};
    }
    const Heading question{Words{reading.language.say("table.question")}};
    table.heading = reading.readHeading(body.keys, *fields, table.isCounted ? question : Heading{});
    segment.fields = *fields;
    table.lines = segment.readLines(body.keys);
    return {std::make_shared<Table>(std::move(table))};
}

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
    const double whole = fitCells(canvas, table, room, canvas.scaled(largestSize)).first;
    room.height *= 0.45;
    const auto gains = [&](const Table& bank) {
        const Cells unit(canvas, bank, 1, HUGE_VAL);
        const double width = sumOf(unit.widths) + leastGutter * static_cast<double>(unit.widths.size());
        return std::min(room.width / width, room.height / (unit.headingHeight + sumOf(unit.heights))) >
               whole * 1.4;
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
            first = std::min<std::size_t>(first, row - table_.rows.begin());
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

std::unique_ptr<Page> Table::layOut(const Canvas& canvas, const PageInputs& /*inputs*/) const {
    return std::make_unique<TablePage>(canvas, *this);
}

}  // namespace

SegmentKind tableKind() {
    const Key cells = byLanguage(Key::list(textKey("", ""), 1, mostColumns));
    Keys keys = keysOfCounts();
    keys.insert(keys.end(),
                {Key::of("head", "the headings of a table of your own", cells),
                 Key::of("rows", "its rows, each a list of cells", byLanguage(Key::list(cells, 1, mostRows))),
                 blankKey(), linesKey(), solversKey()});
    return {.name = "table",
            .help = "counts from the solver, or your own cells, revealed row by row",
            .keys = std::move(keys),
            .ignores = SceneKey::forBoard | SceneKey::forPlay,
            .readMap = readTable};
}

}  // namespace reel
