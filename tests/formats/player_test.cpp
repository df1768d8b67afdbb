#include <fmt/format.h>
#include <gmock/gmock.h>

#include "formats/browser.h"
#include "formats/samples.h"

namespace reel::testing {
namespace {

using ::testing::HasSubstr;

class Player : public Program {
protected:
    /// The window is tall and narrow, so the canvas is exactly as large as a 640x360 still.
    void show(std::string_view scene) {
        folder.write("a.yaml", scene);
        succeed("render a.yaml -o a.html");
        browser.open(folder / "a.html");
        settle();
    }
    void settle() { browser.waitUntil("document.querySelector('canvas').ariaBusy === 'false'"); }
    void step(const std::string& key, bool shifted = false) {
        browser.press(key, shifted);
        settle();
    }
    int unlikeStill(const std::string& flag) {
        succeed("still a.yaml -o still.png " + flag);
        return countUnlike(browser.screenshot("canvas"), pictureIn(folder / "still.png"));
    }
    void expectMove(int move) {
        EXPECT_LE(unlikeStill(fmt::format("--move {}", move)), 3) << "move " << move;
    }
    std::string announced() { return browser.evaluate("document.querySelector('[aria-live]').textContent"); }
    double time() { return browser.evaluate("document.querySelector('[type=range]').valueAsNumber"); }

    Browser browser{{640, 900}};
};

TEST_F(Player, EveryKeyPlaysOneMoveAndRestsEvenWithoutAPause) {
    show("puzzle: hanoi\nsize: 640x360\ntiming: {move: 0.1, pause: 0, hold: 0}\n");
    expectMove(0);
    int move = 0;
    for (const char* key : {"ArrowRight", " ", "PageDown", "ArrowDown"}) {
        step(key);
        expectMove(++move);
    }
    EXPECT_GT(unlikeStill("--move 3"), 300) << "the comparison must be able to fail";
    for (const char* key : {"ArrowLeft", "PageUp", "ArrowUp"}) {
        step(key);
        expectMove(--move);
    }
    step(" ", true);
    step("PageUp");
    expectMove(0);

    // Presses that come faster than the moves are all counted, and none goes past the end.
    for (int press = 0; press < 7; ++press) {
        browser.press("ArrowRight");
    }
    settle();
    expectMove(7);
    EXPECT_THAT(announced(), HasSubstr("Solved in 7 moves"));
    step("ArrowRight");
    step("ArrowLeft");
    expectMove(6);
}

TEST_F(Player, StepsThroughEveryMoveThatTheVideoHurriesPast) {
    show(
        "puzzle: hanoi\nn: 9\nlanguage: ko\ntheme: dark\nsize: 640x360\n"
        "timing: {move: 0.1, pause: 0.1, max_duration: 8}\n");
    EXPECT_EQ(browser.evaluate("document.querySelectorAll('li').length"), 512);
    browser.click("[type=range]", 0.35);
    const int landmark = std::stoi(announced());
    EXPECT_GT(unlikeStill(fmt::format("--move {}", landmark)), 300) << "the clock shows its speed badge";
    step("ArrowRight");
    expectMove(landmark + 1);
    step("ArrowRight");
    expectMove(landmark + 2);
    for (int press = 0; press < 3; ++press) {
        step("ArrowLeft");
    }
    expectMove(landmark - 1);
    EXPECT_THAT(announced(), HasSubstr("원반을"));
}

TEST_F(Player, ShowsTheFlightAndFinishesAMoveThatWasScrubbedInto) {
    show("puzzle: stones\nn: 2\npanels: [code]\nsize: 640x360\ntiming: {move: 1, pause: 0, hold: 0}\n");
    browser.evaluate(
        "{ const bar = document.querySelector('[type=range]'); bar.value = 2.5;"
        "bar.dispatchEvent(new Event('input')); }");
    EXPECT_LE(unlikeStill("--time 2.5"), 10);
    browser.evaluate(
        "window.seen = new Set(); new MutationObserver(() => seen.add("
        "document.querySelector('canvas').toDataURL())).observe(document.querySelector('canvas'),"
        "{attributes: true})");
    step("ArrowRight");
    expectMove(3);
    EXPECT_GE(browser.evaluate("seen.size"), 2);

    // A button that was clicked must not take the space bar for itself.
    browser.click("#back");
    settle();
    step(" ");
    EXPECT_THAT(announced(), ::testing::StartsWith("3 "));
    browser.press("+");
    browser.press("+");
    browser.press("+");
    EXPECT_EQ(browser.evaluate("document.querySelector('#speed').value"), "4");
    step("p");
    expectMove(8);
}

TEST_F(Player, FollowsALectureLineByLineAndByChapter) {
    show(smallLecture);
    EXPECT_EQ(announced(), "The rules");
    step("PageDown");
    EXPECT_EQ(announced(), "White goes right");
    EXPECT_LE(unlikeStill(fmt::format("--time {}", time() + 0.01)), 3);
    step("PageDown");
    EXPECT_EQ(announced(), "Black goes left And never back");
    EXPECT_LE(unlikeStill("--step 2"), 3);
    EXPECT_EQ(browser.evaluate("[...document.querySelectorAll('[aria-current]')].map(e => e.textContent)"),
              nlohmann::json::array({announced()}));
    step("PageDown");
    EXPECT_LE(unlikeStill("--time 2.25"), 3);
    EXPECT_EQ(browser.evaluate("document.querySelector('#chapters').selectedOptions[0].text"), "Second");
    step("[");
    EXPECT_EQ(announced(), "The rules");
    step("End");
    EXPECT_LE(unlikeStill("--time 6"), 3);
    browser.click("li:nth-last-child(2) button");
    EXPECT_EQ(announced(), "1, 3");

    browser.press("f");
    browser.waitUntil("document.fullscreenElement?.contains(document.querySelector('[aria-live]'))");
}

TEST_F(Player, NarratesAStepAndThenFallsSilent) {
    ASSERT_EQ(shell("ffmpeg -v error -f lavfi -i sine=d=0.5 take.wav").status, 0);
    show(
        "puzzle: hanoi\nn: 2\nsize: 640x360\ntiming: {move: 0.1, pause: 0.1, hold: 1}\n"
        "notes: {1: {audio: take.wav}}\n");
    browser.waitUntil("document.querySelector('audio').duration > 3");
    browser.evaluate(
        "window.stopped = new Promise(done => document.querySelector('audio').onpause = done), 0");
    step("ArrowRight");
    browser.evaluate("stopped.then(() => 0)");
    EXPECT_NEAR(browser.evaluate("document.querySelector('audio').played.start(0)"), 1, 0.05);
    EXPECT_GE(browser.evaluate("document.querySelector('audio').played.end(0)"), 1.5);
    EXPECT_EQ(browser.evaluate("document.querySelector('audio').ended"), false);
    expectMove(1);
}

TEST_F(Player, KeepsTheAuthorsTextAsTextAndDrawsImagesAndEmoji) {
    succeed("still hanoi --move 2 --set size=320x180 --set theme=dark -o photo.png");
    const std::string quoted = nlohmann::json(awkward).dump();
    show(
        fmt::format("puzzle: hanoi\nsize: 640x360\nsegments:\n- card:\n    title: {0}\n    image: photo.png\n"
                    "    subtitle: 🐸 frogs\n  chapter: {0}\n  say: {0}\n",
                    quoted));
    for (const char* holder : {"title", "h1", "h3", "q", "#chapters option"}) {
        EXPECT_EQ(browser.evaluate(fmt::format("document.querySelector('{}').textContent", holder)), awkward);
    }
    EXPECT_EQ(browser.evaluate("document.querySelector('canvas').ariaLabel"), awkward);
    EXPECT_EQ(browser.evaluate("document.querySelectorAll('b').length"), 0);
    EXPECT_LE(unlikeStill("--time 0"), 20);
}

using Video = Program;

TEST_F(Video, OfManyChunksWithALongStillSeeksAndPlaysToItsEndInChromium) {
    folder.write("a.yaml",
                 "puzzle: hanoi\nn: 4\nsize: 640x360\ntiming: {max_duration: none}\n"
                 "notes: {8: {pause: 300}}\n");
    succeed("render a.yaml -o a.mp4");
    Browser browser({640, 360});
    browser.open(folder.write("a.html", "<body style='margin:0'><video id=v src=a.mp4 muted></video>"));
    browser.waitUntil("v.readyState >= 2");
    EXPECT_NEAR(browser.evaluate("v.duration"), 317.7, 0.02);
    const auto expectShown = [&](const std::string& flag) {
        succeed("still a.yaml -o still.png " + flag);
        const Bitmap still = pictureIn(folder / "still.png");
        // A frame reaches the screen a little after its `seeked`.
        int unlike = 0;
        for (int look = 0; look < 50 && (unlike = countUnlike(browser.screenshot("video"), still)) > 30;
             ++look) {
        }
        EXPECT_LE(unlike, 30) << flag;
    };
    for (const auto& [seconds, move] : {std::pair{200.0, 8}, {4.35, 3}, {312.05, 11}, {45.0, 8}}) {
        browser.evaluate(
            fmt::format("new Promise(done => {{ v.onseeked = done; v.currentTime = {}; }})", seconds));
        expectShown(fmt::format("--move {}", move));
    }
    browser.evaluate("v.currentTime = 305; v.playbackRate = 12; v.play()");
    browser.waitUntil("v.ended || v.error !== null");
    EXPECT_EQ(browser.evaluate("v.error?.message ?? ''"), "");
    expectShown("--move 15");
}

}  // namespace
}  // namespace reel::testing
