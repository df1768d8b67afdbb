#include <gmock/gmock.h>

#include "codecs/video/video.h"

namespace reel::testing {
namespace {

TEST(H264Level, IsTheLowestThatHoldsTheSizeEachSideAndTheRate) {
    // From table A-1 of H.264.
    EXPECT_EQ(h264LevelFor({176, 144}, {15, 1}), 10);
    EXPECT_EQ(h264LevelFor({1280, 720}, {30, 1}), 31);
    EXPECT_EQ(h264LevelFor({1920, 1080}, {30000, 1001}), 40);
    EXPECT_EQ(h264LevelFor({1920, 1080}, {60, 1}), 42);
    EXPECT_EQ(h264LevelFor({1920, 1080}, {120, 1}), 51);
    EXPECT_EQ(h264LevelFor({3840, 2160}, {30, 1}), 51);
    EXPECT_EQ(h264LevelFor({3840, 2160}, {60, 1}), 52);
    EXPECT_EQ(h264LevelFor({7680, 64}, {30, 1}), 51);
    EXPECT_EQ(h264LevelFor({7680, 4320}, {120, 1}), 62);
    EXPECT_EQ(h264LevelFor({7680, 4640}, {1, 1}), 60);
    EXPECT_EQ(h264LevelFor({7680, 4642}, {1, 1}), std::nullopt);
}

}  // namespace
}  // namespace reel::testing
