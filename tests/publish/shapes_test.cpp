// One picture with every kind of shape must look the same in every format.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "browser/browser.h"
#include "media_tools/images.h"
#include "paint/painter.h"
#include "paint/vector.h"
#include "program/samples.h"
#include "publish/assets.h"
#include "publish/flipbook.h"
#include "stage/stage.h"
#include "support/sanitizers.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

namespace reel::testing {
namespace {

constexpr Size size{400, 240};

/// Draws everything twice, the second time faded by `opacity`.
Picture sampler(double opacity) {
    constexpr Colour ink{20, 20, 20};
    constexpr Colour crimson{200, 30, 30};
    const Theme theme{.background = {255, 255, 255}};
    Canvas canvas(size, theme, {}, sharedTypesetter());
    for (const double top : {0, 120}) {
        const Fading fading = canvas.faded(top == 0 ? 1 : opacity);
        const Contour drop = Contour{{0, -30}}.curveTo({60, 50}, {-60, 50}, {0, -30}).close();
        const Contour hole = Contour{{0, 0}}.lineTo({-8, 18}).lineTo({8, 18}).close();
        canvas.add(Curve{{drop.placed({40, top + 40}), hole.placed({40, top + 40})}, crimson});
        canvas.add(Curve{{drop.placed({110, top + 40}, 1, 2)}, crimson, Stroke{ink, 14}});
        canvas.add(Curve{
            {Contour{{160, top + 60}}.curveTo({180, top}, {220, top}, {240, top + 60})}, {}, Stroke{ink, 8}});
        canvas.add(Box{{260, top + 15, 50, 50}, 8, crimson, Stroke{ink, 14}});
        clipShape(canvas.picture().shapes.back(), {250, top, 70, 40});
        canvas.add(Image{std::make_shared<Photo>(smoothPhoto({60, 60}, 1)), {330, top + 10, 60, 60}});
        canvas.text(StyledLine{{"It is "}, {"stuck ", Face::bold}, {"f(n)", Face::mono, crimson}, {" 🐸"}},
                    {200, top + 95}, {28}, ink, Align::centre);
    }
    return std::move(canvas).finish();
}

/// The pixels that differ where `wanted` is flat, and so antialiasing is no excuse.
int wrongInFlats(const Bitmap& shown, const Bitmap& wanted) {
    int wrong = 0;
    for (int y = 1; y + 1 < size.height; ++y) {
        for (int x = 1; x + 1 < size.width; ++x) {
            bool flat = true;
            for (int each = 0; each < 9; ++each) {
                flat =
                    flat && difference(wanted.row(y + each / 3 - 1)[x + each % 3 - 1], wanted.row(y)[x]) < 12;
            }
            wrong += flat && difference(shown.row(y)[x], wanted.row(y)[x]) > 16 ? 1 : 0;
        }
    }
    return wrong;
}

/// Cairo 1.16 copies each group that an SVG still refers to, and never frees that copy of its own.
std::string fadedSvgOf(const Picture& picture) {
#ifdef __SANITIZE_ADDRESS__
    const __lsan::ScopedDisabler cairosLeak;
#endif
    return paintSvg(picture, sharedTypesetter());
}

class Shapes : public Program {
protected:
    void expectAsPainted(const Bitmap& shown) const {
        ASSERT_EQ(shown.size, size);
        EXPECT_LE(wrongInFlats(shown, paintOnce(picture, sharedTypesetter())), 20);
        EXPECT_GT(wrongInFlats(shown, paintOnce(sampler(0.7), sharedTypesetter())), 2000)
            << "it must be able to fail";
    }

    Picture picture = sampler(0.5);
};

TEST_F(Shapes, EndAtTheirClip) {
    const Bitmap painted = paintOnce(picture, sharedTypesetter());
    EXPECT_GT(difference(painted.row(39)[285], painted.row(0)[0]), 100);
    EXPECT_EQ(painted.row(40)[285], painted.row(0)[0]);
}

TEST_F(Shapes, LookTheSameInAPdf) {
    PdfDocument document("a", sharedTypesetter());
    document.addPage(picture);
    folder.write("a.pdf", document.finish());
    EXPECT_EQ(shell("qpdf --check a.pdf && pdftoppm -r 144 -png -singlefile a.pdf page").status, 0);
    expectAsPainted(pictureIn(folder / "page.png"));
    EXPECT_EQ(shell("pdftotext a.pdf - | grep -c 'It is stuck f(n)'").out, "2\n");
}

TEST_F(Shapes, LookTheSameInAnSvgAndInThePlayer) {
    Browser browser({640, 480});
    folder.write("a.svg", fadedSvgOf(picture));
    browser.open(folder.write("svg.html", "<img src=a.svg>"));
    browser.evaluate("document.images[0].decode().then(() => 0)");
    expectAsPainted(browser.screenshot("img"));

    Flipbook book(sharedTypesetter());
    book.add(picture);
    browser.open(folder.write(
        "book.html", fmt::format("<canvas id=c width={} height={}></canvas><script>{};"
                                 "const book = new Flipbook({})</script>",
                                 size.width, size.height, asset("flipbook.js"), book.json().dump())));
    browser.evaluate("book.load().then(() => book.draw(c.getContext('2d'), 0, 1))");
    expectAsPainted(browser.screenshot("canvas"));
}

}  // namespace
}  // namespace reel::testing
