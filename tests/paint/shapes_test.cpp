#include <gmock/gmock.h>

#include <random>
#include <set>

#include "paint/painter.h"
#include "stage/stage.h"

namespace reel::testing {
namespace {

using ::testing::ElementsAre;

constexpr Colour white{255, 255, 255};
constexpr Colour black{0, 0, 0};
constexpr Colour red{200, 0, 0};

Bitmap painted(std::vector<Shape> shapes) {
    return paintOnce({.size = {100, 100}, .background = white, .shapes = std::move(shapes)},
                     sharedTypesetter());
}

Contour square(double from, double to) {
    return Contour{{from, from}}.lineTo({to, from}).lineTo({to, to}).lineTo({from, to});
}

TEST(Curve, HasTightBounds) {
    std::mt19937 random(3);
    // Whole numbers, so that straight, symmetric and doubled-back curves all come up.
    const auto point = [&] {
        return Point{static_cast<double>(random() % 7), static_cast<double>(random() % 7)};
    };
    for (int trial = 0; trial < 300; ++trial) {
        const std::array points{point(), point(), point(), point()};
        Path walked;
        for (int step = 0; step <= 500; ++step) {
            std::array between = points;
            for (std::size_t left = 3; left > 0; --left) {
                for (std::size_t at = 0; at < left; ++at) {
                    between.at(at) = between.at(at) + (between.at(at + 1) - between.at(at)) * (step / 500.0);
                }
            }
            walked.points.push_back(between[0]);
        }
        const Rect bounds = boundsOf(Curve{{Contour{points[0]}.curveTo(points[1], points[2], points[3])}});
        const Rect wanted = boundsOf(walked);
        for (const auto side : {&Rect::x, &Rect::y, &Rect::width, &Rect::height}) {
            EXPECT_NEAR(bounds.*side, wanted.*side, 0.001) << trial;
        }
    }
    EXPECT_EQ(boundsOf(Curve{{square(1, 2), Contour{{50, 50}}, square(5, 9)}, {}, Stroke{black, 2}}),
              (Rect{0, 0, 10, 10}));
    EXPECT_EQ(boundsOf(Curve{}), Rect{});
}

TEST(Curve, HasHolesAndOpenEnds) {
    const Contour hole = Contour{{40, 40}}.lineTo({40, 60}).lineTo({60, 60}).lineTo({60, 40});
    EXPECT_TRUE(painted({Curve{{square(10, 90), hole}, red}}) ==
                painted({Box{{10, 10, 80, 80}, 0, red}, Box{{40, 40, 20, 20}, 0, white}}));
    EXPECT_EQ(painted({Curve{{square(10, 90)}, {}, Stroke{black, 4}}}).row(50)[10], 0xFFFFFFFF);
    EXPECT_EQ(painted({Curve{{square(10, 90).close()}, {}, Stroke{black, 4}}}).row(50)[10], 0xFF000000);
}

TEST(Curve, IsPlacedByScalingThenTurningThenMoving) {
    const Point end = Contour{}.lineTo({1, 0}).placed({10, 20}, 3, std::acos(0)).stretches[0].end;
    EXPECT_NEAR(end.x, 10, 1e-9);
    EXPECT_NEAR(end.y, 23, 1e-9);
}

TEST(Curve, OfLettersLooksLikeTheText) {
    Curve letters{{}, black};
    for (const Contour& contour : sharedTypesetter().contoursOf({}, Face::bold, "B한8")) {
        letters.contours.push_back(contour.placed({5, 60}, 40));
    }
    const Bitmap curves = painted({letters});
    const Bitmap text = painted({Text{"B한8", {5, 60}, {40, Face::bold}, black, {0, 0, 100, 100}}});
    for (std::size_t at = 0; at < text.pixels.size(); ++at) {
        ASSERT_NEAR(curves.pixels[at] & 0xFFU, text.pixels[at] & 0xFFU, 24) << at;
    }
    EXPECT_GT(std::ranges::count(curves.pixels, 0xFF000000), 400);
}

TEST(Shapes, ThatLookDifferentHaveDifferentDigests) {
    const Contour bent = Contour{{0, 0}}.curveTo({1, 2}, {3, 4}, {5, 5});
    const std::vector<Shape> shapes{Curve{{bent}, red},
                                    Curve{{bent}, black},
                                    Curve{{bent}, red, {}, 0.5},
                                    Curve{{bent, bent}, red},
                                    Curve{{Contour(bent).close()}, red},
                                    Curve{{Contour{{0, 0}}.curveTo({1, 2}, {3, 3}, {5, 5})}, red},
                                    Curve{{Contour{{0, 0}}.lineTo({5, 5})}, red},
                                    Box{},
                                    Box{.opacity = 0.5},
                                    Text{},
                                    Text{.opacity = 0.5}};
    std::set<Digest> ofShapes;
    std::set<Digest> ofPictures;
    for (const Shape& shape : shapes) {
        ofShapes.insert(digestOf(shape));
        ofPictures.insert(Picture{.shapes = {shape}}.digest());
    }
    EXPECT_EQ(ofShapes.size(), shapes.size());
    EXPECT_EQ(ofPictures.size(), shapes.size());
}

TEST(Opacity, FadesAShapeAsAWhole) {
    const Bitmap picture = painted({Box{{20, 20, 60, 60}, 0, red, Stroke{black, 10}, 0.2}});
    EXPECT_EQ(picture.row(50)[50], 0xFFF4CCCC);
    EXPECT_EQ(picture.row(50)[22], 0xFFCCCCCC) << "the fill lies under this half of the stroke";
    EXPECT_EQ(picture.row(50)[17], 0xFFCCCCCC);
}

TEST(Opacity, NestsOnACanvasAndEndsWithItsScope) {
    const Theme theme{.background = white};
    Canvas canvas({100, 100}, theme, {}, sharedTypesetter());
    {
        const Fading outer = canvas.faded(0.4);
        canvas.circle({}, 1, black);
        const Fading inner = canvas.faded(0.5);
        canvas.text("a", {}, {9}, black);
    }
    canvas.circle({}, 1, red);
    const Picture picture = std::move(canvas).finish();
    std::vector<double> opacities;
    std::ranges::transform(picture.shapes, std::back_inserter(opacities), opacityOf);
    EXPECT_THAT(opacities, ElementsAre(0.4, 0.2, 1));
    EXPECT_THAT(picture.colours(), ElementsAre(white, red));
    EXPECT_THAT(picture.tints(), ElementsAre(Colour::fromHex(0x999999), Colour::fromHex(0xCCCCCC)));
}

TEST(StyledText, RunsShareABaselineAndFollowOneAnother) {
    const Theme theme;
    Canvas canvas({640, 100}, theme, {}, sharedTypesetter());
    const StyledLine line{{"It "}, {""}, {"is "}, {"stuck", Face::bold}, {"()", Face::mono, red}};
    const double width = canvas.text(line, {600, 50}, {20, Face::semibold}, black, Align::right);
    EXPECT_DOUBLE_EQ(width, canvas.widthOf(line, {20, Face::semibold}));
    EXPECT_DOUBLE_EQ(canvas.widthOf(line, canvas.shrunkToFit(line, {20}, 50)), 50);

    const Picture picture = Canvas(canvas).finish();
    ASSERT_THAT(textsOf(picture), ElementsAre("It is ", "stuck", "()"));
    double pen = 600 - width;
    std::vector<std::pair<Face, Colour>> styles;
    for (const Shape& shape : picture.shapes) {
        const Text& run = std::get<Text>(shape);
        EXPECT_NEAR(run.origin.x, pen, 1e-9);
        EXPECT_EQ(run.origin.y, 57);
        pen += canvas.widthOf(run.text, run.style);
        styles.emplace_back(run.style.face, run.colour);
    }
    EXPECT_THAT(styles, ElementsAre(std::pair{Face::semibold, black}, std::pair{Face::bold, black},
                                    std::pair{Face::mono, red}));
}

}  // namespace
}  // namespace reel::testing
