#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>

#include "stage/tidiness.h"

namespace reel::testing {
namespace {

/// Round each group whose name starts in one of these ways, in the order of drawing.
std::vector<Rect> thingsIn(const Picture& picture, const std::vector<std::string>& starts) {
    std::vector<Rect> found;
    for (const Group& group : picture.groups) {
        if (std::ranges::any_of(starts,
                                [&](const std::string& start) { return group.name.starts_with(start); })) {
            // A piece's first shape is its body, and a peg's is its rod.
            found.push_back(boundsOf(picture.shapes.at(group.first)));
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
    for (const int n : {1, 3, 10, 30}) {
        for (const Size size : pageSizes()) {
            const Stage stage(fmt::format("puzzle: hanoi\nn: {}", n), size);
            const std::vector<Rect> stand = thingsIn(stage.at(0), {"peg", "base"});
            forEachPictureInFlight(stage, 7, [&](const Picture& picture) {
                ASSERT_EQ(thingsIn(picture, {"peg", "base"}), stand) << "the board shifted";
                std::vector<Rect> disks = thingsIn(picture, {"disk"});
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
            const Stage stage(fmt::format("puzzle: stones\nn: {}", n), size);
            forEachPictureInFlight(stage, 50, [&](const Picture& picture) {
                const std::vector<Rect> stones = thingsIn(picture, {"white", "black"});
                ASSERT_EQ(stones.size(), 2 * n);
                for (std::size_t other = 0; other + 1 < stones.size(); ++other) {
                    const Point apart = stones.back().centre() - stones[other].centre();
                    ASSERT_GE(std::hypot(apart.x, apart.y), (stones.back().width + stones[other].width) / 2)
                        << n << " at " << size.width << "x" << size.height;
                }
            });
        }
    }
}

TEST(Motion, TheFlippedPartTurnsAsOneAboveTheRest) {
    for (const Size size : pageSizes()) {
        const Stage stage("puzzle: pancakes\nsetup: {start: [3, 5, 1, 4, 2]}", size);
        const auto pictureAt = [&](double progress) {
            return stage.picture({.play = {PlayMoment::Phase::playing, 1, progress}});
        };
        const Rect bottom = pictureAt(0).find("pancake 3").at(0);
        for (int part = 0; part <= 20; ++part) {
            const Picture picture = pictureAt(part / 20.0);
            EXPECT_EQ(picture.find("pancake 3").at(0), bottom);
            EXPECT_EQ(picture.find("spatula").size(), part < 20 ? 1 : 0);
            std::vector<double> heights;
            for (const int pancake : {5, 1, 4, 2}) {
                const Rect box = picture.find(fmt::format("pancake {}", pancake)).at(0);
                EXPECT_LE(box.bottom(), bottom.y + 1.5) << part;
                heights.push_back(box.centre().y);
            }
            EXPECT_NEAR(heights[0] - heights[1], heights[2] - heights[3], 1.5) << part;
            EXPECT_TRUE(part == 10 || (heights[0] > heights[3]) == (part < 10)) << part;
        }
    }
}

TEST(Motion, PouredWaterIsNeitherMadeNorLost) {
    const Stage stage("puzzle: jugs\nmoves: fill B, pour B A");
    const auto waterIn = [](const Picture& picture, const char* jug) {
        double twice = 0;
        for (const Shape& shape : partOf(partOf(picture, jug), "water").shapes) {
            const std::vector<Point>& corners = std::get<Path>(shape).points;
            for (std::size_t index = 0; index < corners.size(); ++index) {
                const Point next = corners[(index + 1) % corners.size()];
                twice += corners[index].x * next.y - next.x * corners[index].y;
            }
        }
        return std::abs(twice) / 2;
    };
    const double litre = waterIn(stage.after(1), "jug B") / 5;
    ASSERT_GT(litre, 0);
    for (int part = 0; part <= 20; ++part) {
        const Picture picture = stage.picture({.play = {PlayMoment::Phase::playing, 2, part / 20.0}});
        EXPECT_NEAR((waterIn(picture, "jug A") + waterIn(picture, "jug B")) / litre, 5, 0.001) << part;
        EXPECT_EQ(picture.find("stream").empty(), part < 6 || part > 14) << part;
    }
    EXPECT_NEAR(waterIn(stage.after(2), "jug A") / litre, 3, 0.001);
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
