#include "encode/still_image.h"

#include <gmock/gmock.h>

#include <bit>

#include "encode/bytes.h"
#include "encode/media_error.h"
#include "encode/pixel_tools.h"
#include "media/compare.h"
#include "media/decode.h"
#include "sample_clip.h"
#include "support/scratch_folder.h"

namespace reel::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

constexpr Size roomy{1000, 1000};

std::string cornersJpeg() {
    return contentsOf(std::filesystem::path(ENCODE_DATA) / "corners.jpg");
}

std::string withOrientation(std::string jpeg, int orientation, bool bigEndian) {
    const auto append = bigEndian ? appendBigEndian : appendLittleEndian;
    std::string exif = std::string("Exif\0\0", 6) + (bigEndian ? "MM" : "II");
    for (const auto& [value, width] :
         {std::pair{42, 2}, {8, 4}, {1, 2}, {0x0112, 2}, {3, 2}, {1, 4}, {orientation, 2}, {0, 6}}) {
        append(exif, value, width);
    }
    std::string segment = "\xFF\xE1";
    appendBigEndian(segment, exif.size() + 2, 2);
    return jpeg.insert(2, segment + exif);
}

/// The initials of the colours in the corners, in reading order.
std::string cornersOf(const Bitmap& picture) {
    std::string initials;
    for (const int y : {2, picture.size.height - 3}) {
        for (const int x : {2, picture.size.width - 3}) {
            const auto is = [&](std::uint32_t colour) {
                return difference(picture.row(y)[x], opaqueAlpha | colour) <= 4;
            };
            initials += is(0xC80000) ? 'r' : is(0x0000C8) ? 'b' : is(0x00C000) ? 'g' : '?';
        }
    }
    return initials;
}

TEST(Png, IsLosslessWithAlphaOnlyWhenAsked) {
    const ScratchFolder folder;
    const auto check = [&](const Bitmap& picture, bool transparent) {
        const auto file = folder.write("frame.png", encodePng(picture, transparent));
        EXPECT_EQ(inspectMedia(file).pixelFormat, transparent ? "rgba" : "rgb24");
        EXPECT_EQ(
            decodeFrames(file, [&](const DecodedFrame& frame) { EXPECT_TRUE(frame.picture == picture); })
                .frames,
            1);
        EXPECT_EQ(largestDifference(decodeImage(file, roomy), picture), 0);
    };
    check(SampleClip{{161, 91}}.frame(9), false);
    check(SampleClip{{161, 91}, true}.frame(9), true);
    check(noise({300, 200}, 5), false);
    check(noise({1, 1}, 6), false);
}

TEST(Png, KeepsRunsOfEveryLengthAndVeryRareBytes) {
    const ScratchFolder folder;
    Bitmap runs = filled({300, 600}, opaqueAlpha);
    for (int length = 1; length <= 300; ++length) {
        std::fill_n(runs.row(2 * length - 1), length, opaqueAlpha | 0x123456);
    }
    // Counts that double would give Huffman codes longer than deflate allows.
    Bitmap skewed({1 << 10, 1 << 9});
    for (int y = 0; y < skewed.size.height; ++y) {
        for (int x = 0; x < skewed.size.width; ++x) {
            const std::uint32_t step = std::countr_zero(static_cast<unsigned>(y * skewed.size.width + x + 1));
            skewed.row(y)[x] = opaqueAlpha | (((y == 0 ? 0 : skewed.row(y - 1)[x]) + step) & 0xFFU);
        }
    }
    for (const Bitmap& picture : {runs, skewed}) {
        for (const bool transparent : {false, true}) {
            EXPECT_TRUE(decodeImage(folder.write("frame.png", encodePng(picture, transparent)),
                                    picture.size) == picture);
        }
    }
}

TEST(Image, IsTurnedUpright) {
    const ScratchFolder folder;
    const std::array expected{"rbgg", "brgg", "ggbr", "ggrb", "rgbg", "grgb", "gbgr", "bgrg"};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const auto file = folder.write("http: 사진 %d.png",
                                       withOrientation(cornersJpeg(), orientation, orientation % 3 == 0));
        const Bitmap picture = decodeImage(file, roomy);
        EXPECT_EQ(picture.size, (orientation > 4 ? Size{32, 64} : Size{64, 32}));
        EXPECT_EQ(cornersOf(picture), expected[orientation - 1]) << orientation;
    }
}

TEST(Image, ShrinksToFitAfterTurning) {
    const ScratchFolder folder;
    const auto file = folder.write("photo.jpg", withOrientation(cornersJpeg(), 6, true));
    EXPECT_EQ(decodeImage(file, {100, 32}).size, (Size{16, 32}));
    EXPECT_EQ(decodeImage(folder.write("strip.png", encodePng(noise({4000, 2}, 7), false)), {100, 100}).size,
              (Size{100, 1}));
}

TEST(Image, ShrinksWithoutDarkeningTransparentEdges) {
    const ScratchFolder folder;
    const auto file = folder.write("ball.png", encodePng(SampleClip{.transparent = true}.frame(0), true));
    const Bitmap picture = decodeImage(file, {50, 50});
    for (int y = 0; y < 12; ++y) {
        for (const std::uint32_t pixel : std::span(picture.row(y), 12)) {
            if (isMostlyOpaque(pixel)) {
                EXPECT_LE(difference(unpremultiplied(pixel) & ~opaqueAlpha, SampleClip::ball.hex()), 4);
            }
        }
    }
}

TEST(Image, IsRefusedWhenCutShortHugeOrSomethingElse) {
    const ScratchFolder folder;
    const auto refuses = [&](const std::string& bytes, const std::string& cause) {
        EXPECT_THAT([&] { decodeImage(folder.write("image.png", bytes), roomy); },
                    ThrowsMessage<MediaError>(HasSubstr(cause)));
    };
    const std::string png = encodePng(SampleClip{}.frame(0), false);
    for (const std::string& whole : {png, cornersJpeg()}) {
        for (std::size_t size = 8; size < whole.size() - 4; size += 13) {
            refuses(whole.substr(0, size), "cut short");
        }
    }
    refuses(std::string(png).replace(png.size() / 2, 4, "oops"), "damaged");
    refuses(std::string(png).replace(16, 4, "\x7F\xFF\xFF\xFF"), "2147483647x90");
    refuses("", "not a PNG or JPEG");
    refuses("ffconcat version 1.0\nfile image.png\n", "not a PNG or JPEG");
    EXPECT_THROW(decodeImage(folder / "missing.png", roomy), MediaError);
}

}  // namespace
}  // namespace reel::testing
