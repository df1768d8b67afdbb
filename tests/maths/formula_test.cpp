#include "maths/formula.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "maths/math_font.h"
#include "maths/symbols.h"
#include "support/problems.h"

namespace reel {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class EvenMeasurer : public TextMeasurer {
public:
    TextMetrics measure(const Font& /*font*/, Face /*face*/, const std::string& line) override {
        const double width = 0.5 * static_cast<double>(line.size());
        return {width, {0, -0.7, width, 0.9}, line == "?" ? U'?' : 0};
    }
};

class Maths : public ::testing::Test {
protected:
    Formula read(const std::string& latex) const {
        const auto source = std::make_shared<Source>(Source{"f", latex});
        return {{latex, {source, 0, latex.size()}}, 0, latex.size(), font};
    }
    Canvas blank() { return {{1920, 1080}, theme, {}, measurer}; }
    Setting set(const std::string& latex) { return read(latex).displayed(blank()); }
    /// In ems of the formula.
    double widthOf(const std::string& latex) { return set(latex).reach.width / set("x").signs.front().size; }

    std::vector<Shape> drawn(const std::string& latex, double size = 100) {
        Canvas canvas = blank();
        set(latex).draw(canvas, {}, {size}, theme.text);
        return std::move(canvas).finish().shapes;
    }
    std::vector<Rect> inkOf(const std::string& latex) {
        std::vector<Rect> ink;
        for (const Shape& shape : drawn(latex)) {
            ink.push_back(boundsOf(shape));
        }
        return ink;
    }
    std::vector<Shape> replacing(const std::string& old, const std::string& now, double progress) {
        Canvas canvas = blank();
        set(now).drawReplacing(canvas, set(old), {}, {}, 100, theme.text, progress);
        return std::move(canvas).finish().shapes;
    }
    std::string refusalOf(const std::string& latex) {
        try {
            set(latex);
            return {};
        } catch (const InputError& error) {
            return error.what();
        }
    }

    Problems notices;
    std::shared_ptr<const MathFont> font = std::make_shared<MathFont>(Place{}, notices);
    Theme theme = builtInThemes().front();
    EvenMeasurer measurer;
};

TEST_F(Maths, HasAPlainForm) {
    for (const auto& [latex, plain] : std::vector<std::pair<std::string, std::string>>{
             {R"(\frac{n(n+1)}{2})", "n(n + 1)/2"},
             {R"(\frac{a+b}{2c})", "(a + b)/(2c)"},
             {R"(\frac12 x)", "(1/2)x"},
             {R"(\frac{n!}{k!})", "n!/k!"},
             {R"(\frac{1}{\frac{a}{b}})", "1/(a/b)"},
             {"T(n)=2^{n-1}-1", "T(n) = 2ⁿ⁻¹ − 1"},
             {"2^{m+1} x_1 a_i b", "2^(m + 1)x₁a_i b"},
             {"-x = -(-1)", "−x = −(−1)"},
             {"f'(a,b)", "f′(a, b)"},
             {R"(\sum_{k=0}^{n-1} 2^k)", "∑(k = 0..n − 1) 2ᵏ"},
             {R"(\lim_{n\to\infty} a)", "lim(n → ∞) a"},
             {R"(O(n\log n) \ne \log_2(n))", "O(n log n) ≠ log₂(n)"},
             {R"(\binom{n}{2} \le \sqrt{n+1} \cdot \sqrt[3]{8})", "C(n, 2) ≤ √(n + 1) ⋅ ³√8"},
             {R"(a \equiv b \bmod 2 \pmod{m})", "a ≡ b mod 2 (mod m)"},
             {R"(\left\lfloor \frac{n}{2} \right\rfloor \in \mathbb{N})", "⌊n/2⌋ ∈ ℕ"},
             {R"(\begin{cases} 0 & \text{if } n=0 \\ 1 & \text{그 밖에} \end{cases})",
              "{0, if n = 0; 1, 그 밖에}"},
             {R"(\begin{pmatrix} 1 & 2 \\ 3 & 4 \\ \end{pmatrix})", "(1, 2; 3, 4)"},
             {R"(a &= \textcolor{accent}{\boxed{b}} \not\in c)", "a = b ∉ c"},
             {R"(\underbrace{1+1}_{n})", "1 + 1 (n)"},
             {R"(x \overset{?}{=} \overbrace{a+b}^{n})", "x = (?) a + b (n)"},
             {R"(2\cancel{(a+b)})", "2(a + b)"},
             {"α×β≤1", "α × β ≤ 1"}}) {
        EXPECT_EQ(read(latex).plain(), plain) << latex;
    }
    EXPECT_EQ(read(R"(2\sqrt[3]{8} + \sqrt{2}n + 3\sqrt{2} + \boxed{a+b}c)").plain(),
              "2(³√8) + (√2)n + 3√2 + (a + b)c");
    std::string tower = "x";
    for (int level = 0; level < 22; ++level) {
        tower.insert(0, "x^{").push_back('}');
    }
    EXPECT_EQ(std::ranges::count(read(tower).plain(), 'x'), 23);
}

TEST_F(Maths, AMistakeIsAnErrorAtItsColumn) {
    for (const auto& [latex, column, words] : std::vector<std::tuple<std::string, int, std::string>>{
             {R"(1 + \farc{1}{2})", 5, R"(did you mean `\frac`?)"},
             {R"(x \includegraphics{a})", 3, "not a known command"},
             {R"(a \frac{1})", 3, "lacks an argument"},
             {"a^", 2, "lacks an argument"},
             {"a + {b", 5, "never closed"},
             {"a + b}", 6, "has no `{`"},
             {"a^b^c", 4, "second superscript"},
             {R"(a \left( b)", 3, R"(add `\right)`)"},
             {R"(a \right))", 3, R"(has no `\left`)"},
             {R"(\left x \right))", 7, "needs a fence"},
             {R"(\begin{array} a \end{array})", 8, "use one of: cases"},
             {R"(\begin{cases} a \end{matrix})", 22, R"(write `\end{cases}`)"},
             {R"(\begin{cases} a \\[2pt] b \end{cases})", 19, "no length"},
             {R"(\textcolor{acent}{x})", 12, "did you mean `accent`?"},
             {R"(\textcolor{piece0}{x})", 12, "not a colour"},
             {R"(\text{a $b$})", 9, "only text"},
             {R"(\mathcal{Ab})", 11, "only capitals"},
             {R"(a \not b)", 3, "before a relation"},
             {R"(a \limits)", 3, "follows no operator"},
             {"a & b & c", 7, "one `&`"},
             {R"(a \\ b)", 3, "starts a row only"},
             {"5 %", 3, R"(write `\%`)"},
             {"n = 원반", 5, R"(\text{…})"},
             {R"(\text{?})", 1, "no installed font"},
             {" ", 1, "empty"}}) {
        EXPECT_THAT(refusalOf(latex),
                    AllOf(HasSubstr("f:1:" + std::to_string(column) + ": error"), HasSubstr(words)));
    }
}

TEST_F(Maths, DepthAndSizeAreBounded) {
    EXPECT_EQ(refusalOf(std::string(24, '{') + "x" + std::string(24, '}')), "");
    for (const char* opener : {"{", "x^{", "\\sqrt", "\\sqrt[", "\\left(", "\\begin{matrix}", "\\not"}) {
        std::string latex;
        for (int level = 0; level < 100; ++level) {
            latex += opener;
        }
        EXPECT_THAT(refusalOf(latex), HasSubstr("nested over 24 deep")) << opener;
    }
    EXPECT_EQ(refusalOf(std::string(2000, 'x')), "");
    EXPECT_THAT(refusalOf(std::string(2001, 'x')), HasSubstr("over 2,000 bytes"));
}

TEST_F(Maths, TheFontHasEverySymbolAndLetter) {
    const auto expectGlyphs = [&](const std::string& latex) {
        for (const Sign& sign : set(latex).signs) {
            EXPECT_NE(sign.glyph, 0U) << sign.text << " in " << latex;
        }
    };
    for (const Symbol& symbol : allSymbols()) {
        expectGlyphs(fmt::format("\\{0} ^{{\\{0}}} \\mathbf{{\\{0}}} \\mathrm{{\\{0}}}", symbol.name));
    }
    for (const char* alphabet : {"it", "rm", "bf", "bb", "sf", "tt", "cal"}) {
        expectGlyphs(fmt::format("\\math{}{{ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789{}}}", alphabet,
                                 alphabet[0] == 'c' ? "" : "abcdefghijklmnopqrstuvwxyz"));
    }
    for (const char* relation :
         {"=", "<", ">", "≤", "≥", "≡", "∼", "≈", "≅", "∈", "⊂", "⊃", "⊆", "⊇", "∣", "∥", "∃", "→", "⇒"}) {
        expectGlyphs(fmt::format("\\not{}", relation));
    }
    expectGlyphs(
        R"(\grave a \acute a \hat a \tilde a \bar a \breve a \dot a \ddot a \check a \vec a \widehat{abc} @?)");
}

TEST_F(Maths, SpacesAsTeXDoes) {
    // Braces make an operator an ordinary symbol, which has no space round it.
    const auto eighteenths = [&](const char* spaced, const char* tight) {
        return (widthOf(spaced) - widthOf(tight)) * 18;
    };
    EXPECT_NEAR(eighteenths("a+b", "a{+}b"), 8, 1e-6);
    EXPECT_NEAR(eighteenths("a=b", "a{=}b"), 10, 1e-6);
    EXPECT_NEAR(eighteenths("a,b", "a{,}b"), 3, 1e-6);
    EXPECT_NEAR(eighteenths("a\\log b", "a{\\log}b"), 6, 1e-6);
    EXPECT_NEAR(eighteenths("\\log(b)", "{\\log}(b)"), 0, 1e-6);
    EXPECT_NEAR(eighteenths("a=-b", "a={-}b"), 0, 1e-6);
    EXPECT_NEAR(eighteenths("x^{a+b}", "x^{a{+}b}"), 0, 1e-6);
    EXPECT_NEAR(eighteenths("a\\quad\\!b", "ab"), 15, 1e-6);
    EXPECT_NEAR(eighteenths("a\\textcolor{bad}{+}b", "a+b"), 0, 1e-6);
}

TEST_F(Maths, StacksFractionsScriptsAndLimits) {
    const std::vector<Rect> fraction = inkOf(R"(\frac{y}{b} -)");
    EXPECT_LT(fraction[0].bottom(), fraction[1].y);
    EXPECT_LT(fraction[1].bottom(), fraction[2].y);
    EXPECT_NEAR(fraction[1].centre().y, fraction[3].centre().y, 0.1);

    const std::vector<Rect> scripts = inkOf("x_b^y");
    EXPECT_LT(scripts[2].bottom(), scripts[1].y);
    EXPECT_GT(scripts[1].x, scripts[0].centre().x);

    const std::vector<Rect> sum = inkOf(R"(\sum_0^8)");
    EXPECT_GT(sum[1].y, sum[0].bottom());
    EXPECT_LT(sum[2].bottom(), sum[0].y);
    EXPECT_NEAR(sum[2].centre().x, sum[0].centre().x, 1);
    EXPECT_LT(read(R"(\sum_0^8)").reach(blank()).ascent, set(R"(\sum_0^8)").reach.ascent * 0.7);
}

TEST_F(Maths, FencesRootsAndBracesGrowWithWhatTheyHold) {
    std::string rows;
    std::string terms = "1";
    for (int count = 1; count <= 9; ++count) {
        rows += "1 \\\\";
        terms += "+1";
        const std::string column = "\\begin{matrix}" + rows + "\\end{matrix}";
        const std::vector<Shape> inside = drawn(column);
        for (const std::string& latex : {"\\left\\{" + column + "\\right.", "\\sqrt{" + column + "}"}) {
            const std::vector<Shape> all = drawn(latex);
            const double height = boundsOf(std::span(all).first(all.size() - inside.size())).height;
            EXPECT_GT(height, boundsOf(inside).height) << latex;
            EXPECT_LT(height, boundsOf(inside).height + 140) << latex;
        }
        const std::vector<Shape> braced = drawn("\\underbrace{" + terms + "}");
        const double width = boundsOf(drawn(terms)).width;
        EXPECT_NEAR(boundsOf(std::span(braced).subspan(terms.size())).width, width, width * 0.3);
    }
}

TEST_F(Maths, LinesUpAtTheTabOrElseTheFirstRelation) {
    EXPECT_EQ(set("a+b").anchor, std::nullopt);
    EXPECT_EQ(set("= b").anchor, 0);
    const Setting plain = set("a = b < c");
    EXPECT_EQ(plain.anchor, plain.signs[1].at.x);
    EXPECT_EQ(set("a = b &< c").anchor, plain.signs[3].at.x);
    const Setting rows = set(R"(\begin{aligned} abc &= 1 \\ &= 234 \end{aligned})");
    EXPECT_NEAR(rows.signs[3].at.x, rows.signs[5].at.x, 1e-9);
}

TEST_F(Maths, ColoursFollowTheThemeAndCanBeRead) {
    for (const Theme& each : builtInThemes()) {
        theme = each;
        const std::vector<Shape> shapes =
            drawn(R"(\textcolor{accent}{a^b} c {\color{#102030} d} \textcolor{piece1}{e} f)");
        const auto colourOf = [&](std::size_t index) {
            return std::get<Curve>(shapes[index]).fill.value_or(Colour{});
        };
        EXPECT_EQ(colourOf(1), theme.accent);
        EXPECT_EQ(colourOf(2), theme.text);
        EXPECT_EQ(colourOf(3), Colour::fromHex(0x102030));
        EXPECT_NE(colourOf(4), theme.text);
        EXPECT_GE(contrast(colourOf(4), theme.background), 4.5);
        EXPECT_EQ(colourOf(5), theme.text);
    }
}

TEST_F(Maths, BarsAreAPixelThickAtTheSmallestSize) {
    EXPECT_GE(boundsOf(drawn("-", 13).front()).height, 0.99);
    EXPECT_GE(boundsOf(drawn(R"(x^{\frac{a}{b}})", 13)[2]).height, 0.99);
}

TEST_F(Maths, InAReplacementSharedSymbolsGlideAndTheRestFade) {
    const auto digests = [](const std::vector<Shape>& shapes) {
        std::vector<std::string> places;
        places.reserve(shapes.size());
        for (const Shape& shape : shapes) {
            places.push_back(
                fmt::format("{:.2f} {:.2f} {}", boundsOf(shape).x, boundsOf(shape).y, opacityOf(shape)));
        }
        std::ranges::sort(places);
        return places;
    };
    EXPECT_EQ(digests(replacing("abx+y", "x+yc", 0)), digests(drawn("abx+y")));
    EXPECT_EQ(digests(replacing("abx+y", "x+yc", 1)), digests(drawn("x+yc")));
    const std::vector<Shape> halfWay = replacing("abx+y", "x+yc", 0.5);
    ASSERT_EQ(halfWay.size(), 3U);
    EXPECT_EQ(opacityOf(halfWay[0]), 1);
    EXPECT_NEAR(boundsOf(halfWay[0]).x, (inkOf("abx+y")[2].x + inkOf("x+yc")[0].x) / 2, 0.01);
    EXPECT_THAT(opacityOf(replacing("abx+y", "x+yc", 0.15).front()), ::testing::DoubleNear(0.5, 0.1));

    // The last term stays a term, and the 2 that changes sides hops over the rest.
    const std::vector<Shape> terms = replacing("2(xy+1)+1", "xy+2+1", 0.5);
    ASSERT_EQ(terms.size(), 6U);
    EXPECT_LT(boundsOf(terms[3]).bottom(), boundsOf(terms[2]).y);
    EXPECT_NEAR(boundsOf(terms[5]).bottom(), 0, 2);
}

TEST_F(Maths, AnyRunOfTokensIsRefusedOrStaysWithinItsReach) {
    const std::vector<std::string> tokens{"x",
                                          "2",
                                          "f",
                                          "+",
                                          "=",
                                          ",",
                                          "(",
                                          ")",
                                          "{",
                                          "}",
                                          "{y}",
                                          "{a+b}",
                                          "^",
                                          "_",
                                          "'",
                                          "&",
                                          "{}",
                                          "\\\\",
                                          "\\frac ",
                                          "\\binom ",
                                          "\\sqrt ",
                                          "\\sum ",
                                          "\\int ",
                                          "\\lim ",
                                          "\\hat ",
                                          "\\widehat ",
                                          "\\overline ",
                                          "\\underbrace ",
                                          "\\overbrace ",
                                          "\\boxed ",
                                          "\\cancel ",
                                          "\\text{가}",
                                          "\\quad ",
                                          "\\!",
                                          "\\left(\\frac ab\\right]",
                                          "\\Big",
                                          "\\overset ",
                                          "\\pmod ",
                                          "\\begin{cases}",
                                          "\\end{cases}",
                                          "\\begin{matrix}\\end{matrix}",
                                          "\\textstyle "};
    std::mt19937 random(12);
    int accepted = 0;
    for (int round = 0; round < 1200; ++round) {
        std::string latex;
        for (auto left = random() % 7; left > 0; --left) {
            latex += tokens[random() % tokens.size()];
        }
        if (!refusalOf(latex).empty()) {
            continue;
        }
        ++accepted;
        EXPECT_THAT(read(latex).plain(), ::testing::Not(HasSubstr("\\")));
        const Reach reach = set(latex).reach;
        const Rect ink = boundsOf(drawn(latex));
        EXPECT_TRUE(ink.x > -30 && ink.right() < reach.width * 100 + 30 && ink.y > -reach.ascent * 100 - 6 &&
                    ink.bottom() < reach.descent * 100 + 6)
            << latex;
    }
    EXPECT_GT(accepted, 200);
}

}  // namespace
}  // namespace reel
