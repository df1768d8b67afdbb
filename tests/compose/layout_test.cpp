#include <fmt/format.h>
#include <gmock/gmock.h>

#include "stage/tidiness.h"

namespace reel::testing {
namespace {

using ::testing::IsEmpty;

class ClipLayout : public ::testing::TestWithParam<std::string> {};

TEST_P(ClipLayout, IsTidyAtEveryNLanguageAndAspect) {
    const int largest = scriptOf(GetParam()).clip().game->puzzle().largestN;
    for (const int n : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 14, 23, 37, largest}) {
        for (const char* language : {"en", "ko"}) {
            for (const Size size : pageSizes()) {
                const std::string yaml = fmt::format("{}\nn: {}\nlanguage: {}\ntheme: {}", GetParam(), n,
                                                     language, themeNames()[n % 3]);
                EXPECT_THAT(flawsOf(Stage(yaml, size), 12), IsEmpty()) << yaml;
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Boards, ClipLayout,
                         ::testing::Values("puzzle: hanoi", "puzzle: stones",
                                           "puzzle: stones\nsetup:\n  look: people"),
                         [](const auto& each) { return std::to_string(each.index); });

TEST(Tidiness, FindsEachKindOfFlaw) {
    const Colour black{};
    const Text word{"word", {500, 500}, {40}, black, {500, 470, 100, 30}};
    const auto flawsWith = [&](const Shape& shape) {
        return flawsOf(Picture{{1920, 1080}, {255, 255, 255}, {}, {word, shape}});
    };
    EXPECT_THAT(flawsWith(Box{{200, 200, 50, 50}, 0, black}), IsEmpty());
    EXPECT_THAT(flawsWith(Box{{10, 200, 50, 50}, 0, black}),
                ::testing::Contains(::testing::HasSubstr("margins")));
    EXPECT_THAT(flawsWith(Box{{550, 450, 90, 90}, 0, black}),
                ::testing::Contains(::testing::HasSubstr("covered")));
    EXPECT_THAT(flawsWith(word), ::testing::Contains(::testing::HasSubstr("touches")));
    EXPECT_THAT(flawsWith(Text{"pale", {}, {40}, {200, 200, 200}, {900, 900, 9, 9}}),
                ::testing::Contains(::testing::HasSubstr("contrast")));

    Picture marked{
        {1920, 1080}, {255, 255, 255}, {}, {word, Path{{{550, 400}, {550, 600}}, {}, Stroke{black, 6}}}};
    marked.groups = {{"mark", 1, 2}};
    EXPECT_THAT(flawsOf(marked), ::testing::ElementsAre("a mark crosses \"word\""));
    Picture small{{1920, 1080}, {255, 255, 255}, {}, {Box{{200, 200, 500, 100}, 0, black}}};
    small.groups = {{"board", 0, 1}};
    small.windows = {{.area = Rect{100, 100, 1000, 400}}};
    EXPECT_THAT(flawsOf(small), ::testing::ElementsAre("the board fills 50% by 25% of its room"));
}

}  // namespace
}  // namespace reel::testing
