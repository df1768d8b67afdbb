#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>

#include "stage/tidiness.h"

namespace reel::testing {
namespace {

std::vector<Rect> boxesFilledWith(const Picture& picture, const std::vector<Colour>& fills) {
    std::vector<Rect> found;
    for (const Shape& shape : picture.shapes) {
        const auto* box = std::get_if<Box>(&shape);
        if (box != nullptr && std::ranges::any_of(fills, [&](Colour fill) { return box->fill == fill; })) {
            found.push_back(boundsOf(shape));
        }
    }
    return found;
}

void forEachPictureInFlight(const Stage& stage, Count moves,
                            const std::function<void(const Picture&)>& check) {
    for (Count step = 1; step <= std::min(moves, stage.script.clip().total()); ++step) {
        for (int part = 0; part < 20; ++part) {
            check(stage.picture({.play = {PlayMoment::Phase::playing, step, part / 20.0}}));
        }
    }
}

TEST(Motion, ADiskTouchesNoOtherAndPassesOverThePegs) {
    const Theme theme = builtInThemes().front();
    for (const int n : {1, 3, 10, 30}) {
        for (const Size size : pageSizes()) {
            const Stage stage(fmt::format("puzzle: hanoi\nn: {}", n), size);
            const std::vector<Rect> stand = boxesFilledWith(stage.at(0), {theme.board});
            forEachPictureInFlight(stage, 7, [&](const Picture& picture) {
                ASSERT_EQ(boxesFilledWith(picture, {theme.board}), stand) << "the board shifted";
                std::vector<Rect> disks = boxesFilledWith(picture, theme.pieces);
                ASSERT_EQ(disks.size(), n);
                const Rect moving = disks.back();
                disks.pop_back();
                disks.insert(disks.end(), stand.begin(), stand.end());
                for (const Rect other : disks) {
                    const bool ownPeg =
                        other.height > other.width && std::abs(other.centre().x - moving.centre().x) < 0.01;
                    ASSERT_TRUE(ownPeg || !overlap(moving, other))
                        << n << " at " << size.width << "x" << size.height;
                }
            });
        }
    }
}

TEST(Motion, AStoneTouchesNoOtherEvenRoundTheBends) {
    for (const int n : {1, 3, 6, 10}) {
        for (const Size size : pageSizes()) {
            const Stage stage(
                fmt::format("puzzle: stones\nn: {}\ntheme: {{pieces: ['#ffeeee', '#330000']}}", n), size);
            forEachPictureInFlight(stage, 50, [&](const Picture& picture) {
                const std::vector<Rect> stones =
                    boxesFilledWith(picture, {Colour{255, 238, 238}, Colour{51, 0, 0}});
                ASSERT_EQ(stones.size(), 2 * n);
                for (std::size_t other = 0; other + 1 < stones.size(); ++other) {
                    const Point apart = stones.back().centre() - stones[other].centre();
                    ASSERT_GE(std::hypot(apart.x, apart.y), stones.back().width)
                        << n << " at " << size.width << "x" << size.height;
                }
            });
        }
    }
}

TEST(Themes, ShapesStandOutAndNumbersCanBeRead) {
    for (const Theme& theme : builtInThemes()) {
        EXPECT_GE(contrast(theme.board, theme.background), 3) << theme.name;
        for (const Colour piece : theme.pieces) {
            EXPECT_GE(contrast(theme.edgeOf(piece), theme.background), 3) << theme.name;
            EXPECT_GE(contrast(inkOn(piece), piece), 4.5) << theme.name;
        }
    }
}

}  // namespace
}  // namespace reel::testing
