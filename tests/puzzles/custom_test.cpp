#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "scratch/scratch_folder.h"
#include "stage/dice.h"
#include "stage/solutions.h"

namespace reel::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;
using ::testing::StartsWith;
using Texts = std::vector<std::string>;

class Custom : public ::testing::Test {
protected:
    /// Each event is given without its braces.
    std::string sceneOf(const Texts& events, const std::string& keys = "") {
        const auto file = folder.write("run.jsonl", fmt::format("{{{}}}\n", fmt::join(events, "}\n{")));
        return fmt::format("puzzle: custom\ntrace: '{}'\n{}", file.string(), keys);
    }

    ScratchFolder folder;
};

TEST_F(Custom, AValueHasOneColourOnBothSidesOfAComparison) {
    const auto left = folder.write("left.jsonl", "{\"state\": [5, 3, 8]}\n{\"state\": [3, 5, 8]}\n");
    const auto right = folder.write("right.jsonl", "{\"state\": [8, 1, 2, 5]}\n{\"state\": [1, 8, 2, 5]}\n");
    const Picture picture =
        Stage(fmt::format("puzzle: custom\nsegments:\n- compare: [{{trace: '{}'}}, {{trace: '{}'}}]",
                          left.string(), right.string()))
            .at(0);
    const auto colourOf = [&](const char* side, const char* piece) {
        return std::get<Box>(partOf(partOf(picture, side), piece).shapes.at(0)).fill;
    };
    EXPECT_EQ(colourOf("side 1", "piece 5"), colourOf("side 2", "piece 5"));
    EXPECT_EQ(colourOf("side 1", "piece 8"), colourOf("side 2", "piece 8"));
    EXPECT_NE(colourOf("side 1", "piece 3"), colourOf("side 2", "piece 1"));
}

Picture during(const Stage& stage, Count step, double progress) {
    return stage.picture({.play = {PlayMoment::Phase::playing, step, progress}});
}

/// Whether every piece is within a cell all through a move.
bool staysInCells(const Stage& stage, Count step) {
    for (int part = 0; part <= 10; ++part) {
        const Picture picture = during(stage, step, part / 10.0);
        for (const Group& piece : picture.groups) {
            const auto holdsIt = [&](const Group& cell) {
                return cell.name.starts_with("cell") && picture.areaOf(cell).contains(picture.areaOf(piece));
            };
            if (piece.role == Group::Role::piece && std::ranges::none_of(picture.groups, holdsIt)) {
                return false;
            }
        }
    }
    return true;
}

/// The labels of a structure's pieces.
Texts shownIn(const Picture& picture, const std::string& structure) {
    Texts texts;
    const auto named = std::ranges::find(picture.groups, "structure " + structure, &Group::name);
    const Rect room = picture.areaOf(picture.groups.at(named - picture.groups.begin())).inset(-0.01);
    for (const Group& group : picture.groups) {
        if (group.role == Group::Role::piece && room.contains(picture.areaOf(group))) {
            texts.push_back(group.name.substr(group.name.find(' ') + 1));
        }
    }
    return texts;
}

TEST_F(Custom, ACountersDigitsChangeWhereTheyStand) {
    const Texts counter{R"("state": [0, 0])", R"("state": [0, 1])", R"("state": [1, 0])"};
    EXPECT_THAT(captionsOf(clipOf(sceneOf(counter))), Contains("Swap 0 and 1"));
    EXPECT_FALSE(staysInCells(Stage(sceneOf(counter)), 2));
    const Stage stage(sceneOf(counter, "setup: {motion: in_place}"));
    EXPECT_THAT(captionsOf(stage.script.clip()), ElementsAre("Cell 2: 0 becomes 1", "2 cells change"));
    EXPECT_TRUE(staysInCells(stage, 2));
    EXPECT_THAT(captionsOf(clipOf(sceneOf({R"("state": [[1], [2]])", R"("state": [[2], [1]])"},
                                          "setup: {board: stacks, motion: in_place}"))),
                ElementsAre("2 values change"));
    EXPECT_THAT(refusalOf(sceneOf(counter, "setup: {board: vessels, motion: travel}")),
                HasSubstr("`motion` is not for `board: vessels`"));
}

TEST_F(Custom, AChangeToAnotherListIsNoMoveOfThisOne) {
    const Texts events{
        R"x("calls": ["sort([5, 2, 4])"], "state": [5, 2, 4], "name": "a", "id": 1)x",
        R"x("calls": ["sort([5, 2, 4])", "sort([2, 5])"], "state": [2, 5], "name": "a", "id": 2)x",
        R"("state": [5, 2], "name": "a", "id": 2)",
        R"("state": [2, 5], "name": "a", "id": 3, "returned": true)", R"("state": [], "name": "a", "id": 4)"};
    const Stage stage(sceneOf(events));
    EXPECT_THAT(captionsOf(stage.script.clip()),
                ElementsAre("‘a’ is now another list: 2, 5", "Swap 2 and 5", "sort([2, 5]) returns 2, 5",
                            "‘a’ is now another list: []"));
    for (const Count step : {1, 2, 3}) {
        EXPECT_EQ(staysInCells(stage, step), step != 2);
    }
    EXPECT_THAT(stage.after(1).find("structure a"), IsEmpty());
    EXPECT_THAT(captionsOf(clipOf(sceneOf(events, "language: ko"))), Contains("sort([2, 5])의 반환값: 2, 5"));
}

TEST_F(Custom, TheCaptionsOfLongListsFitASmallPage) {
    const std::string list = "[1000, 1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009]";
    const std::string state = fmt::format(R"("name": "the_numbers_to_be_sorted", "state": {})", list);
    for (const char* language : {"language: en", "language: ko"}) {
        const std::string scene =
            sceneOf({state + R"(, "id": 1)", state + R"(, "id": 2)",
                     fmt::format(R"x({}, "id": 3, "returned": true, "calls": ["merge_sort_top_down({})"])x",
                                 state, list)},
                    language);
        for (const Size size : {Size{480, 270}, Size{270, 480}}) {
            EXPECT_THAT(flawsOf(Stage(scene, size).after(2)), IsEmpty());
        }
        EXPECT_THAT(captionsOf(clipOf(scene)).back(),
                    AllOf(StartsWith("merge_sort_top_down(…)"), EndsWith(" 1000, 1001, …")));
        EXPECT_THAT(listingOf(clipOf(scene), Listing::jsonl), HasSubstr(R"("the_numbers_to_be_sorted")"));
    }
}

TEST_F(Custom, OtherVesselsAreNotPouredInto) {
    const Stage stage(
        sceneOf({R"("state": [0, 5], "id": 1)", R"("state": [3, 2], "id": 2)"}, "setup: {board: vessels}"));
    EXPECT_THAT(captionsOf(stage.script.clip()), ElementsAre("Now another list: 3, 2"));
    EXPECT_THAT(during(stage, 1, 0.5).find("stream"), IsEmpty());
}

TEST_F(Custom, EachStructureIsANamedPartThatTheOthersLeaveAlone) {
    const Stage stage(sceneOf({R"("state": [2, 5], "name": "left")", R"("state": [1], "name": "right")",
                               R"("state": [], "name": "right")", R"("state": [], "name": "merged")",
                               R"("state": [1], "name": "merged")", R"("state": [5, 2], "name": "left")"},
                              "panels: moves"));
    EXPECT_THAT(captionsOf(stage.script.clip()),
                ElementsAre("Take 1 from cell 1 in ‘right’", "‘merged’ starts as []",
                            "Put 1 on cell 1 in ‘merged’", "Swap 2 and 5 in ‘left’"));
    EXPECT_THAT(shownIn(stage.after(0), "right"), ElementsAre("1"));
    EXPECT_THAT(shownIn(stage.after(0), "merged"), IsEmpty());
    const Picture end = stage.after(4);
    EXPECT_THAT(shownIn(end, "left"), ElementsAre("5", "2"));
    EXPECT_THAT(shownIn(end, "right"), IsEmpty());
    EXPECT_THAT(shownIn(end, "merged"), ElementsAre("1"));
    EXPECT_THAT(textsOf(partOf(end, "panel moves")), Contains("left: 2 ↔ 5"));
    EXPECT_THAT(listingOf(stage.script.clip(), Listing::jsonl),
                HasSubstr(R"("structure":"left"},"state":[5,2])"));
}

TEST_F(Custom, AStructureThatTheBoardCannotHoldIsARowOrAGrid) {
    const Texts events{R"("state": [3, 1], "name": "a")", R"("state": [[0, 1], [1, 0]], "name": "game.seen")",
                       R"("state": ["x", "y"], "name": "queue")", R"("state": [2, 2, 2], "name": "counts")",
                       R"("state": [[1, 1], [1, 0]], "name": "game.seen")"};
    Dice dice;
    for (const char* setup : {"look: tiles", "look: bars", "board: grid", "board: stacks, labels: [P, Q]",
                              "board: banks", "board: vessels, capacities: [4, 4]"}) {
        for (int round = 0; round < 3; ++round) {
            const Size size = dice.oneOf(pageSizes());
            SCOPED_TRACE(fmt::format("{} at {}x{}", setup, size.width, size.height));
            const Stage stage(sceneOf(events, fmt::format("setup: {{{}}}", setup)), size);
            EXPECT_THAT(shownIn(stage.after(1), "queue"), ElementsAre("x", "y"));
            EXPECT_THAT(shownIn(stage.after(1), "game.seen"), SizeIs(4));
            EXPECT_THAT(flawsOf(stage.after(1)), IsEmpty());
        }
    }
    EXPECT_THAT(captionsOf(clipOf(sceneOf(events))),
                ElementsAre("Row 1, column 1: 0 becomes 1 in ‘game.seen’"));
}

}  // namespace
}  // namespace reel::testing
