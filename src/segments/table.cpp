#include "segments/table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "scene/clip_reader.h"
#include "segments/counts.h"
#include "segments/kinds.h"
#include "support/characters.h"
#include "support/spelling.h"

namespace reel {
namespace {

constexpr std::size_t mostColumns = 64;
constexpr std::size_t mostRows = 1000;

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

}  // namespace

std::vector<Reveal> Table::reveals() const {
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

Handout Table::handout() const {
    Handout all{.lines = lines, .headings = headings};
    std::ranges::transform(rows, std::back_inserter(all.rows), &Row::cells);
    return all;
}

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
