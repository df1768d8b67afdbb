#include "codecs/gif/palette.h"

#include <gmock/gmock.h>

#include <set>

#include "media_tools/sample_clip.h"
#include "support/pixel_tools.h"

namespace reel::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;

TEST(Palette, IsOnlyTheFlatColoursWhenTheyAreEnough) {
    PaletteBuilder builder;
    builder.addFlat(SampleClip::ball);
    builder.addFlat(SampleClip::bar);
    builder.addFlat(SampleClip::ball);
    builder.addSample(filled({64, 64}, opaqueAlpha | SampleClip::bar.hex()));
    EXPECT_THAT(builder.build(), ElementsAre(SampleClip::ball, SampleClip::bar));
}

TEST(Palette, AddsAFewShadesForEdgesHoweverEmptyThePicture) {
    const Palette palette = SampleClip{{1280, 720}}.palette();
    EXPECT_GE(palette.size(), 6);
    EXPECT_LE(palette.size(), 16);
}

TEST(Palette, TransparentEdgesAddNoDarkShades) {
    PaletteBuilder builder;
    builder.addFlat(SampleClip::ball);
    builder.addFlat(SampleClip::bar);
    builder.addSample(SampleClip{.transparent = true}.frame(0));
    EXPECT_THAT(builder.build(), ElementsAre(SampleClip::ball, SampleClip::bar));
}

TEST(Palette, APhotographFillsTheLimitWithDistinctColoursAndKeepsTheFlatOnes) {
    PaletteBuilder builder;
    builder.addFlat(SampleClip::ball);
    builder.addSample(noise({128, 128}, 4));
    for (const int limit : {8, 255}) {
        const Palette palette = builder.build(limit);
        std::set<std::uint32_t> distinct;
        for (const Colour colour : palette) {
            distinct.insert(colour.hex());
        }
        EXPECT_EQ(palette.size(), limit);
        EXPECT_EQ(distinct.size(), limit);
        EXPECT_THAT(palette, Contains(SampleClip::ball));
    }
}

TEST(Palette, KeepsTheCommonestOfTooManyFlatColours) {
    PaletteBuilder builder;
    for (std::uint32_t i = 0; i < 40; ++i) {
        builder.addFlat(Colour::fromHex(i * 0x060301));
    }
    builder.addFlat(SampleClip::background);
    builder.addSample(SampleClip{}.frame(0));
    const Palette palette = builder.build(8);
    EXPECT_LE(palette.size(), 8);
    EXPECT_THAT(palette, Contains(SampleClip::background));
}

TEST(Palette, IsNeverEmpty) {
    EXPECT_EQ(PaletteBuilder().build().size(), 1);
}

}  // namespace
}  // namespace reel::testing
