#include "paint/painter.h"

#include <gmock/gmock.h>

#include <random>

#include "paint/fonts.h"
#include "stage/stage.h"

namespace reel::testing {
namespace {

bool isInside(std::span<const PixelRect> damage, int x, int y) {
    return std::ranges::any_of(damage, [&](PixelRect rect) {
        return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
    });
}

/// Paints the pictures in turn, and returns the share of all pixels that was redrawn.
double expectSameAsFullRedraw(const std::vector<Picture>& pictures) {
    Painter painter(sharedTypesetter());
    double redrawn = 0;
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        Bitmap patched = painter.frame();
        const std::span<const PixelRect> damage = painter.paint(pictures[index]);
        const Bitmap whole = paintOnce(pictures[index], sharedTypesetter());
        EXPECT_TRUE(painter.frame() == whole) << "picture " << index;
        for (const PixelRect rect : index == 0 ? std::span<const PixelRect>{} : damage) {
            redrawn +=
                1.0 * rect.width * rect.height / static_cast<double>(whole.pixels.size() * pictures.size());
            for (int y = rect.y; y < rect.y + rect.height; ++y) {
                std::copy_n(whole.row(y) + rect.x, rect.width, patched.row(y) + rect.x);
            }
        }
        EXPECT_TRUE(index == 0 ? isInside(damage, 0, 0) : patched == whole)
            << "a change outside the damage, picture " << index;
    }
    return redrawn;
}

std::vector<Picture> framesOf(const std::string& yaml, Size size, bool transparent = false) {
    const Stage stage(yaml, size);
    const FrameRate rate{12, 1};
    std::vector<Picture> pictures;
    for (std::int64_t frame = 0; frame < stage.timeline.frameCount(rate); ++frame) {
        pictures.push_back(stage.picture(stage.timeline.atFrame(frame, rate)));
        pictures.back().transparent = transparent;
    }
    return pictures;
}

TEST(Painter, DamageOnlyDrawingEqualsAFullRedrawAndDrawsFarLess) {
    EXPECT_LT(expectSameAsFullRedraw(framesOf("puzzle: hanoi\nlanguage: ko", {480, 270})), 0.15);
    EXPECT_LT(expectSameAsFullRedraw(framesOf("puzzle: stones\nn: 2\nsetup: {look: people}", {301, 333})),
              0.15);
    EXPECT_LT(expectSameAsFullRedraw(framesOf("puzzle: hanoi\nn: 1", {1280, 720}, true)), 0.15);
    expectSameAsFullRedraw(framesOf("puzzle: hanoi\nn: 30\ntiming: {max_duration: 8}", {480, 270}));
    expectSameAsFullRedraw(
        framesOf("puzzle: stones\nsegments:\n- table: {n: 1..2}\n- play: {n: 1, theme: dark}", {480, 270}));
}

TEST(Painter, CopesWithShapesThatSwapRepeatAndLeaveTheFrame) {
    std::mt19937 random(7);
    const auto number = [&](double most) { return std::uniform_real_distribution(-20.0, most)(random); };
    std::vector<Shape> shapes;
    shapes.reserve(12);
    for (std::uint32_t index = 0; index < 12; ++index) {
        shapes.emplace_back(Box{
            {number(100), number(100), 41.3, 27.7}, 9, Colour::fromHex(index * 0x151F33), Stroke{{}, 1.5}});
    }
    std::vector<Picture> pictures(200, {{100, 100}, {255, 255, 255}});
    for (Picture& picture : pictures) {
        std::ranges::generate_n(std::back_inserter(picture.shapes), 6,
                                [&] { return shapes[random() % shapes.size()]; });
    }
    expectSameAsFullRedraw(pictures);
}

TEST(Painter, CopesWithCurvesAndShapesThatFade) {
    std::mt19937 random(11);
    const auto point = [&] {
        std::uniform_real_distribution place(-20.0, 120.0);
        return Point{place(random), place(random)};
    };
    std::vector<Shape> shapes{Text{"🐸 a", {10, 40}, {20}, {}, {10, 20, 50, 30}}};
    for (std::uint32_t index = 0; index < 7; ++index) {
        shapes.emplace_back(Curve{{Contour{point()}.curveTo(point(), point(), point())},
                                  Colour::fromHex(index * 0x251F33),
                                  Stroke{{}, 2.5}});
    }
    std::vector<Picture> pictures{{.size = {100, 100}, .background = {255, 255, 255}, .shapes = shapes}};
    while (pictures.size() < 100) {
        pictures.push_back(Picture(pictures.back()));
        Shape& changed = pictures.back().shapes[random() % shapes.size()];
        changed = shapes[random() % shapes.size()];
        fadeShape(changed, static_cast<double>(random() % 4) / 3);
    }
    EXPECT_LT(expectSameAsFullRedraw(pictures), 0.9);
}

TEST(Typesetter, DrawsALongLineToItsEnd) {
    const Theme theme = builtInThemes().front();
    Canvas canvas({1920, 100}, theme, {}, sharedTypesetter());
    const double width = canvas.text(std::string(150, 'H'), {10, 50}, {16}, theme.text);
    const Bitmap pixels = paintOnce(std::move(canvas).finish(), sharedTypesetter());
    const auto* end = pixels.row(50) + static_cast<int>(width);
    EXPECT_TRUE(std::any_of(end, end + 10, [&](std::uint32_t pixel) { return pixel != pixels.pixels[0]; }));
}

TEST(Typesetter, DigitsOfACounterAreAllOneWidth) {
    // Inter's tabular digits agree to one of its design units; its usual 1 is a third narrower.
    EXPECT_NEAR(sharedTypesetter().measure({}, Face::semibold, "111").advance,
                sharedTypesetter().measure({}, Face::semibold, "408").advance, 0.002);
}

TEST(Typesetter, ReportsACharacterThatNoFontHas) {
    EXPECT_EQ(sharedTypesetter().measure({}, Face::regular, "n² 2ⁿ − Σ → 하노이 🙂").missing, 0);
    EXPECT_THAT(refusalOf("puzzle: hanoi\ntitle: Tower \U0010FFFD"),
                ::testing::AllOf(::testing::HasSubstr("scene.yaml:2:8"), ::testing::HasSubstr("U+10FFFD")));
}

TEST(Fonts, AFamilyMustBeInstalled) {
    EXPECT_NO_THROW(requireFont({"inter"}, {}));
    EXPECT_THAT([] { requireFont({"Intre"}, {}); },
                ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("did you mean `Inter`?")));
}

}  // namespace
}  // namespace reel::testing
