#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

#include "compose/bar_chart.h"
#include "compose/header.h"
#include "compose/line_band.h"
#include "compose/page.h"
#include "scene/clip_reader.h"
#include "scene/inheritance.h"
#include "segments/counts.h"
#include "segments/kinds.h"
#include "settings/arithmetic.h"
#include "settings/refusals.h"
#include "support/characters.h"
#include "support/spelling.h"

namespace reel {
namespace {

constexpr int largestN = 64;

/// Counts and formulas against n, drawn one after another.
struct Plot : Shot {
    PlotData data;
    std::vector<Line> lines;
    Language language;

    std::vector<Reveal> reveals() const override {
        constexpr double toDraw = 1.2;
        constexpr double toStudyCurve = 3.6;
        std::vector<Reveal> all = Shot::reveals();
        for (const Series& series : data.series) {
            std::vector<std::string> parts = series.numbers;
            for (std::size_t point = 0; point < data.names.size(); ++point) {
                parts[point] = data.names[point].text + " " + parts[point];
            }
            const std::string& label = series.label.text;
            all.push_back({fmt::format("{}{}{}", label, label.empty() ? "" : ": ", fmt::join(parts, ", ")),
                           toStudyCurve, nullptr, toDraw});
        }
        addReveals(all, lines);
        return all;
    }

    Handout handout() const override {
        Handout all{.lines = lines, .headings = {data.xLabel.value_or(Words{data.names.empty() ? "n" : ""})}};
        std::ranges::transform(data.series, std::back_inserter(all.headings), &Series::label);
        for (std::size_t point = 0; point < data.sizes.size(); ++point) {
            all.rows.push_back({data.nameOf(point)});
            for (const Series& series : data.series) {
                all.rows.back().push_back({series.numbers[point]});
            }
        }
        return all;
    }

    std::unique_ptr<Page> layOut(const Canvas& canvas, const PageInputs& inputs) const override;
};

/// An item of `y`, before it is known what sets it apart from the others.
struct ReadSeries {
    Place place;
    std::optional<Words> label;
    std::vector<double> values;
    std::vector<std::string> numbers;
    FunctionOfN formula;
    bool isOwn = false;
    // Empty for a formula, and for the author's own numbers.
    std::string puzzle;
    std::string solver;
    std::string column;
};

const Key& seriesForm() {
    static const Key number = Key::other(R"({"type": ["number", "string"]})");
    static const Key series =
        Key::map("a series",
                 {Key::of("column", "a column of the puzzle's table; moves by default", anyWord()),
                  clipKey("puzzle"),
                  clipKey("solver"),
                  clipKey("setup"),
                  {.name = "formula",
                   .type = Key::Type::text,
                   .help = "arithmetic in n, as in 2^n - 1",
                   .rules = R"({"type": ["string", "number"], "maxLength": 200})"},
                  Key::of("values", "your own numbers: one for each n, or a map of them by name",
                          Key::either({Key::list(number, 1, largestN), Key::dictionary(number)})),
                  textKey("label", "what stands at the end of its curve, or over the bars")},
                 R"({"dependencies": {"formula": {"propertyNames": {"enum": ["formula", "label"]}},
                                      "values": {"propertyNames": {"enum": ["values", "label"]}}}})");
    return series;
}

/// The plot's settings, with those of a clip's keys that one series has.
Value settingsOf(Value item, const Value& settings) {
    std::erase_if(item.entries, [](const Entry& entry) {
        return sceneKeys().find(entry.key) == nullptr || seriesForm().find(entry.key) == nullptr;
    });
    Value own = overridden(settings, item, {});
    own.place = settings.place;
    return own;
}

void count(const Value& name, const Value& settings, const std::vector<LocatedInt>& sizes,
           SegmentReader& segment, ReadSeries& series) {
    const Puzzle& puzzle = readPuzzle(settings);
    if (name.text.find_first_of("^*/+(!") != std::string::npos) {
        throw InputError(name.place, "this is read as a column's name",
                         fmt::format("write `{{formula: \"{}\"}}`", name.text));
    }
    const std::vector<Value> solvers = solversIn(settings);
    if (solvers.empty() && sizes.back().number > largestNOf(puzzle, name)) {
        throw InputError(name.place,
                         fmt::format("{} is counted only up to n = {}", puzzle.name, puzzle.largestN),
                         "end `n` there, or plot a `formula`");
    }
    const Language& language = segment.reading.language;
    const Value* solver = settings.find("solver");
    series.solver = solver != nullptr ? solver->text : puzzle.defaultSolver();
    for (const CountedRow& row : solvers.empty() ? countRows(sizes, settings, segment.reading)
                                                 : countSolvers(solvers, settings, segment.reading)) {
        const Column& column = columnNamed(row, name);
        if (!column.isNumber) {
            throw InputError(name.place,
                             fmt::format("{}`{}` is \"{}\", which is no number", withN(row.n), column.name,
                                         language.textOf(column)),
                             "plot another column, or leave that out of `n`");
        }
        series.values.push_back(std::stod(column.text));
        series.numbers.push_back(language.locale().grouped(column.text));
        series.puzzle = row.puzzleTitle;
        series.column = language.say(column.heading);
        if ((row.n == sizes.back().number || !solvers.empty()) && segment.fields.at("total").empty()) {
            segment.fields = row.fields;
        }
    }
}

void addOwnNumber(const Value& value, const Locale& locale, ReadSeries& series) {
    constexpr std::string_view minus = "−";
    std::string text(trimmed(value.text));
    text = text.starts_with(minus) ? "-" + text.substr(minus.size()) : text;
    double number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    // In a list, 1,000 is a 1 and then this.
    const bool isPadded = text.size() > 1 && text[0] == '0' && isDigit(text[1]);
    if (fault != std::errc{} || end != text.data() + text.size() || !std::isfinite(number) || isPadded) {
        throw InputError(value.place, "each of `values` must be a number",
                         "write it like 1500 or 2.5, with no unit and no commas within it");
    }
    if (std::abs(number) > 1e300 || (number != 0 && std::abs(number) < 1e-300)) {
        throw InputError(value.place, "the size of each of `values` must be 0, or from 1e-300 to 1e300",
                         "give them in another unit");
    }
    series.values.push_back(number);
    series.numbers.push_back(std::ranges::all_of(text, isDigit) ? locale.grouped(text) : text);
}

/// They must go by the same names, or the same n, as the plot.
void readOwnNumbers(const Value& values, const PlotData& data, const Locale& locale, ReadSeries& series) {
    const std::vector<Value> items = values.isMap() ? std::vector<Value>{} : readWords(values);
    const std::size_t count = items.size() + values.entries.size();
    if (count != data.sizes.size() || values.isMap() == data.names.empty()) {
        throw InputError(values.place,
                         data.names.empty()
                             ? fmt::format("the plot has {} values of `n`, and this series {} numbers",
                                           data.sizes.size(), count)
                             : "these numbers do not go by the same names as the first series",
                         "give each series one number for each");
    }
    series.isOwn = true;
    for (const Value& item : items) {
        addOwnNumber(item, locale, series);
    }
    for (const Words& name : data.names) {
        const auto own = std::ranges::find_if(
            values.entries, [&](const Entry& each) { return writtenKey(each) == name.text; });
        if (own == values.entries.end()) {
            throw InputError(values.place, fmt::format("this series has no number for {}", shown(name.text)),
                             "give each series the same names");
        }
        addOwnNumber(own->value, locale, series);
    }
}

/// It has no values if something is wrong.
ReadSeries readSeries(const Value& item, const Value& settings, const std::vector<LocatedInt>& sizes,
                      const PlotData& data, SegmentReader& segment) {
    Reading& reading = segment.reading;
    ReadSeries series{item.place};
    const Value* values = item.find("values");
    const bool goesBySolver =
        !solversIn(settings).empty() && item.find("formula") == nullptr && item.find("solver") == nullptr;
    if (!data.names.empty() && values == nullptr && !goesBySolver) {
        throw InputError(item.place, "this series goes by n, and the others by names",
                         "give it `values` by those names, or a plot of its own");
    }
    if (!item.isMap()) {
        count(item, settings, sizes, segment, series);
        return series;
    }
    MapReader keys(item, seriesForm(), reading.problems);
    const Value* formula = item.find("formula");
    const std::string_view alone = formula != nullptr ? "formula" : "values";
    for (const Entry& entry : item.entries) {
        if (item.find(alone) != nullptr && !isAmong(entry.key, {alone, "label"}) &&
            seriesForm().find(entry.key) != nullptr) {
            throw InputError(item.place,
                             fmt::format("this series has both a `{}` and {}`{}`", entry.key,
                                         formula != nullptr ? "a " : "", alone),
                             "make them two series");
        }
    }
    if (values != nullptr) {
        readOwnNumbers(*values, data, reading.language.locale(), series);
    } else if (formula != nullptr) {
        std::vector<int> numbers;
        std::ranges::transform(sizes, std::back_inserter(numbers), &LocatedInt::number);
        Arithmetic worked = readArithmetic(*formula, numbers);
        series.label = Words{worked.text, formula->place};
        series.values = std::move(worked.values);
        series.formula = std::move(worked.at);
        for (const double value : series.values) {
            series.numbers.push_back(plottedNumber(value, reading.language.locale()));
        }
    } else {
        const Value* column = item.find("column");
        count(column != nullptr ? *column : Value::scalar("moves", item.place), settingsOf(item, settings),
              sizes, segment, series);
    }
    keys.read("label", [&](const Value& value) {
        series.label = reading.readWords(value, "`label`", segment.fields);
    });
    keys.finish();
    return series;
}

/// What sets a counted series apart from the others: its puzzle, its solver or its column.
Words labelOf(const ReadSeries& series, const std::vector<ReadSeries>& all) {
    const auto differs = [&](std::string ReadSeries::* part, bool inItsPuzzle) {
        return std::ranges::any_of(all, [&](const ReadSeries& other) {
            return !other.column.empty() && other.*part != series.*part &&
                   (!inItsPuzzle || other.puzzle == series.puzzle);
        });
    };
    std::vector<std::string> parts;
    if (differs(&ReadSeries::puzzle, false)) {
        parts.push_back(series.puzzle);
    }
    if (differs(&ReadSeries::solver, true)) {
        parts.push_back(series.solver);
    }
    if (parts.empty() || differs(&ReadSeries::column, false)) {
        parts.push_back(series.column);
    }
    return {fmt::format("{}", fmt::join(parts, ", ")), series.place};
}

void addSeries(const std::vector<ReadSeries>& all, Plot& plot) {
    PlotData& data = plot.data;
    for (const ReadSeries& series : all) {
        const Words label = series.label ? *series.label : labelOf(series, all);
        const bool needsLabel = !series.isOwn || all.size() > 1;
        if ((label.text.empty() && needsLabel) || std::ranges::any_of(data.series, [&](const Series& other) {
                return other.label.text == label.text;
            })) {
            throw InputError(series.place, "no label tells this series from the others",
                             "give it a `label` of its own");
        }
        const auto low = std::ranges::min_element(series.values);
        if (data.logarithmic && *low <= 0) {
            const auto point = low - series.values.begin();
            throw InputError(
                series.place,
                fmt::format("{}this is {}, which a log scale cannot show",
                            data.names.empty() ? withN(data.sizes[point]) : "", series.numbers[point]),
                "leave that out of `n`, or use `scale: linear`");
        }
        data.series.push_back({label, series.values, series.numbers, series.formula});
    }
}

/// The column that all the series count, unless their labels say so; and the scale, if it is not the usual.
std::optional<Words> usualYLabel(const std::vector<ReadSeries>& all, const Plot& plot) {
    std::vector<std::string> parts;
    const std::string& column = all.front().column;
    // A single row of bars has no other place for its label.
    if (const std::string& label = plot.data.series.front().label.text;
        plot.data.hasBars && all.size() == 1) {
        parts.insert(parts.end(), label.empty() ? 0 : 1, label);
    } else if (!column.empty() && label != column && std::ranges::all_of(all, [&](const ReadSeries& each) {
                   return each.column.empty() || each.column == column;
               })) {
        parts.push_back(column);
    }
    if (plot.data.logarithmic) {
        parts.push_back(plot.language.say("plot.log_scale"));
    }
    return parts.empty() ? std::nullopt : std::optional(Words{fmt::format("{}", fmt::join(parts, ", "))});
}

/// What the values go by: `n`, or else the solvers, or the names or the length of the author's own.
std::vector<LocatedInt> readSizes(const Value& plot, const std::vector<Value>& items, PlotData& data) {
    for (const Value& solver : solversIn(plot)) {
        data.names.push_back({solver.text, solver.place});
        data.sizes.push_back(static_cast<int>(data.names.size()));
    }
    if (!data.names.empty()) {
        return std::vector<LocatedInt>(1);
    }
    const Value* n = plot.find("n");
    const auto own =
        std::ranges::find_if(items, [](const Value& item) { return item.find("values") != nullptr; });
    const Value* values = own != items.end() ? own->find("values") : nullptr;
    std::size_t count = 8;
    if (values != nullptr && values->isMap()) {
        if (n != nullptr) {
            throw InputError(n->place, "these `values` go by their names, and not by `n`", "leave `n` out");
        }
        std::ranges::transform(values->entries, std::back_inserter(data.names), [](const Entry& entry) {
            return Words{std::string(writtenKey(entry)), entry.keyPlace};
        });
    }
    if (values != nullptr) {
        count = values->isMap() ? data.names.size() : readWords(*values).size();
        if (count < 2 || count > largestN) {
            throw InputError(values->place,
                             fmt::format("a series has 2 to {} `values`, not {}", largestN, count),
                             "write them like [1, 3, 7], or like {BFS: 14, DFS: 10}");
        }
    }
    std::vector<LocatedInt> sizes = readIntSet(
        n != nullptr ? *n : Value::scalar(fmt::format("1..{}", count), data.place), "`n`", 1, largestN);
    if (n != nullptr && sizes.size() < 2) {
        throw InputError(n->place, "a plot needs at least two values of `n`",
                         "give a span, such as `n: 1..8`");
    }
    if (n != nullptr && values != nullptr && !std::ranges::is_sorted(sizes, {}, &LocatedInt::number)) {
        throw InputError(n->place, "with `values` of your own, `n` must rise", "put both in that order");
    }
    std::ranges::sort(sizes, {}, &LocatedInt::number);
    std::ranges::transform(sizes, std::back_inserter(data.sizes), &LocatedInt::number);
    return sizes;
}

Shots readPlot(SegmentReader& segment, SegmentBody& body) {
    Reading& reading = segment.reading;
    MapReader& keys = body.keys;
    Plot plot;
    plot.language = reading.language;
    PlotData& data = plot.data;
    data.place = body.own.place;
    const Value y = body.own.find("y") != nullptr ? *body.own.find("y") : Value::scalar("moves", data.place);
    const std::vector<Value> items = y.isMap() ? std::vector{y} : readWords(y);
    if (items.empty() || items.size() > PlotData::mostSeries) {
        throw InputError(y.place,
                         fmt::format("a plot has 1 to {} series, not {}", PlotData::mostSeries, items.size()),
                         "list a few, such as [moves, {formula: n^2}]");
    }
    const std::vector<LocatedInt> sizes = readSizes(body.own, items, data);
    if (data.names.empty()) {
        segment.fields["n"] = std::to_string(data.sizes.back());
    }
    keys.set("scale", data.logarithmic);
    data.hasBars = !data.names.empty();
    keys.set("look", data.hasBars);
    if (!data.hasBars && !data.names.empty()) {
        throw InputError(body.own.find("look")->place, "values that go by names have no curve between them",
                         "write `look: bars`");
    }
    std::vector<ReadSeries> all(items.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
        reading.problems.attempt(
            [&] { all[index] = readSeries(items[index], body.settings, sizes, data, segment); });
    }
    const bool isOwn = std::ranges::all_of(all, &ReadSeries::isOwn);
    plot.heading = reading.readHeading(
        keys, segment.fields,
        isOwn ? Heading{}
              : Heading{Words{reading.language.say(data.names.empty() ? "plot.question" : "plot.work")}});
    plot.lines = segment.readLines(keys);
    if (std::ranges::any_of(all, [](const ReadSeries& series) { return series.values.empty(); })) {
        return {};
    }
    addSeries(all, plot);
    data.xLabel = data.names.empty() ? std::optional(Words{reading.language.say("table.n")}) : std::nullopt;
    data.yLabel = usualYLabel(all, plot);
    reading.setWords(keys, "x_label", segment.fields, data.xLabel);
    reading.setWords(keys, "y_label", segment.fields, data.yLabel);
    return {std::make_shared<Plot>(std::move(plot))};
}

/// The lines take what they need of the page's foot, and the chart the rest.
template <class Drawing>
class PlotPage : public Page {
public:
    PlotPage(const Canvas& canvas, const Plot& plot)
        : header_(canvas, plot.heading, canvas.page().width, canvas.page().width),
          area_(header_.below(canvas)),
          lines_(canvas, plot.lines, plot.data.series.size(), area_),
          chart_(canvas, plot.data, plot.language.locale(), canvas.cleared(area_)) {}

    void draw(Canvas& canvas, const Moment& moment) const override {
        header_.draw(canvas);
        chart_.draw(canvas, moment.revealed);
        lines_.draw(canvas, moment);
    }

    std::vector<std::size_t> pageStarts() const override { return lines_.pageStarts({0}); }

private:
    Header header_;
    Rect area_;
    LineBand lines_;
    Drawing chart_;
};

std::unique_ptr<Page> Plot::layOut(const Canvas& canvas, const PageInputs& /*inputs*/) const {
    if (data.hasBars) {
        return std::make_unique<PlotPage<BarChart>>(canvas, *this);
    }
    return std::make_unique<PlotPage<Chart>>(canvas, *this);
}

}  // namespace

SegmentKind plotKind() {
    const Key series = Key::either({anyWord(), seriesForm()});
    return {.name = "plot",
            .help = "counts and formulas against n, drawn in turn",
            .keys = {Key::of("y", "up to six series: columns of a table, formulas in n, or your own numbers",
                             Key::oneOrMore(series, 1, PlotData::mostSeries)),
                     Key::choice("scale", "of the upright axis", {"linear", "log"}),
                     Key::choice("look", "values that go by names are always bars", {"curves", "bars"}),
                     textKey("x_label", "under the plot, or none"),
                     textKey("y_label", "over the upright axis, or none"), linesKey(), solversKey()},
            .ignores = SceneKey::forBoard | SceneKey::forPlay,
            .readMap = readPlot};
}

}  // namespace reel
