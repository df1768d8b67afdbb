#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>
#include <set>

#include "compose/slides.h"
#include "stage/dice.h"
#include "stage/tidiness.h"

// Plots, tables, listings and the hidden counter.
namespace reel::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;

Picture lastOf(const Stage& stage) {
    return stage.at(stage.timeline.duration());
}

std::vector<std::string> rowsOf(const std::string& segment) {
    const Handout handout = scriptOf(lecture(segment)).segments[0].shots[0]->handout();
    std::vector<std::string> rows{textOfRow(handout.headings)};
    std::ranges::transform(handout.rows, std::back_inserter(rows), textOfRow);
    return rows;
}

/// Checks each printed page, and gives the names on them all.
std::set<std::string> namesInPrint(const Stage& stage) {
    std::set<std::string> names;
    std::size_t notes = 0;
    for (const Slide& slide : listSlides(stage.film)) {
        const Picture page = stage.picture(slide.moment);
        EXPECT_THAT(flawsOf(page), IsEmpty()) << page.size.width << "x" << page.size.height;
        std::ranges::transform(page.groups, std::inserter(names, names.end()), &Group::name);
        for (const std::string& text : textsOf(page)) {
            if (text.starts_with("note") && names.insert(text).second) {
                ++notes;
            }
        }
    }
    EXPECT_EQ(notes, stage.script.segments[0].shots[0]->handout().lines.size());
    return names;
}

TEST(Plot, PutsEachPointAtItsValueOnRoundTicks) {
    const Picture picture = lastOf(Stage(lecture("plot: {y: [moves, {puzzle: stones}, {formula: n^2}]}")));
    EXPECT_THAT(textsOf(picture),
                IsSupersetOf({"0", "50", "250", "Tower of Hanoi", "255", "80", "n²", "64"}));
    const auto heightOf = [&](const char* point, int series) {
        return picture.find(point).at(series).centre().y;
    };
    const double unit = (heightOf("point 1", 0) - heightOf("point 8", 0)) / (255 - 1);
    EXPECT_NEAR((heightOf("point 1", 0) - heightOf("point 6", 0)) / unit, 63 - 1, 0.01);
    EXPECT_NEAR((heightOf("point 1", 0) - heightOf("point 6", 1)) / unit, 48 - 1, 0.01);
    for (const Shape& shape : picture.shapes) {
        if (const auto* text = std::get_if<Text>(&shape); text != nullptr && text->text == "200") {
            EXPECT_NEAR((heightOf("point 1", 0) - text->ink.centre().y) / unit, 200 - 1, 1);
        }
    }
}

TEST(Plot, MakesDoublingStraightOnALogScale) {
    const Picture picture = lastOf(Stage(lecture("plot: {n: 1..64, scale: log, y: {formula: 2^n}}")));
    EXPECT_THAT(textsOf(picture), IsSupersetOf({"1", "10¹⁰", "1.8 × 10¹⁹", "log scale", "64"}));
    const auto at = [&](const char* point) { return picture.find(point).at(0).centre(); };
    EXPECT_NEAR(at("point 33").y, (at("point 2").y + at("point 64").y) / 2, 0.01);
}

TEST(Plot, DrawsItsSeriesInTurnAndThenItsLines) {
    const Stage stage(lecture("plot: {n: 1..3, y: [moves, {formula: n/2, label: half}], lines: [Why]}"));
    EXPECT_THAT(stage.picture({}).find("point 1"), IsEmpty());
    const Picture midway = stage.picture({.revealed = 1.3});
    EXPECT_EQ(midway.find("point 1").size(), 2);
    EXPECT_EQ(midway.find("point 3").size(), 1);
    EXPECT_THAT(textsOf(midway), Not(Contains("half")));
    EXPECT_THAT(textsOf(stage.picture({.revealed = 2})), AllOf(Contains("half"), Not(Contains("Why"))));
    EXPECT_THAT(textsOf(lastOf(stage)), Contains("Why"));
    EXPECT_THAT(rowsOf("plot: {n: [3, 1], y: [moves, {formula: n/2}]}"),
                ElementsAre("n, moves, n/2", "1, 1, 0.5", "3, 7, 1.5"));
}

TEST(Plot, IsTidyWhateverItShows) {
    Dice dice;
    for (int round = 0; round < 40; ++round) {
        const bool log = dice.upTo(2) == 1;
        std::string series;
        for (int left = dice.upTo(6); left > 0; --left) {
            const auto formula = dice.oneOf<std::string>(
                {"n", "n^2", "2^n", "n!", "1/n", "7", "2^-n", log ? "1000" : "5 - n", log ? "n + 1" : "0"});
            series += fmt::format("{{formula: '{}', label: '{} {}'}}, ", formula, dice.words(1), left);
        }
        const int first = dice.oneOf<int>({1, 1, 9});
        const int last = first + dice.oneOf<int>({1, 7, 20, 55});
        const std::string segment = fmt::format("plot: {{n: {}..{}, scale: {}, y: [{}], {}}}", first, last,
                                                log ? "log" : "linear", series, dice.lines());
        SCOPED_TRACE(segment);
        EXPECT_THAT(namesInPrint(dice.stage(segment)),
                    IsSupersetOf({fmt::format("point {}", first), fmt::format("point {}", last)}));
    }
}

/// The one box in the group of that name.
Rect barOf(const Picture& picture, const std::string& name) {
    return std::get<Box>(partOf(picture, name).shapes.at(0)).rect;
}

TEST(Plot, GivesEachBarItsHeightAndItsNumber) {
    const Picture named = lastOf(Stage(lecture("plot: {y: {values: {BFS: 14000, A*: 3500, DFS: −7000}}}")));
    EXPECT_NEAR(barOf(named, "bar BFS").height, 4 * barOf(named, "bar A*").height, 4);
    EXPECT_NEAR(barOf(named, "bar BFS").height, 2 * barOf(named, "bar DFS").height, 2);
    EXPECT_EQ(barOf(named, "bar BFS").bottom(), barOf(named, "bar DFS").y);
    EXPECT_THAT(textsOf(named),
                ::testing::UnorderedElementsAre("BFS", "A*", "DFS", "14,000", "3500", "-7000"));

    const Picture counted = lastOf(Stage(lecture("plot: {n: 1..3, look: bars}")));
    EXPECT_NEAR(barOf(counted, "point 3").height, 7 * barOf(counted, "point 1").height, 7);
    const Picture log =
        lastOf(Stage(lecture("plot: {look: bars, scale: log, y: {values: [10, 100, 1000]}}")));
    EXPECT_NEAR(barOf(log, "point 3").height, 3 * barOf(log, "point 1").height, 3);
}

TEST(Plot, TakesTheAuthorsOwnNumbers) {
    EXPECT_THAT(rowsOf("plot: {y: [moves, {values: [1, 2.125, 9], label: mine}]}"),
                ElementsAre("n, moves, mine", "1, 1, 1", "2, 3, 2.125", "3, 7, 9"));
    EXPECT_THAT(rowsOf("plot: {y: [{values: {a: 1, b: 2}, label: x}, {values: {b: 4, a: 3}, label: z}]}"),
                ElementsAre(", x, z", "a, 1, 3", "b, 2, 4"));
    Dice dice;
    for (int round = 0; round < 16; ++round) {
        const std::string segment =
            fmt::format("plot: {{look: {}, y: [{{values: [{}, 0, 7], label: '{}'}}{}], {}}}",
                        round % 4 == 0 ? "curves" : "bars", dice.oneOf<int>({-5, 0, 3, 120}), dice.words(1),
                        round % 2 == 0 ? "" : ", {formula: n^2}", dice.lines());
        SCOPED_TRACE(segment);
        EXPECT_THAT(namesInPrint(dice.stage(segment)), IsSupersetOf({"point 1", "point 3", "series 1"}));
    }
}

TEST(Table, TakesItsOwnCellsHeadingsAndBlanks) {
    const std::string own =
        "table: {head: [way, open calls, moves], rows: [[recursion, n + 1, '{total}'], [stacks, 1, 1000000]]";
    EXPECT_THAT(rowsOf(own + "}"),
                ElementsAre("way, open calls, moves", "recursion, n + 1, 7", "stacks, 1, 1000000"));
    EXPECT_THAT(rowsOf(own + ", blank: 2}"), Contains("stacks, ?, ?"));
    EXPECT_THAT(rowsOf(own + ", blank: {columns: [open calls, 1]}}"),
                IsSupersetOf({"?, ?, 7", "?, ?, 1000000"}));
    EXPECT_THAT(rowsOf("table: {n: 3..4, headings: {moves: least}, blank: {rows: 4, columns: n}}"),
                ElementsAre("n, least", "3, 7", "?, 15"));
    const Picture picture = lastOf(Stage(lecture("table: {n: 3..4}")));
    EXPECT_THAT(textsOf(partOf(picture, "row 4")), ElementsAre("4", "15"));
    EXPECT_THAT(textsOf(partOf(picture, "column moves")), ElementsAre("moves", "7", "15"));
}

TEST(Table, IsTidyAndPrintsEveryRow) {
    Dice dice;
    for (int round = 0; round < 25; ++round) {
        const int columns = dice.upTo(3);
        const auto cells = [&](int mostWords) {
            std::string row;
            for (int column = 0; column < columns; ++column) {
                row += fmt::format("'{}', ", dice.words(mostWords));
            }
            return "[" + row + "]";
        };
        std::vector<std::string> rows;
        std::vector<std::string> names;
        for (int left = dice.oneOf<int>({1, 4, 15}); left > 0; --left) {
            rows.push_back(cells(7));
            names.push_back(fmt::format("row {}", left));
        }
        const std::string head = cells(3);
        const std::string segment = fmt::format("table: {{title: Top, head: {}, rows: [{}], {}}}", head,
                                                fmt::join(rows, ", "), dice.lines());
        SCOPED_TRACE(segment);
        EXPECT_THAT(namesInPrint(dice.stage(segment)), IsSupersetOf(names));
    }
}

TEST(Code, ShowsPartOfAFileUnderItsOwnNumbers) {
    const std::filesystem::path file =
        std::filesystem::path(::testing::TempDir()) / fmt::format("tower{}.py", ::getpid());
    std::ofstream(file) << "class A:\r\n\t'''one\r\n\tif two'''\r\n\tif x:\r\n\t\tgo()\r\n";
    const Stage stage(lecture(fmt::format("card: {{code: {{file: '{}', lines: 3..5}}}}", file.string())));
    std::filesystem::remove(file);
    const Picture picture = lastOf(stage);
    EXPECT_THAT(picture.find("line 2"), IsEmpty());
    EXPECT_THAT(textsOf(partOf(picture, "line 3")), ElementsAre("3", "if two'''"));
    EXPECT_THAT(textsOf(partOf(picture, "line 4")), ElementsAre("4", "if", " x:"));
    EXPECT_THAT(textsOf(partOf(picture, "line 5")), ElementsAre("5", "    ", "go", "()"));
    EXPECT_EQ(stage.script.files.size(), 1);
}

TEST(Code, IsTidyAndLosesNothingInVideoOrInPrint) {
    Dice dice;
    for (int round = 0; round < 20; ++round) {
        std::vector<std::string> lines;
        std::vector<std::string> names;
        for (int left = dice.oneOf<int>({1, 12, 13, 35}); left > 0; --left) {
            lines.push_back(fmt::format("if f({}): # {}", left, dice.words(left == 7 ? 25 : 2)));
            names.push_back(fmt::format("line {}", left));
        }
        const Size size = dice.oneOf(pageSizes());
        // The smallest square has room for a part or for lines, and refuses both.
        const bool tiny = size.width + size.height < 600;
        const std::string segment =
            fmt::format("card: {{title: Top, code: {{syntax: python, text: \"{}\"}}, {}}}",
                        fmt::join(lines, "\\n"), tiny ? "" : dice.lines());
        SCOPED_TRACE(segment);
        const Stage stage = dice.stage(segment, size);
        EXPECT_THAT(namesInPrint(stage), IsSupersetOf(names));
        std::set<std::string> seen;
        for (const Click& click : stage.timeline.clicks()) {
            const Picture picture = stage.picture(click.rest);
            for (const std::string& name : names) {
                std::string text = fmt::format("{}", fmt::join(textsOf(partOf(picture, name)), ""));
                std::erase(text, ' ');
                seen.insert(text);
            }
        }
        for (std::size_t index = 0; index < lines.size(); ++index) {
            std::erase(lines[index], ' ');
            EXPECT_THAT(seen, Contains(std::to_string(index + 1) + lines[index]));
        }
    }
}

TEST(Code, IsRefusedRatherThanCutWhereAPartHasNoRoom) {
    const std::string card =
        R"(card: {title: Top, lines: [a, b, c], code: {text: "1\n2\n3\n4\n5\n6\n7\n8\n9\n10"}})";
    EXPECT_THAT([&] { Stage(lecture(card), {270, 270}); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("room for 8 lines")));
}

TEST(Code, AsAPlainTextGainsNoSteps) {
    std::string text = "a";
    for (int line = 1; line < 20; ++line) {
        text += "\\na";
    }
    const Stage stage(lecture("card: {code: \"" + text + "\"}"));
    EXPECT_EQ(stage.timeline.clicks().size(), 1);
    EXPECT_EQ(lastOf(stage).find("line 20").size(), 1);
}

TEST(Counter, WhenOffGivesAwayNoTotal) {
    const std::string off = "puzzle: hanoi\ncounter: false\n";
    EXPECT_THAT(textsOf(Stage(off + "n: 3").after(7)),
                AllOf(Contains("Solved"), Not(Contains(HasSubstr("7")))));
    EXPECT_THAT(textsOf(lastOf(Stage(off + "n: 1\nmoves: [A B, B C]"))),
                Contains("Solved, but there is a shorter way"));
    EXPECT_THAT(textsOf(lastOf(Stage(off + "n: 1\nmoves: [A B]"))), Contains("Not solved"));
    EXPECT_THAT(textsOf(lastOf(Stage(off + "segments: [play: {counter: true}]"))), Contains(" / 7"));
    for (const char* rest : {"n: 12\ntitle: none", "segments: [compare: [{n: 2}, {n: 3}]]"}) {
        EXPECT_THAT(flawsOf(Stage(off + rest, {480, 270}), 4), IsEmpty()) << rest;
    }
}

TEST(Aspect, HasTheShortSideOfItsFormat) {
    const Script script = scriptOf(
        "puzzle: hanoi\nsize: 9:16\noutputs: [mp4, gif, {format: webp, size: 4:3}, {format: pdf, size: '1 : "
        "1'}, {format: webm, size: 16:9}]");
    std::vector<std::string> sizes;
    sizes.reserve(script.outputs.size());
    for (const Output& output : script.outputs) {
        sizes.push_back(fmt::format("{}x{}", output.size.width, output.size.height));
    }
    EXPECT_THAT(sizes, ElementsAre("1080x1920", "450x800", "600x450", "1080x1080", "1920x1080"));
    EXPECT_EQ(script.stillSize.height, 1920);
    EXPECT_THAT(refusalOf("puzzle: hanoi\nsize: 21:9"), HasSubstr("use 16:9"));
}

TEST(Explaining, MistakesAreRefusedAtTheirPlace) {
    const auto formula = [](const std::string& text) { return "plot: {y: {formula: '" + text + "'}}"; };
    for (const auto& [segment, cause] : std::vector<std::pair<std::string, std::string>>{
             {formula("n = 3"), "cannot hold `=`"},
             {formula("n > 1 ? 1 : 2"), "cannot hold `>`"},
             {formula("rnd()"), "has no `rnd`"},
             {formula("log(n)"), "which base"},
             {formula("n, 2"), "not a whole formula"},
             {formula("(n +"), "not a whole formula"},
             {formula(""), "not a whole formula"},
             {formula("1/(n - 3)"), "with n = 3"},
             {formula(std::string(201, '(')), "over 200 bytes"},
             {"plot: {y: n^2}", "{formula: \"n^2\"}"},
             {"plot: {y: pattern}", "no number"},
             {"plot: {y: [moves, moves]}", "a `label` of its own"},
             {"plot: {y: [n, n, n, n, n, n, n]}", "1 to 6 series"},
             {"plot: {n: 3}", "at least two"},
             {"plot: {y: {values: [1,000, 2]}}", "no commas within it"},
             {"plot: {y: {values: [3 s, 4 s]}}", "no unit"},
             {"plot: {y: {values: [3]}}", "2 to 64"},
             {"plot: {n: 1..3, y: {values: [3, 4]}}", "3 values of `n`, and this series 2"},
             {"plot: {n: [2, 1], y: {values: [3, 4]}}", "must rise"},
             {"plot: {y: [{values: {a: 1, b: 2}}, moves]}", "the others by names"},
             {"plot: {y: [{values: {a: 1, b: 2}}, {values: {a: 1, c: 2}}]}", "no number for `b`"},
             {"plot: {look: curves, y: {values: {a: 1, b: 2}}}", "`look: bars`"},
             {"plot: {y: {values: [1, 2], column: moves}}", "two series"},
             {"plot: {n: 1..65}", "64"},
             {"plot: {n: 1..64, y: {puzzle: stones}}", "only up to n = 50"},
             {"plot: {scale: log, y: {formula: n - 1}}", "with n = 1, this is 0"},
             {"table: {head: [a, b], rows: [[1]]}", "this row has 1"},
             {"table: {rows: [[1]]}", "both `head` and `rows`"},
             {"table: {head: [a], rows: [[1]], n: 3}", "for a counted table"},
             {"table: {head: [a], rows: [[1]], blank: 2}", "no row 2"},
             {"table: {headings: {move: a}}", "`moves`"},
             {"card: {code: {syntax: c}}", "either `text` or `file`"},
             {"card: {code: {text: a, syntax: pyton}}", "`python`"},
             {"card: {code: {text: a, lines: 1..2}}", "`lines`"},
             {"card: {code: {text: " + std::string(1001, 'a') + "}}", "over 1,000 bytes"},
         }) {
        EXPECT_THAT(refusalOf(lecture(segment)), AllOf(HasSubstr(":3:"), HasSubstr(cause))) << segment;
    }
}

}  // namespace
}  // namespace reel::testing
