// How pages fill their room, keep the board steady, and show the two texts' figures.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <fstream>
#include <regex>

#include "stage/dice.h"
#include "stage/tidiness.h"

namespace reel::testing {
namespace {

Picture endOfShot(const Stage& stage, std::size_t shot) {
    const ShotClock& clock = *stage.timeline.shots().at(shot).clock;
    Moment moment = clock.at(clock.duration());
    moment.shot = shot;
    return stage.picture(moment);
}

Rect areaNamed(const Picture& picture, std::string_view name, std::size_t index = 0) {
    return picture.find(name).at(index);
}

double largestText(const Picture& picture) {
    double largest = 0;
    for (const Shape& shape : picture.shapes) {
        const auto* text = std::get_if<Text>(&shape);
        largest = std::max(largest, text != nullptr ? text->style.size : 0);
    }
    return largest;
}

TEST(Blocks, NeedNoSmallerBoardAndPassOverThePegs) {
    const Stage blocks("puzzle: hanoi\nn: 5\ndepth: 1");
    EXPECT_EQ(areaNamed(blocks.after(0), "disk 5"),
              areaNamed(Stage("puzzle: hanoi\nn: 5").after(0), "disk 5"));
    for (const Count step : {1, 3}) {
        for (int part = 0; part <= 40; ++part) {
            const Picture picture = blocks.picture({.play = {PlayMoment::Phase::playing, step, part / 40.0}});
            const Rect lowest = areaNamed(picture, "disk 4");
            for (const char* name : {"peg A", "peg B", "peg C"}) {
                const Rect peg = boundsOf(partOf(picture, name).shapes.at(0));
                EXPECT_TRUE(!overlap(peg, lowest) || std::abs(peg.centre().x - lowest.centre().x) < 1)
                    << part;
                EXPECT_LT(peg.y, areaNamed(picture, "disk 5").y) << "a disk at rest has lost its peg";
            }
        }
    }
}

TEST(Pages, ThatShowTheSameThingKeepTheBoardInOnePlace) {
    for (const char* puzzle : {"hanoi", "stones", "jugs"}) {
        const Stage stage(
            fmt::format("puzzle: {}\nsegments:\n- board: {{subtitle: none}}\n"
                        "- board: {{lines: [{{text: a, at: 1}}]}}\n- play: {{}}",
                        puzzle));
        const auto roomOn = [&](std::size_t shot) { return endOfShot(stage, shot).windows.at(0).area; };
        EXPECT_EQ(roomOn(0), roomOn(1)) << puzzle;
        EXPECT_EQ(roomOn(0), roomOn(2)) << puzzle;
    }
}

TEST(Pages, DoNotShrinkForANeighbourThatHasLittleRoom) {
    const std::string first = "puzzle: stones\nn: 2\nsegments:\n- board: {}\n";
    const Stage crowded(first + "- board: {lines: [{math: a = b}, {math: = c}, {math: = d}, {math: = e}]}");
    EXPECT_EQ(areaNamed(endOfShot(crowded, 0), "white"), areaNamed(endOfShot(Stage(first), 0), "white"));
}

TEST(Compare, GivesBothSidesPiecesOfOneSizeOnOneLevel) {
    for (const auto& [puzzle, larger, piece] : {std::tuple{"hanoi", 7, "disk 3"}, {"stones", 4, "gap"}}) {
        const Picture picture =
            Stage(fmt::format("puzzle: {}\npanels: [moves]\nsegments:\n- compare: [{{n: 3}}, {{n: {}}}]",
                              puzzle, larger))
                .at(0);
        EXPECT_NEAR(areaNamed(picture, piece, 0).height, areaNamed(picture, piece, 1).height, 2) << puzzle;
        EXPECT_NEAR(areaNamed(picture, "board", 0).bottom(), areaNamed(picture, "board", 1).bottom(), 2)
            << puzzle;
        EXPECT_NEAR(areaNamed(picture, "frame", 0).width, areaNamed(picture, "frame", 1).width, 1) << puzzle;
    }
}

TEST(Compare, KeepsTheBoardOfASideThoughTheOtherHasNone) {
    const Picture picture = Stage(lecture("compare: [{main: moves, board: false}, {main: moves}]")).at(0);
    EXPECT_GT(areaNamed(picture, "board").width, 100);
    EXPECT_THAT(flawsOf(picture), ::testing::IsEmpty());
}

TEST(Compare, DoesNotShrinkABoardToMatchNone) {
    const Picture picture =
        Stage(lecture("compare: [{panels: [moves], board: false}, {solver: stack}]")).at(0);
    EXPECT_GT(areaNamed(picture, "disk 3").height, 70);
}

TEST(Board, AtRestKeepsNoSignOfTheLastMove) {
    for (const char* keys : {"at: 2", "lines: [{text: a, at: 1}]"}) {
        const Stage stage(lecture(fmt::format("board: {{{}}}", keys)));
        EXPECT_THAT(partOf(endOfShot(stage, 0), "board").colours(),
                    ::testing::Not(::testing::Contains(stage.script.segments.front().style.theme.accent)));
    }
}

TEST(Card, FillsItsPageWithOneFormulaOrAFewLinesOfCode) {
    EXPECT_GT(
        areaNamed(endOfShot(Stage(lecture("card: {title: a, lines: [{math: 2^n - 1}]}")), 0), "lines").width,
        600);
    const Picture code = endOfShot(
        Stage(lecture("card: {title: a, code: \"for k in 1..n:\\n  slide(side, k)\\n  jump(side, k)\"}")), 0);
    EXPECT_GT(areaNamed(code, "code").width, 900);
}

TEST(CodePanel, KeepsATypedSignatureOnOneRow) {
    const Picture picture =
        Stage("puzzle: hanoi\npanels: [code, calls]\ntrace: " CHECKOUT "/scenes/tower.jsonl").after(1);
    EXPECT_EQ(picture.find("line 1").size(), 1);
    EXPECT_EQ(picture.find("line 6").size(), 1);
}

TEST(Table, ThatIsTooWideForAnUprightPageGoesOnUnderItself) {
    const Stage stage(lecture("table: {head: [n, one, two, three, four, five, six], rows: [[odd, A → C, A → "
                              "B, C → B, C → A, B → A, B → C]]}"),
                      {1080, 1920});
    const Picture table = partOf(endOfShot(stage, 0), "table");
    EXPECT_THAT(textsOf(table),
                ::testing::ElementsAre("n", "one", "two", "three", "odd", "A → C", "A → B", "C → B", "n",
                                       "four", "five", "six", "odd", "C → A", "B → A", "B → C"));
    EXPECT_GT(largestText(table), 50);
}

TEST(Table, MayLeaveItsRowForAnyNBlank) {
    const Stage stage(
        "puzzle: stones\nsegments:\n- table: {n: 1..2, formula: true, blank: {rows: 2, formula: true}}");
    EXPECT_THAT(textsOf(partOf(endOfShot(stage, 0), "table")),
                ::testing::ElementsAre("pairs", "moves", "1", "3", "2", "?", "n", "?"));
    EXPECT_THAT(refusalOf(lecture("table: {blank: {formula: true}}")),
                ::testing::HasSubstr("no row for any n"));
}

TEST(Candidates, CanAllBeJudged) {
    const Stage stage("puzzle: hanoi\nsolver: stack\nrange: 1\npanels: [{candidates: {judge: all}}]");
    // The start, six tries and the move.
    ASSERT_EQ(stage.timeline.clicks().size(), 8);
    const Picture picture = stage.picture({.play = {PlayMoment::Phase::playing, 1}});
    const auto verdictOn = [&](int index) {
        return textsOf(partOf(picture, fmt::format("candidate {}", index))).back();
    };
    EXPECT_EQ(verdictOn(1), "move disk 1");
    EXPECT_EQ(verdictOn(2), "allowed, but later");
    EXPECT_EQ(verdictOn(3), "C is empty");
    EXPECT_EQ(verdictOn(6), "B is empty");
    EXPECT_TRUE(areaNamed(picture, "current").contains(areaNamed(picture, "candidate 1")));
    EXPECT_THAT(refusalOf("puzzle: hanoi\npanels: [{graph: {judge: all}}]"),
                ::testing::HasSubstr("no option of the panel `graph`"));
}

TEST(Runs, CanBeShownForAnyN) {
    const std::string scene = "puzzle: stones\npanels: [{runs: {n: any}}]\n";
    for (const Size size : pageSizes()) {
        EXPECT_THAT(flawsOf(Stage(scene, size), 1), ::testing::IsEmpty());
    }
    const Picture picture = Stage(scene + "board: false").after(0);
    EXPECT_THAT(
        textsOf(partOf(picture, "first half")),
        ::testing::ElementsAre("1+1", "1+2", "1+3", "1+n", "first half: n slides, 1 + 2 + … + n jumps"));
    EXPECT_THAT(refusalOf(scene + "setup: {white: 2}"), ::testing::HasSubstr("equal sides"));
}

TEST(SearchTree, OfAStarHasTheSumUnderEachBoard) {
    const Stage stage("puzzle: pancakes\nn: 3\nsetup: {start: [2, 3, 1]}\nsolver: astar\nmain: tree");
    EXPECT_THAT(textsOf(partOf(stage.after(0), "node 1")), ::testing::Contains("0 + 2 = 2"));
}

class ShippedLecture : public ::testing::TestWithParam<const char*> {};

TEST_P(ShippedLecture, IsTidyAtEveryClickWideUprightAndTiny) {
    std::ifstream file(fmt::format(CHECKOUT "/scenes/{}.yaml", GetParam()));
    const std::string scene =
        std::regex_replace(std::string(std::istreambuf_iterator(file), {}),
                           std::regex("trace: (\\w+\\.jsonl)"), "trace: " CHECKOUT "/scenes/$1");
    for (const Size size : {Size{1920, 1080}, {1080, 1920}, {480, 270}}) {
        const Stage stage(scene, size);
        for (const Click& click : stage.timeline.clicks()) {
            ASSERT_THAT(flawsOf(stage.picture(click.rest)), ::testing::IsEmpty())
                << size.width << " wide: " << click.text;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, ShippedLecture,
                         ::testing::Values("lecture-hanoi", "lecture-stones", "lecture-counting"),
                         [](const auto& each) { return std::string(each.param).substr(8); });

}  // namespace
}  // namespace reel::testing
