#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>

#include "stage/tidiness.h"

namespace reel::testing {
namespace {

using ::testing::IsEmpty;

bool inside(Rect inner, Rect outer) {
    return inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() &&
           inner.bottom() <= outer.bottom();
}

/// Panels must hold their own shapes and touch no others. What one draws before its frame marks the board.
std::vector<std::string> panelFlawsOf(const Picture& picture, const Theme& theme, std::vector<Rect>& frames) {
    const Canvas canvas(picture.size, theme, {}, sharedTypesetter());
    const auto isIn = [&](std::size_t index, std::string_view name) {
        return std::ranges::any_of(picture.groups, [&](const Group& group) {
            return group.name == name && index >= group.first && index < group.end;
        });
    };
    std::vector<std::string> flaws;
    std::vector<Rect> earlier;
    for (const Shape& shape : picture.shapes) {
        const Rect bounds = boundsOf(shape);
        const auto* text = std::get_if<Text>(&shape);
        if (isIn(earlier.size(), "barred")) {
            if (std::ranges::any_of(frames, [&](Rect frame) { return overlap(frame, bounds); })) {
                flaws.emplace_back("a mark on the board lies on a panel");
            }
        } else if (isIn(earlier.size(), "frame")) {
            frames.push_back(bounds);
            if (std::ranges::any_of(earlier, [&](Rect other) { return overlap(other, bounds); })) {
                flaws.emplace_back("a panel lies on something else");
            }
        } else if (!frames.empty() && !inside(bounds, frames.back())) {
            flaws.push_back((text != nullptr ? text->text : "a shape") + " leaves its panel");
        } else if (!frames.empty() && text != nullptr && text->style.size < canvas.scaled(30)) {
            flaws.push_back(text->text + " is too small");
        } else if (!frames.empty() && text != nullptr && text->text.ends_with("…")) {
            flaws.push_back(text->text + " is cut short");
        }
        earlier.push_back(bounds);
    }
    return flaws;
}

void expectTidy(const std::string& yaml, Size size, std::size_t panels) {
    SCOPED_TRACE(fmt::format("{}x{}\n{}", size.width, size.height, yaml));
    const Stage stage(yaml, size);
    std::vector<Rect> firstFrames;
    for (const double share : {0.0, 0.043, 0.31, 0.502, 0.77, 1.0}) {
        const Picture picture = stage.at(share * stage.timeline.duration());
        std::vector<Rect> frames;
        ASSERT_THAT(flawsOf(picture), IsEmpty()) << share;
        ASSERT_THAT(panelFlawsOf(picture, stage.script.segments.front().style.theme, frames), IsEmpty())
            << share;
        ASSERT_EQ(frames.size(), panels);
        firstFrames = share == 0 ? frames : firstFrames;
        ASSERT_EQ(frames, firstFrames) << "the layout shifts";
    }
}

struct Family {
    std::string scene;
    std::vector<std::string> panels;
    std::vector<int> sizes;
};

class PanelLayout : public ::testing::TestWithParam<Family> {};

TEST_P(PanelLayout, EveryPanelAndPairIsTidyOnEveryPage) {
    const auto& [scene, panels, sizes] = GetParam();
    std::size_t turn = 0;
    for (std::size_t one = 0; one < panels.size(); ++one) {
        for (std::size_t other = one; other < panels.size(); ++other) {
            const std::string chosen = one == other ? panels[one] : panels[one] + ", " + panels[other];
            for (const Size size : pageSizes()) {
                for (const char* language : {"en", "ko"}) {
                    // Each pair meets every n and theme, on one page or another.
                    ++turn;
                    expectTidy(fmt::format("{}\npanels: [{}]\nn: {}\nlanguage: {}\ntheme: {}", scene, chosen,
                                           sizes[turn % sizes.size()], language, themeNames()[turn % 3]),
                               size, one == other ? 1 : 2);
                }
            }
        }
    }
}

std::vector<Family> families() {
    const auto upToTenAnd = [](int largest) { return std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, largest}; };
    return {
        {"puzzle: hanoi", {"moves", "code", "calls", "tree", "stacks", "graph"}, upToTenAnd(64)},
        {"puzzle: hanoi\nsolver: stack", {"moves", "code", "candidates", "stacks", "graph"}, upToTenAnd(13)},
        {"puzzle: hanoi\nsolver: binary", {"moves", "code", "binary", "stacks", "graph"}, upToTenAnd(64)},
        {"puzzle: hanoi\nsetup: {rule: cyclic}", {"code", "calls", "tree", "graph"}, {1, 3, 10}},
        {"puzzle: hanoi\nsetup: {pegs: 8}", {"code", "calls", "tree", "stacks"}, {2, 10, 64}},
        {"puzzle: hanoi\nsolver: stack\nsetup: {labels: [Left, Mid, Right]}",
         {"moves", "candidates", "stacks", "graph"},
         {2, 5, 10}},
        {"puzzle: hanoi\nmoves: [A C, A B, A B]\non_illegal: show", {"moves", "stacks", "graph"}, {3, 4, 10}},
        {"puzzle: hanoi\nmoves: [B C]\non_illegal: show", {"moves", "graph"}, {3}},
        {"puzzle: stones\nmoves: [0 3]\non_illegal: show", {"moves", "history"}, {3}},
        {"puzzle: stones\nsolver: search\nsetup: {dead_ends: true, look: frogs}",
         {"moves", "code", "history"},
         {2, 4, 10}},
        {"puzzle: stones", {"moves", "code", "runs", "history"}, upToTenAnd(50)},
        {"puzzle: hanoi\nsetup: {rule: adjacent}", {"ternary", "graph"}, {1, 2, 3, 6, 40}},
        {"puzzle: stones\nsetup: {white: 4, look: people}", {"code", "runs", "history"}, {1, 3, 10}},
    };
}

INSTANTIATE_TEST_SUITE_P(Panels, PanelLayout, ::testing::ValuesIn(families()),
                         [](const auto& each) { return std::to_string(each.index); });

TEST(PanelStage, ListsKeepEveryRowWhileThePageHasRoom) {
    for (const char* scene : {"stones\nn: 2\npanels: [history]", "stones\nn: 3\npanels: [history]",
                              "stones\nn: 4\npanels: [history]", "stones\nn: 3\npanels: [moves]",
                              "stones\nn: 4\npanels: [moves]", "stones\nn: 4\npanels: [moves]\nlanguage: ko",
                              "hanoi\nn: 4\npanels: [moves]", "hanoi\nn: 5\npanels: [moves]"}) {
        const Stage stage(fmt::format("puzzle: {}", scene));
        const Theme& theme = stage.script.segments.front().style.theme;
        std::vector<std::string> numbers;
        for (const Shape& shape : stage.at(stage.timeline.duration()).shapes) {
            const auto* box = std::get_if<Box>(&shape);
            if (box != nullptr && box->fill == theme.panel && box->radius == 20) {
                numbers.clear();
            } else if (const auto* text = std::get_if<Text>(&shape);
                       text != nullptr && text->colour == theme.muted) {
                numbers.push_back(text->text);
            }
        }
        for (Count move = 1; move <= stage.script.clip().total(); ++move) {
            EXPECT_THAT(numbers, ::testing::Contains(std::to_string(move))) << scene;
        }
    }
}

TEST(PanelStage, LongLabelsStayApartInTheGraph) {
    for (const char* labels : {"Source, Auxiliary, Destination", "WWWWW, MMMMMM, iiiiiiiiii",
                               "A, The middle peg, The right peg"}) {
        for (const char* way : {"rule: classic", "start: [[3], [2], [1]], goal: [[], [3, 1], [2]]"}) {
            for (const Size size : {Size{800, 600}, Size{1920, 1080}, Size{1080, 1920}}) {
                const Stage stage(
                    fmt::format(
                        "puzzle: hanoi\npanels: [stacks, graph]\ntheme: projector\nnotes: {{1: Look}}\n"
                        "setup: {{labels: [{}], {}}}",
                        labels, way),
                    size);
                EXPECT_THAT(flawsOf(stage.after(1)), IsEmpty()) << labels << way << size.width;
            }
        }
    }
}

TEST(PanelStage, FitsTheSidesOfAComparisonAndABoardWithLines) {
    for (const char* segment :
         {"compare:\n      - {n: 3, panels: [runs]}\n      - {n: 4, panels: [history, code]}",
          "compare:\n      - {puzzle: hanoi, panels: [code, calls]}\n      - {puzzle: hanoi, solver: stack, "
          "panels: [candidates]}",
          "board:\n      at: 7\n      panels: [runs, code]\n      lines: [One, Two, Three]"}) {
        for (const Size size : {Size{1920, 1080}, Size{1080, 1920}, Size{800, 450}}) {
            const Stage stage(fmt::format("puzzle: stones\nsegments:\n  - {}", segment), size);
            EXPECT_THAT(flawsOf(stage, 12), IsEmpty()) << segment;
        }
    }
}

TEST(PanelStage, IsRefusedAtThePanelWhereThereIsNoRoom) {
    const Script script = scriptOf("puzzle: hanoi\npanels: [code, calls]");
    Canvas canvas({1920, 1080}, script.segments.front().style.theme, {}, sharedTypesetter());
    EXPECT_THAT([&] { script.clip().view->arrange(canvas, {0, 0, 500, 200}); },
                ::testing::ThrowsMessage<InputError>(
                    ::testing::HasSubstr("2:16: error: the panel `calls` does not fit")));
}

}  // namespace
}  // namespace reel::testing
