#include <fmt/format.h>
#include <gmock/gmock.h>

#include "stage/tidiness.h"

namespace reel::testing {
namespace {

using ::testing::Contains;
using ::testing::IsEmpty;
using ::testing::Not;

void expectTidyVariant(const std::string& scene) {
    std::size_t theme = 0;
    for (const char* language : {"en", "ko"}) {
        for (const Size size : pageSizes()) {
            const std::string yaml =
                fmt::format("{}\nlanguage: {}\ntheme: {}", scene, language, themeNames()[theme++ % 3]);
            SCOPED_TRACE(fmt::format("{} at {}x{}", yaml, size.width, size.height));
            EXPECT_THAT(flawsOf(Stage(yaml, size), 8), IsEmpty());
        }
    }
}

/// How many things of that name the board alone has.
std::size_t countOf(const std::string& name, const std::string& scene, const Instant& instant) {
    const Theme theme = builtInThemes().front();
    Canvas canvas({1920, 1080}, theme, {}, sharedTypesetter());
    scriptOf(scene).clip().view->drawBoard(canvas, {canvas.page()}, instant);
    return std::move(canvas).finish().find(name).size();
}

TEST(VariantLayout, HanoiIsTidyUnderEveryRuleAndNumberOfPegs) {
    for (const char* setup : {"rule: adjacent", "rule: cyclic", "pegs: 4", "pegs: 8"}) {
        for (const int n : {1, 4, 10, 40}) {
            expectTidyVariant(fmt::format("puzzle: hanoi\nn: {}\nsetup: {{{}}}", n, setup));
        }
    }
}

TEST(VariantLayout, AGoalIsTidyUnderThePegs) {
    for (const char* goal :
         {"[[2], [1], []]", "[[2, 1], [3], []]", "[[12, 9, 6, 3], [11], [10, 8, 7, 5, 4, 2, 1]]"}) {
        expectTidyVariant(fmt::format("puzzle: hanoi\nsetup: {{goal: {}}}", goal));
    }
    expectTidyVariant(
        "puzzle: hanoi\nmoves: AB BC\nsetup: {pegs: 8, rule: cyclic, goal: [[3], [], [], [], [], [], [], [2, "
        "1]]}");
}

TEST(VariantLayout, StonesAreTidyInEveryLook) {
    for (const int n : {1, 3, 10, 23, 50}) {
        expectTidyVariant(fmt::format("puzzle: stones\nn: {}\nsetup: {{look: frogs}}", n));
    }
    expectTidyVariant("puzzle: stones\nsetup: {white: 1, black: 30}");
    for (const char* look : {"stones", "people", "frogs"}) {
        for (const int n : {2, 11}) {
            expectTidyVariant(fmt::format(
                "puzzle: stones\nsolver: search\nn: {}\nsetup: {{dead_ends: true, look: {}}}", n, look));
        }
    }
}

TEST(VariantLayout, RefusalsAreTidy) {
    for (const char* scene :
         {"hanoi\nmoves: BC", "stones\nmoves: 1->3", "hanoi\nmoves: AC AC", "hanoi\nn: 64\nmoves: AB AA",
          "hanoi\nn: 1\nmoves: AB AC", "hanoi\nmoves: AB BH\nsetup: {pegs: 8, rule: adjacent}",
          "stones\nmoves: 2->3 6->2", "stones\nn: 1\nmoves: 0->1 0->2\nsetup: {look: people}",
          "stones\nmoves: 2->3 0->0\nsetup: {look: people}",
          "stones\nn: 30\nmoves: 29->30 60->29\nsetup: {look: frogs}",
          "stones\nn: 1\nmoves: white slides, white jumps"}) {
        expectTidyVariant(fmt::format("on_illegal: show\npuzzle: {}", scene));
    }
}

TEST(VariantBoard, DrawsAnArrowForEachAllowedDirection) {
    const auto arrows = [](const std::string& rule) {
        return countOf("direction", "puzzle: hanoi\nsetup:\n  rule: " + rule, {.opening = true});
    };
    EXPECT_EQ(arrows("classic"), 0);
    EXPECT_EQ(arrows("adjacent"), 4);
    EXPECT_EQ(arrows("cyclic"), 3);
}

TEST(VariantBoard, ShowsTheGoalUnlessItIsOneTower) {
    EXPECT_THAT(textsOf(Stage("puzzle: hanoi\nsetup: {goal: [[2], [1], []]}").after(0)), Contains("Goal"));
    EXPECT_THAT(textsOf(Stage("puzzle: hanoi\nsetup: {start: [[2], [1], []]}").after(0)),
                Not(Contains("Goal")));
}

TEST(VariantBoard, MarksARefusalAtTheEndAndADeadEndAtRest) {
    for (const std::string scene : {"puzzle: hanoi\nmoves: AC AC", "puzzle: stones\nmoves: 2->3 3->2"}) {
        EXPECT_EQ(countOf("refusal", scene + "\non_illegal: show", {.move = 1}), 0);
        EXPECT_GT(countOf("refusal", scene + "\non_illegal: show", {.move = 1, .ended = true}), 0);
    }
    const std::string search = "puzzle: stones\nn: 2\nsolver: search\nsetup: {dead_ends: true}";
    EXPECT_EQ(countOf("refusal", search, {.move = 1}), 0);
    EXPECT_GT(countOf("refusal", search, {.move = 2}), 0);
    EXPECT_EQ(countOf("refusal", search, {.move = 2, .hurried = true}), 0);
}

}  // namespace
}  // namespace reel::testing
