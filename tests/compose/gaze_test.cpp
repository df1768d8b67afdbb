// Marks that lead the eye: they scroll to their targets, stand clear of them, and zoom.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "compose/travel.h"
#include "stage/dice.h"
#include "stage/tidiness.h"

namespace reel::testing {
namespace {

Picture endOf(const Stage& stage) {
    return stage.at(stage.timeline.duration());
}

Rect roomOfFirstPart(const Picture& picture) {
    return picture.areaOf(picture.windows.at(0));
}

TEST(Marks, BringTheirTargetIntoView) {
    const std::string trace = "trace: " CHECKOUT "/scenes/stacks.jsonl";
    for (const auto& [page, target] : std::vector<std::pair<std::string, std::string>>{
             {"board: {n: 7, at: goal, panels: [moves]", "move 2"},
             {"board: {puzzle: stones, n: 9, at: goal, panels: [history]", "row 2"},
             {"board: {puzzle: stones, n: 20, at: goal, panels: [runs]", "run 1"},
             {"board: {n: 30, at: 1, panels: [calls]", "call 1"},
             {"board: {at: 2, panels: [code], " + trace, "line 8"},
             {"board: {at: goal, panels: [output, code], " + trace, "output 1"},
             {"table: {n: 1..40", "row 3"}}) {
        SCOPED_TRACE(page);
        EXPECT_THAT(endOf(Stage(lecture(page + ", lines: [a]}"))).find(target), ::testing::IsEmpty());
        const Picture picture = endOf(
            Stage(lecture(fmt::format("{}, lines: [{{text: a, marks: [{{ring: {}}}]}}]}}", page, target))));
        ASSERT_THAT(picture.find(target), ::testing::Not(::testing::IsEmpty()));
        EXPECT_TRUE(
            picture.find("mark").at(0).contains(Rect::around(picture.find(target).front().centre(), 1, 1)));
    }
    EXPECT_THAT(refusalOf(lecture("board: {panels: [moves], lines: [{text: a, marks: [{ring: move 8}]}]}")),
                ::testing::HasSubstr("is not on the page"));
}

TEST(Marks, BringBackALineThatHasScrolledAway) {
    const Picture picture = endOf(Stage(lecture(
        "board: {panels: [moves], lines: [a, b, c, d, e, f, g, h, {text: i, marks: [{ring: line 1}]}]}")));
    EXPECT_THAT(textsOf(partOf(picture, "lines")), ::testing::ElementsAre("a", "g", "h", "i"));
    EXPECT_THAT(picture.find("mark"), ::testing::SizeIs(1));
}

TEST(Marks, ARingStandsClearOfItsPiece) {
    const Picture picture = endOf(Stage(lecture("board: {n: 5, marks: [{ring: disk 3}]}")));
    const Picture ring = partOf(picture, "mark");
    const double stroke = std::get<Path>(ring.shapes.back()).stroke.value_or(Stroke{}).width;
    EXPECT_GE(stroke, 8);
    EXPECT_TRUE(boundsOf(ring.shapes.back()).inset(stroke + 6).contains(picture.find("disk 3").at(0)));
    EXPECT_EQ(std::get<Path>(ring.shapes.front()).stroke.value_or(Stroke{}).colour, picture.background);
}

TEST(Marks, ABraceThatRunsOnInTheNextColumnHasOneTipAndOneLabel) {
    const Picture picture = endOf(Stage(
        "puzzle: hanoi\nn: 5\npanels: [moves]\nboard: false\nmarks: [{brace: moves 9..25, label: these}]"));
    ASSERT_GT(picture.find("move 25").at(0).x, picture.find("move 9").at(0).right());
    const Picture brace = partOf(picture, "mark");
    // The arms of a tip set out along the depth, and those of the other columns along the list.
    const auto hasTip = [](const Shape& arm) {
        const std::vector<Point>& points = std::get<Path>(arm).points;
        return std::abs(points[1].x - points[0].x) > std::abs(points[1].y - points[0].y);
    };
    EXPECT_GT(brace.shapes.size(), 4);
    EXPECT_EQ(std::ranges::count_if(brace.shapes, hasTip), 4) << "two arms, each with its rim";
    EXPECT_THAT(textsOf(partOf(picture, "label")), ::testing::ElementsAre("these"));
}

TEST(Zoom, GlidesInUntilItsTargetFillsTheRoomAndBack) {
    const Stage stage(lecture("board: {n: 9, lines: [{text: a, marks: [{zoom: disk 2}]}, b]}"));
    const std::vector<Click> clicks = stage.timeline.clicks();
    const Picture start = stage.picture(clicks[0].rest);
    const Rect room = roomOfFirstPart(start);
    double width = start.find("disk 2").at(0).width;
    for (int part = 1; part <= 10; ++part) {
        const Picture picture = stage.at(std::lerp(clicks[1].from, clicks[1].from + 1.1, part / 10.0));
        EXPECT_TRUE(room.inset(-0.01).contains(picture.find("board").at(0))) << part;
        const double before = std::exchange(width, picture.find("disk 2").at(0).width);
        EXPECT_GT(width, before) << part;
        EXPECT_LT(width, before * 1.8) << part;
    }
    const Rect disk = stage.picture(clicks[1].rest).find("disk 2").at(0);
    EXPECT_GT(std::max(disk.width / room.width, disk.height / room.height), 0.8);
    EXPECT_THAT(stage.picture(clicks[1].rest).find("disk 9"), ::testing::IsEmpty());
    EXPECT_EQ(partOf(endOf(stage), "board").digest(), partOf(start, "board").digest());
}

TEST(Zoom, ShowsWhatWasTooSmallToDraw) {
    const Stage graph(lecture(
        "board: {n: 6, main: graph, lines: [{text: a, marks: [{zoom: nodes ABCA}, {ring: node ABCAAB}]}]}"));
    EXPECT_THAT(textsOf(graph.at(0)), ::testing::Not(::testing::Contains("ABCAAB")));
    EXPECT_THAT(textsOf(endOf(graph)), ::testing::Contains("ABCAAB"));
    EXPECT_THAT(flawsOf(endOf(graph)), ::testing::IsEmpty());
    EXPECT_EQ(partOf(endOf(graph), "board").digest(), partOf(graph.at(0), "board").digest());
    const Click click = graph.timeline.clicks().back();
    EXPECT_TRUE(anythingTravels(graph.film, click.from, click.arrive, sharedTypesetter()))
        << "a deck needs a video of it";

    const Stage tree(
        lecture("board: {puzzle: pancakes, n: 5, solver: bfs, at: goal, main: tree, lines: [{text: a, marks: "
                "[{zoom: goal}]}]}"));
    EXPECT_THAT(textsOf(partOf(tree.at(0), "goal")), ::testing::IsEmpty());
    EXPECT_THAT(textsOf(partOf(endOf(tree), "goal")),
                ::testing::UnorderedElementsAre("1", "2", "3", "4", "5"));
}

TEST(Zoom, FollowsAPieceInFlightAndOutlastsALongPassage) {
    const Stage play("puzzle: hanoi\nn: 4\nmarks: [{zoom: disk 1}]");
    const double width = play.after(0).find("disk 1").at(0).width;
    for (int part = 0; part <= 10; ++part) {
        const Picture picture = play.picture({.play = {PlayMoment::Phase::playing, 1, part / 10.0}});
        EXPECT_NEAR(picture.find("disk 1").at(0).width, width, 2) << part;
    }
    const Stage board(
        lecture("board: {n: 6, solver: bfs, main: graph, lines: [{text: a, marks: [{zoom: nodes AAAA, keep: "
                "true}]}, {text: b, at: 43}]}"));
    EXPECT_THAT(flawsOf(board.picture({.revealed = 2, .glide = 0.4})), ::testing::IsEmpty());
}

TEST(Marks, KeepNoRowOfATableFromBeingSeen) {
    const Stage stage(
        lecture("table: {n: 1..30, marks: [{ring: row 1}], lines: [{text: a, marks: [{ring: row 25}]}, b]}"));
    EXPECT_THAT(stage.picture({.revealed = 30}).find("row 30"), ::testing::SizeIs(1));
    EXPECT_THAT(stage.picture({.revealed = 31}).find("row 25"), ::testing::SizeIs(1));
    EXPECT_THAT(stage.picture({.revealed = 32}).find("row 1"), ::testing::SizeIs(1));
}

TEST(Zoom, LeavesNoNoteUnderThePegThatHasMovedAway) {
    const std::string scene = "puzzle: hanoi\nsolver: stack\npanels: [candidates]\n";
    EXPECT_THAT(Stage(scene).after(2).find("barred"), ::testing::SizeIs(1));
    EXPECT_THAT(Stage(scene + "marks: [{zoom: disk 2}]").after(2).find("barred"), ::testing::IsEmpty());
}

TEST(Zoom, OfANoteGlidesEvenWhereNoPieceMovesAndKeepsToItsSide) {
    const Stage calls("puzzle: hanoi\nstep: calls\nnotes: {1: {marks: [{zoom: disk 1}]}}");
    const Count next = calls.script.clip().stepOf(1) + 1;
    ASSERT_TRUE(calls.script.clip().beatAt(next).isStill());
    const Click click = calls.timeline.clicks().at(next);
    const auto widthAt = [&](double seconds) { return calls.at(seconds).find("disk 1").at(0).width; };
    const double half = widthAt(click.arrive - 0.35);
    EXPECT_LT(half, calls.after(next - 1).find("disk 1").at(0).width * 0.9);
    EXPECT_GT(half, calls.after(next).find("disk 1").at(0).width * 1.1);

    const Picture sides = Stage(lecture("compare: [{n: 3}, {n: 3, marks: [{zoom: disk 1}]}]")).at(0);
    EXPECT_GT(sides.find("disk 1").at(1).width, 3 * sides.find("disk 1").at(0).width);
}

}  // namespace
}  // namespace reel::testing
