#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "program/program.h"
#include "stage/tidiness.h"

namespace reel::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;

class TracePanels : public Program {
protected:
    std::string sceneOf(const std::vector<std::string>& events, const std::string& keys) {
        const auto file = folder.write("run.jsonl", fmt::format("{}\n", fmt::join(events, "\n")));
        return fmt::format("trace: '{}'\n{}", file.string(), keys);
    }
    std::string sceneOfProgram(const std::string& source, const std::string& keys) {
        folder.write("program.py", source);
        const Finished recording = shell("puzzlereel-trace program.py");
        EXPECT_EQ(recording.status, 0) << recording.err;
        return sceneOf({recording.out}, keys);
    }
    static std::string tower(const std::string& keys) {
        return fmt::format("puzzle: hanoi\ntrace: '{}'\n{}", (checkout() / "scenes/tower.jsonl").string(),
                           keys);
    }
    static std::vector<std::string> wordsIn(const Picture& picture, const char* name) {
        return textsOf(partOf(picture, name));
    }
    static Picture lastOf(const Stage& stage) { return stage.at(stage.timeline.duration()); }
    static bool isOn(const Picture& picture, const char* band, const char* row) {
        return picture.find(band).at(0).contains(Rect::around(picture.find(row).at(0).centre(), 1, 1));
    }

    /// It has a variable called `calls`, which must not be taken for the tree.
    const std::string fibonacci = R"(calls = 0
def fib(n):
    global calls
    calls += 1
    if n < 2:
        return n + 10
    return fib(n - 1) + fib(n - 2)
print("before")
print("result", fib(3))
print("another", fib(1))
)";
};

TEST_F(TracePanels, OutputHasWhatIsPrintedSoFarWithTheNewestLit) {
    const Stage stage(tower("panels: [output]"));
    EXPECT_THAT(wordsIn(stage.at(0), "panel output"), ElementsAre("Output"));
    const Picture picture = partOf(stage.after(3), "panel output");
    EXPECT_THAT(textsOf(picture), ElementsAre("Output", "A -> C", "A -> B", "C -> B"));
    EXPECT_TRUE(isOn(picture, "current", "output 3"));
    EXPECT_THAT(wordsIn(lastOf(stage), "panel output"), SizeIs(1 + 7));
    EXPECT_THAT(wordsIn(Stage(tower("panels: [output]\nrange: 3..4\nlanguage: ko")).at(0), "panel output"),
                ElementsAre("출력", "A -> C", "A -> B"));
}

TEST_F(TracePanels, OutputScrollsWrapsAndDropsColourCodes) {
    std::vector<std::string> events{R"({"state": [0]})"};
    for (int line = 1; line < 50; ++line) {
        events.push_back(fmt::format(R"({{"out": "\u001b[1;31mline\u001b[0m\t{0}", "state": [{0}]}})", line));
    }
    events.push_back(fmt::format(R"({{"out": "two\n{}y", "state": [50]}})", std::string(120, 'x')));
    const Stage stage(sceneOf(events, "panels: [output]"));
    EXPECT_THAT(wordsIn(stage.after(49), "output 49"), ElementsAre("line    49"));
    EXPECT_THAT(stage.after(49).find("output 1"), IsEmpty());
    EXPECT_THAT(wordsIn(stage.after(50), "output 50"), ElementsAre("two"));
    const std::string wrapped = fmt::format("{}", fmt::join(wordsIn(stage.after(50), "output 51"), ""));
    EXPECT_EQ(std::ranges::count(wrapped, 'x'), 120);
    EXPECT_TRUE(wrapped.ends_with('y'));
}

TEST_F(TracePanels, OutputEndsWithWhatIsPrintedOfTheCallsResult) {
    const Stage stage(sceneOfProgram(fibonacci, "call: fib\npanels: [output]"));
    EXPECT_THAT(wordsIn(stage.after(1), "panel output"), ElementsAre("Output", "before"));
    EXPECT_THAT(wordsIn(lastOf(stage), "panel output"), ElementsAre("Output", "before", "result 32"));
}

TEST_F(TracePanels, TheTreeGrowsWithArgumentsAndResults) {
    const Stage stage(sceneOfProgram(fibonacci, "call: fib\nshow: calls\nstep: calls\npanels: [tree]"));
    EXPECT_THAT(wordsIn(stage.at(0), "panel tree"), ElementsAre("Tree of calls", "fib(3)"));
    EXPECT_THAT(wordsIn(lastOf(stage), "panel tree"),
                ::testing::UnorderedElementsAre("Tree of calls", "fib(3)", "fib(2)", "fib(1)", "fib(0)",
                                                "fib(1)", "32", "21", "11", "10", "11"));
}

TEST_F(TracePanels, ALongCallKeepsWhatTellsItApart) {
    const Stage stage(sceneOfProgram(R"(def turn(a, lo, hi, one, other):
    if lo < hi:
        a[lo], a[hi] = a[hi], a[lo]
        turn(a, lo + 1, hi - 1, other, one)
turn([10, 20, 30, 40], 0, 3, "forwards", "backwards")
)",
                                     "panels: [tree]"));
    EXPECT_THAT(wordsIn(lastOf(stage), "panel tree"),
                ElementsAre("Tree of calls", "0, 3, f, b", "1, 2, b, f", "2, 1, f, b"));
}

TEST_F(TracePanels, ALargeTreeShowsTheLevelsRoundTheRunningCall) {
    const Stage stage(sceneOfProgram(R"(def carry(n, a, b, c):
    if n > 0:
        carry(n - 1, a, c, b)
        print(a, "->", b)
        carry(n - 1, c, b, a)
carry(6, "A", "C", "B")
)",
                                     "puzzle: hanoi\nn: 6\npanels: [tree]"));
    EXPECT_THAT(wordsIn(stage.after(1), "panel tree"),
                AllOf(Contains("1, A, B, C"), Contains("2, A, C, B"), Not(Contains("6, A, C, B"))));
    EXPECT_THAT(wordsIn(stage.after(32), "panel tree"),
                AllOf(Contains("6, A, C, B"), Contains("5, A, B, C"), Contains("4, C, B, A")));
}

TEST_F(TracePanels, TheTreeTakesCallsThatAreOnlyTexts) {
    const Stage stage(sceneOf({R"x({"calls": ["carry(2)", "aside"], "out": "A -> B"})x",
                               R"x({"calls": ["carry(2)"], "out": "A -> C"})x",
                               R"x({"calls": ["carry(2)", "back(1)"], "out": "B -> C"})x"},
                              "puzzle: hanoi\nn: 2\npanels: [tree]"));
    EXPECT_THAT(wordsIn(stage.after(2), "panel tree"), ElementsAre("Tree of calls", "carry(2)", "aside"));
    EXPECT_THAT(wordsIn(stage.after(3), "panel tree"), Contains("back(1)"));
}

TEST_F(TracePanels, EachIsRefusedWithoutWhatItShows) {
    const std::vector<std::string> states{R"({"state": [1, 2]})", R"({"state": [2, 1]})"};
    EXPECT_THAT(refusalOf(sceneOf(states, "panels: [output]")), HasSubstr("prints nothing"));
    EXPECT_THAT(refusalOf(sceneOf(states, "panels: [tree]")), HasSubstr("has no calls"));
    EXPECT_THAT(refusalOf("puzzle: queens\npanels: [output]"), HasSubstr("needs your own program"));
    EXPECT_THAT(wordsIn(Stage("puzzle: hanoi\npanels: [tree]").after(1), "panel tree"),
                AllOf(Not(IsEmpty()), Not(Contains("Tree of calls"))));
}

TEST_F(TracePanels, BothAreTidyOnEveryPage) {
    for (const Size size : {Size{1920, 1080}, Size{640, 360}, Size{1080, 1920}}) {
        EXPECT_THAT(flawsOf(Stage(tower("panels: [tree, output]"), size), 6), IsEmpty()) << size.width;
    }
}

class OwnNames : public TracePanels {
protected:
    std::string printing(const char* first, const char* middle, const char* last,
                         const std::string& keys = "") {
        const auto move = [](int disk, const char* from, const char* to) {
            return fmt::format(R"({{"out": "Move disk {} from {} to {}"}})", disk, from, to);
        };
        return sceneOf({move(1, first, middle), move(2, first, last), move(1, middle, last)},
                       "puzzle: hanoi\nn: 2\n" + keys);
    }
    static std::string captionOf(const std::string& scene) { return scriptOf(scene).clip().caption(1).text; }
};

TEST_F(OwnNames, ThePegsAreNamedAsTheProgramPrintsThem) {
    EXPECT_EQ(captionOf(printing("left", "middle", "right")), "Move disk 1 from left to middle");
    EXPECT_EQ(captionOf(printing("X", "Y", "Z", "setup: {from: A, to: C}")), "Move disk 1 from X to Y");
    EXPECT_EQ(captionOf(printing("1", "2", "3")), "Move disk 1 from 1 to 2");
    EXPECT_EQ(captionOf(printing("0", "1", "2")), "Move disk 1 from 0 to 1");
    EXPECT_EQ(captionOf(printing("1", "2", "3", "setup: {labels: [A, B, C]}")), "Move disk 1 from A to B");
}

TEST_F(OwnNames, MarksKnowAPegByBothNames) {
    const Picture picture =
        Stage(printing("left", "middle", "right", "marks: [{ring: peg A}, {ring: peg right}]")).after(1);
    EXPECT_THAT(wordsIn(picture, "peg A"), ElementsAre("left"));
    EXPECT_THAT(picture.find("mark"), SizeIs(2));
    // Here A is the auxiliary peg.
    EXPECT_EQ(captionOf(printing("S", "A", "D")), "Move disk 1 from A to B");
}

TEST_F(OwnNames, TheyNeverChangeALength) {
    for (const char* keys : {"", "notes: {1: 'The small disk leaves {from} for {to}, out of the way'}"}) {
        EXPECT_EQ(Stage(printing("source", "auxiliary", "destination", keys)).timeline.duration(),
                  Stage(printing("A", "B", "C", keys)).timeline.duration());
    }
}

TEST_F(TracePanels, AHelperThatPrintsLightsItsCallersLineToo) {
    const Stage stage(sceneOfProgram(R"(def say(a, b):
    print(a, "->", b)
def carry(n, a, b, c):
    if n > 0:
        carry(n - 1, a, c, b)
        say(a, b)
        carry(n - 1, c, b, a)
carry(2, "A", "C", "B")
)",
                                     "puzzle: hanoi\nn: 2\npanels: [code]"));
    EXPECT_TRUE(isOn(stage.after(2), "current", "line 2"));
    EXPECT_TRUE(isOn(stage.after(2), "caller", "line 6"));
    const Stage direct(tower("panels: [code]"));
    for (Count move = 1; move <= 7; ++move) {
        EXPECT_THAT(direct.after(move).find("caller"), IsEmpty());
    }
}

class Pieces : public TracePanels {
protected:
    std::string sceneWith(const std::string& pieces) {
        return sceneOfProgram("a = [1, 0, 0]\nfor i in range(2):\n    a[i], a[i + 1] = a[i + 1], a[i]\n",
                              fmt::format("show: [{{name: a, as: row, pieces: {}}}]\n", pieces));
    }
    void paint(const char* colour) const {
        folder.write("dot.svg", fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">)"
                                            R"(<rect width="9" height="9" fill="{}"/></svg>)",
                                            colour));
    }
};

TEST_F(Pieces, AnImageIsDrawnAndAChangedOneIsDrawnAnew) {
    folder.write("scene.yaml", sceneWith("{1: {image: dot.svg}}") +
                                   "outputs: [{format: still, path: a.png, size: 320x180}]");
    paint("red");
    succeed("render scene.yaml");
    const std::string red = read("output/a.png");
    paint("blue");
    succeed("render scene.yaml");
    EXPECT_NE(read("output/a.png"), red);
}

TEST_F(Pieces, AnImageMustBeOneAndInTheScenesFolder) {
    const auto elsewhere = cache.write("dot.svg", "<svg/>");
    folder.write("scene.yaml", sceneWith(fmt::format("{{1: {{image: '{}'}}}}", elsewhere.string())));
    EXPECT_THAT(run("check scene.yaml").err, HasSubstr("--root"));
    folder.write("scene.yaml", sceneWith("{1: {image: program.py}}"));
    EXPECT_THAT(run("check scene.yaml").err, HasSubstr("this image cannot be used"));
}

TEST_F(Pieces, ATextIsInEachLanguageAndHasItsGlyphsChecked) {
    const std::vector<Script> scripts =
        scriptsOf(sceneWith("{1: {text: {en: Wolf, ko: 늑대}}}") + "language: [en, ko]");
    const auto boardIn = [](const Script& script) {
        const Style& style = script.segments.front().style;
        Canvas canvas({1920, 1080}, style.theme, style.font, sharedTypesetter());
        script.clip().view->drawBoard(canvas, {canvas.page()}, {});
        return textsOf(canvas.picture());
    };
    EXPECT_THAT(boardIn(scripts.at(0)), Contains("Wolf"));
    EXPECT_THAT(boardIn(scripts.at(1)), Contains("늑대"));
    EXPECT_THAT(refusalOf(sceneWith("{1: \"\U0010FFF0\"}")),
                AllOf(HasSubstr("U+10FFF0"), HasSubstr("scene.yaml:2:")));
}

}  // namespace
}  // namespace reel::testing
