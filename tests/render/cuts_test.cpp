#include "render/cuts.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "stage/stage.h"

namespace reel::testing {
namespace {

TEST(Cuts, AnEditReachesOnlyTheMorphOfThePageBefore) {
    const auto chunksOf = [](const char* n) {
        const Stage stage(fmt::format("puzzle: hanoi\nsegments:\n- play: {{n: 2}}\n- board: {{n: {}}}", n),
                          {640, 360});
        const Frames frames(stage.timeline, {30, 1});
        std::vector<std::pair<std::int64_t, Digest>> chunks;
        for (const Cut cut : cutIntoChunks(frames, 0)) {
            Hasher pictures;
            for (const Hold& hold : holdsOf(stage.film, frames, cut, sharedTypesetter())) {
                pictures.add(hold.digest, hold.ticks);
            }
            chunks.emplace_back(cut.first, pictures.digest());
        }
        return chunks;
    };
    const auto before = chunksOf("3");
    const auto after = chunksOf("4");
    // The play lasts 6 s, of which the morph takes the last 0.8.
    EXPECT_NEAR(std::ranges::mismatch(before, after).in1->first, 156, 1);
}

TEST(Cuts, CoverEveryFrameOnceAndNeverHoldJustOne) {
    for (const char* scene :
         {"puzzle: hanoi\nn: 6", "puzzle: hanoi\nn: 1\ntiming: {hold: 100, max_duration: none}",
          "puzzle: stones\nsegments:\n- card: {title: A}\n  duration: 1\n- play: {n: "
          "1..2}\n- card: {title: B}\n  duration: 1"}) {
        const Stage stage(scene);
        for (const FrameRate rate : {FrameRate{1, 1}, FrameRate{24000, 1001}, FrameRate{120, 1}}) {
            const Frames frames(stage.timeline, rate);
            std::int64_t next = 0;
            for (const Cut cut : cutIntoChunks(frames, rate.framesIn(10))) {
                EXPECT_EQ(cut.first, next);
                EXPECT_GE(cut.end - cut.first, 2);
                EXPECT_LE(cut.end - cut.first, rate.framesIn(15) + 1);
                next = cut.end;
            }
            EXPECT_EQ(next, frames.count());
        }
    }
}

TEST(Cuts, ALongStillIsEncodedOnceAndRepeated) {
    const Stage stage("puzzle: hanoi\nsegments:\n- card: {title: Break}\n  duration: 600");
    const std::vector<Cut> cuts = cutIntoChunks(Frames(stage.timeline, {30, 1}), 300);
    EXPECT_EQ(cuts.size(), 60);
    EXPECT_EQ(std::ranges::count(cuts, false, &Cut::repeats), 1);
}

TEST(Cuts, DelaysAddUpAndNoneIsUnderTwoCentiseconds) {
    for (int milliseconds = 100; milliseconds < 160; milliseconds += 7) {
        const Stage stage(
            fmt::format("puzzle: hanoi\nn: 2\ntiming: {{move: {}ms, pause: 0, hold: 0}}", milliseconds),
            {320, 180});
        for (const int perSecond : {7, 25, 30, 47, 50}) {
            const Frames frames(stage.timeline, {perSecond, 1}, 100);
            std::int64_t total = 0;
            for (const Hold& hold : holdsOf(stage.film, frames, {0, frames.count()}, sharedTypesetter())) {
                EXPECT_GE(hold.ticks, 2);
                total += hold.ticks;
            }
            EXPECT_NEAR(total, milliseconds * 0.3, 0.51);
            EXPECT_EQ(frames.moment(frames.count() - 1).play.phase, PlayMoment::Phase::closing);
        }
    }
}

}  // namespace
}  // namespace reel::testing
