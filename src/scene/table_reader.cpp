#include "scene/table_reader.h"

#include <fmt/format.h>

#include <regex>

#include "scene/clip_reader.h"

namespace reel {
namespace {

const Column& columnNamed(const std::vector<Column>& columns, const Value& name) {
    return columns[readChoice(name, "a column of this puzzle", namesOf(columns))];
}

struct CountedRow {
    int n = 0;
    std::vector<Column> columns;
    Fields fields;
};

std::vector<CountedRow> countRows(const Value& own, Value settings, Reading& reading) {
    const Value* written = own.find("n");
    const Value sizes = written != nullptr ? *written : Value::scalar("1..5", own.place);
    std::vector<CountedRow> rows;
    for (const LocatedInt& n : readIntSet(sizes, "`n`", 1, readPuzzle(settings).largestN)) {
        settings.set("n", Value::scalar(std::to_string(n.number), n.place));
        if (const std::optional<Clip> clip = readUnplayedClip(settings, reading)) {
            rows.push_back({n.number, clip->instance.narrator->columns(), clip->fields()});
        } else {
            // The larger ones would only fail in the same way.
            return {};
        }
    }
    return rows;
}

/// A number of four digits has no comma by itself, but takes one in a column where longer ones have it.
void groupAlike(Table& table, std::size_t column) {
    static const std::regex grouped(R"(\d,\d{3})");
    static const std::regex fourDigits(R"(\b(\d)(\d{3})\b)");
    if (std::ranges::any_of(table.rows, [&](const Table::Row& row) {
            return std::regex_search(row.cells[column], grouped);
        })) {
        for (Table::Row& row : table.rows) {
            row.cells[column] = std::regex_replace(row.cells[column], fourDigits, "$1,$2");
        }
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

}  // namespace

Table readTable(MapReader& keys, const Value& own, const Value& settings, Reading& reading) {
    Table table{.place = own.place};
    for (const char* key : {"columns", "blank", "formula"}) {
        keys.allow(key);
    }
    const std::vector<CountedRow> counted = countRows(own, settings, reading);
    if (counted.empty()) {
        return table;
    }
    const Words question{Phrase{"How many moves?", "몇 번 옮겨야 할까요?"}.in(reading.language)};
    table.heading = reading.readHeading(keys, counted.back().fields, {question});
    const Value* written = own.find("columns");
    const std::vector<Value> names =
        readWords(written != nullptr ? *written : Value::scalar("n, moves", own.place));
    constexpr std::size_t mostColumns = 64;
    if (names.empty() || names.size() > mostColumns) {
        throw InputError(
            written->place,
            names.empty() ? "the table has no columns" : "the table has over 64 columns, which is the limit",
            "list a few, such as [n, moves]");
    }
    for (const Value& name : names) {
        table.names.push_back(columnNamed(counted.front().columns, name).name);
        table.headings.push_back(columnNamed(counted.front().columns, name).heading);
    }
    for (const CountedRow& row : counted) {
        table.rows.emplace_back();
        for (const Value& name : names) {
            table.rows.back().cells.push_back(columnNamed(row.columns, name).value);
        }
    }
    keys.read("blank", [&](const Value& value) { blankOut(value, counted, table); });
    for (std::size_t column = 0; column < names.size(); ++column) {
        groupAlike(table, column);
    }
    keys.read("formula", [&](const Value& value) {
        if (readBool(value, "`formula`")) {
            table.rows.push_back(formulaRow(value.place, counted, names));
        }
    });
    return table;
}

}  // namespace reel
