#include <fmt/format.h>
#include <gmock/gmock.h>

#include "browser/browser.h"
#include "program/samples.h"
#include "stage/stage.h"

namespace reel::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class Player : public Program {
protected:
    /// The window is tall and narrow, so the canvas is exactly as large as a 640x360 still.
    void show(std::string_view scene) {
        folder.write("a.yaml", scene);
        succeed("render a.yaml -o a.html");
        browser.open(folder / "a.html");
        settle();
    }
    void settle() { browser.waitUntil("document.querySelector('canvas')?.ariaBusy === 'false'"); }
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
    void scrubTo(double seconds) {
        browser.evaluate(
            fmt::format("(bar => {{ bar.value = {}; bar.dispatchEvent(new Event('input')); }})"
                        "(document.querySelector('[type=range]'))",
                        seconds));
    }
    /// The last that was shown, in a frame at the top left of a long page.
    void embed(const std::string& frame) {
        browser.open(folder.write(fmt::format("post{}.html", ++posts),
                                  "<!DOCTYPE html><body style='margin:0;height:9000px'>" + frame));
        browser.useFrame(true);
        settle();
    }
    void embed(Size size) {
        embed(fmt::format("<iframe src=a.html width={} height={} style='border:0'></iframe>", size.width,
                          size.height));
    }

    Browser browser{{640, 900}};
    int posts = 0;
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
    scrubTo(2.5);
    EXPECT_LE(unlikeStill("--time 2.5"), 10);
    browser.evaluate(
        "window.seen = new Set(), new MutationObserver(() => seen.add("
        "document.querySelector('canvas').toDataURL())).observe(document.querySelector('canvas'),"
        "{attributes: true})");
    step("ArrowRight");
    expectMove(3);
    EXPECT_GE(browser.evaluate("seen.size"), 2);

    // A button that was clicked must not take the space bar for itself.
    browser.click("#back");
    settle();
    step(" ");
    EXPECT_THAT(announced(), StartsWith("3 "));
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
    EXPECT_EQ(announced(), "pairs: 1, moves: 3");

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

TEST_F(Player, KeepsItsPlaceAndSpeedThroughReloadAndBackAndLinksToAStep) {
    show("puzzle: hanoi\nsize: 640x360\ntiming: {move: 0.1, pause: 0.9, hold: 1}\n");
    const auto speed = [&] { return browser.evaluate("document.querySelector('#speed').value"); };
    scrubTo(4.5);
    browser.press("+");
    browser.press("+");
    browser.waitUntil("location.hash === '#t=4.5&speed=2'");
    browser.reload();
    settle();
    EXPECT_EQ(time(), 4.5);
    EXPECT_EQ(speed(), "2");

    step("ArrowRight");
    browser.waitUntil("location.hash === '#step=5&speed=2'");
    browser.open(folder.write("other.html", "<p>Elsewhere"));
    browser.evaluate("setTimeout(() => history.back())");
    settle();
    expectMove(5);
    EXPECT_EQ(speed(), "2");

    for (const auto& [fragment, line] :
         {std::pair{"#step=2", "2 "}, {"#step=99&speed=x", "7 "}, {"#t=-1&step=3", "3 "}}) {
        browser.open(folder / "a.html", fragment);
        browser.waitUntil(
            fmt::format("document.querySelector('[aria-live]').textContent.startsWith('{}')", line));
        EXPECT_EQ(speed(), "1");
    }
}

TEST_F(Player, GivesThePictureMostOfAnyWindowAndKeepsItsButtonsInReach) {
    show(smallLecture);
    const auto pictureWidthIn = [&](Size window) {
        embed(window);
        const Rect picture = browser.boxOf("canvas");
        const double most = std::min<double>(window.width, window.height * 16.0 / 9);
        EXPECT_GE(picture.width, 0.8 * most) << window.width << "x" << window.height;
        EXPECT_LE(picture.bottom(), browser.boxOf("#controls").y + 0.5);
        for (const char* control : {"#back", "#play", "#forward", "#scrubber", "#toggle"}) {
            EXPECT_TRUE(browser.shows(control)) << control << " at " << window.width << "x" << window.height;
        }
        return picture.width;
    };
    pictureWidthIn({390, 219});
    pictureWidthIn({320, 200});
    browser.click("#toggle");
    EXPECT_TRUE(browser.shows("[aria-current]"));
    EXPECT_GT(browser.boxOf("canvas").width, 160);
    EXPECT_GT(pictureWidthIn({640, 320}), 1.4 * pictureWidthIn({320, 640}));

    succeed("render a.yaml -f html,md -d .");
    embed("<div style='width:390px'>" + shell("cmark-gfm --unsafe a.md").out);
    EXPECT_EQ(browser.boxOf("canvas").width, 390);
}

TEST_F(Player, LeavesThePageAroundItTheKeysThatItHasNoUseFor) {
    show("puzzle: hanoi\nn: 2\nsize: 640x360\ntiming: {move: 0.1, pause: 0, hold: 0}\n");
    embed(Size{640, 400});
    browser.click("canvas");
    settle();
    browser.evaluate("addEventListener('keydown', event => { document.title = event.defaultPrevented; })");
    const auto keeps = [&](const std::string& key) {
        step(key);
        return browser.evaluate("document.title") == "true";
    };
    const auto outside = [&](const std::string& condition) {
        browser.useFrame(false);
        browser.waitUntil(condition);
        browser.useFrame(true);
    };
    EXPECT_TRUE(keeps("PageDown"));
    EXPECT_THAT(announced(), StartsWith("2 "));
    EXPECT_TRUE(keeps("End"));
    EXPECT_FALSE(keeps("PageDown"));
    outside("scrollY > 400");

    // Out of sight, it takes none. It hears of that a little later, so the key is one that does no harm.
    EXPECT_TRUE(eventually([&] { return !keeps("m"); }));
    for (const char* key : {"ArrowLeft", " ", "End"}) {
        EXPECT_FALSE(keeps(key)) << key;
    }
    // The browser may drop an End that comes while the space's scrolling is under way.
    EXPECT_TRUE(eventually([&] {
        EXPECT_FALSE(keeps("End"));
        browser.useFrame(false);
        const bool atTheEnd = browser.evaluate("scrollY > 7000") == true;
        browser.useFrame(true);
        return atTheEnd;
    }));
    EXPECT_THAT(announced(), StartsWith("3 "));
}

TEST_F(Player, AgreesWithItsPictureWhereverItIsScrubbedTo) {
    const std::string scene =
        "puzzle: hanoi\nn: 8\nsize: 640x360\ntiming: {move: 0.1, pause: 0.03, max_duration: 9}\n";
    show(scene);
    const Stage stage(scene, {640, 360});
    const nlohmann::json found = browser.evaluate(R"(Array.from({length: 500}, (_, at) => {
        const bar = document.querySelector('[type=range]');
        bar.value = at * 0.01789;
        bar.dispatchEvent(new Event('input'));
        return [bar.valueAsNumber, Number(document.querySelector('[aria-current] b')?.textContent ?? 0)];
    }))");
    for (const nlohmann::json& each : found) {
        const auto frame = static_cast<std::int64_t>(each[0].get<double>() * 30 + 0.01);
        EXPECT_EQ(each[1], stage.timeline.atFrame(frame, {}).play.step) << "at " << each[0];
    }
    EXPECT_GT(found.back()[1], 250);
}

TEST_F(Player, HasKeysAndClicksThatDoWhatTheySeemTo) {
    show(smallLecture);
    step("]");
    step("ArrowRight");
    const std::string inLastChapter = announced();
    step("]");
    EXPECT_EQ(announced(), inLastChapter);

    // A menu that is opened with the mouse and closed again keeps the focus. Not every driver can close the
    // list, so it is kept from opening.
    step("Home");
    browser.evaluate(
        "document.querySelector('#speed').onmousedown = event => (event.target.focus(), false), 0");
    browser.click("#speed");
    step("ArrowDown");
    EXPECT_EQ(announced(), "White goes right");
    EXPECT_EQ(browser.evaluate("document.querySelector('#speed').value"), "1");
    browser.evaluate("document.querySelector('#speed').focus()");
    step("ArrowDown");
    EXPECT_EQ(browser.evaluate("document.querySelector('#speed').value"), "1.5") << "reached by the keyboard";

    browser.evaluate("document.querySelector('#scrubber').focus()");
    step("ArrowUp");
    EXPECT_THAT(announced(), StartsWith("Black goes left"));
    step("ArrowDown");
    EXPECT_EQ(announced(), "White goes right");

    ASSERT_GT(browser.boxOf("canvas").y, 10);
    browser.click(Point{320, 5});
    EXPECT_THAT(announced(), StartsWith("Black goes left"));
}

TEST_F(Player, GoesToTheStartOfAnyChapterThatIsPicked) {
    show(smallLecture);
    const auto expectAt = [&](const std::string& line, const std::string& chapter) {
        browser.waitUntil(fmt::format("document.querySelector('[aria-live]').textContent === {}",
                                      nlohmann::json(line).dump()));
        EXPECT_EQ(browser.evaluate("document.querySelector('#chapters').selectedOptions[0].text"), chapter);
    };
    for (int again = 0; again < 2; ++again) {
        step("ArrowRight");
        expectAt("White goes right", "First");
        browser.pick("#chapters", "First");
        expectAt("The rules", "First");
    }
    browser.pick("#chapters", "Second");
    browser.waitUntil("location.hash === '#step=3'");
    const std::string start = announced();
    step("End");
    browser.pick("#chapters", "Second");
    expectAt(start, "Second");

    // On the closed menu, up goes to the chapter's start, and from there to the chapter before.
    step("End");
    browser.evaluate("document.querySelector('#chapters').focus()");
    step("ArrowUp");
    expectAt(start, "Second");
    step("ArrowUp");
    expectAt("The rules", "First");
}

TEST_F(Player, LetsASwipeFromItsScrubberScrollThePageAndSeeksOnlyAlongIt) {
    if (Browser::name() != "chromium") {
        GTEST_SKIP() << "WebDriver's touches do not scroll";
    }
    show("puzzle: hanoi\nsize: 640x360\ntiming: {move: 0.1, pause: 0.9, hold: 1}\n");
    embed(Size{380, 400});
    const Rect bar = browser.boxOf("#scrubber");
    const auto along = [&](double share) { return Point{bar.x + bar.width * share, bar.centre().y}; };
    const auto expectShare = [&](double share) {
        browser.waitUntil(fmt::format("Math.abs(scrubber.value / scrubber.max - {}) < 0.06", share));
    };
    browser.swipe(along(0.2), along(0.8));
    expectShare(0.8);
    browser.tap(along(0.3));
    expectShare(0.3);

    const double before = time();
    const std::string line = announced();
    browser.swipe(along(0.7), along(0.72) - Point{0, 120});
    browser.useFrame(false);
    browser.waitUntil("scrollY > 50");
    browser.useFrame(true);
    EXPECT_EQ(time(), before);
    EXPECT_EQ(announced(), line);
}

TEST_F(Player, HasATranscriptThatStaysStillUnderThePointerAndForItsReader) {
    show("puzzle: hanoi\nn: 6\nsize: 640x360\ntiming: {move: 0.04, pause: 0, hold: 0}\n");
    const auto scrolled = [&] { return browser.evaluate("document.querySelector('#lines').scrollTop"); };
    const Point low{320, browser.boxOf("#lines").bottom() - 8};
    browser.click(low);
    const std::string picked = announced();
    EXPECT_THAT(picked, HasSubstr("Move disk"));
    browser.click(low);
    EXPECT_EQ(announced(), picked);
    EXPECT_EQ(scrolled(), 0);

    for (int press = 0; press < 5; ++press) {
        browser.press("ArrowRight");
    }
    EXPECT_TRUE(browser.shows("[aria-current]"));

    browser.evaluate("document.querySelector('#lines').scrollTop = 1500");
    step("ArrowRight");
    browser.press("p");
    browser.waitUntil("parseInt(document.querySelector('[aria-live]').textContent) > 20");
    // The show may have run into the lines that are being read, and on from there.
    EXPECT_GE(scrolled(), 1500);
    step("Home");
    EXPECT_TRUE(browser.shows("[aria-current]"));

    browser.evaluate("location.hash = 'step=50'");
    browser.reload();
    settle();
    browser.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    EXPECT_THAT(announced(), StartsWith("50 "));
    EXPECT_TRUE(browser.shows("[aria-current]"));
}

TEST_F(Player, InFullScreenNeverCoversTheCaptionAndComesBackAtATap) {
    show("puzzle: hanoi\nsize: 360x640\ntiming: {move: 0.1}\n");
    const auto barIsBelowPicture = [&] {
        browser.waitUntil(
            "document.querySelector('canvas').getBoundingClientRect().bottom <= "
            "document.querySelector('#controls').getBoundingClientRect().top + 1");
        return browser.shows("#forward");
    };
    browser.evaluate("document.querySelector('#toggle').focus()");
    browser.press("Tab");
    browser.press("Enter");
    browser.waitUntil(
        "document.fullscreenElement !== null && document.querySelector('#toggle').offsetWidth === 0");
    // The page hears of full screen a frame after it begins, and then takes the focus from the button.
    browser.waitUntil("document.activeElement === document.querySelector('main')");
    step(" ");
    EXPECT_THAT(announced(), StartsWith("1 ")) << "a space steps, and does not press the button again";
    EXPECT_EQ(browser.evaluate("document.fullscreenElement !== null"), true);
    browser.press("Tab");
    EXPECT_TRUE(barIsBelowPicture());

    browser.evaluate("document.activeElement.blur()");
    step("m");
    browser.waitUntil(
        "document.querySelector('canvas').offsetHeight >= Math.min(innerHeight, innerWidth * 16 / 9) - 1");
    EXPECT_FALSE(browser.shows("#forward"));
    if (Browser::name() == "webkit") {
        GTEST_SKIP() << "WebKitGTK's driver has no touch";
    }
    browser.tap({320, 100});
    EXPECT_TRUE(barIsBelowPicture());
    EXPECT_THAT(announced(), StartsWith("1 "));
    browser.tap({320, 200});
    browser.waitUntil("document.querySelector('[aria-live]').textContent.startsWith('2 ')");
}

TEST_F(Player, TellsAScreenReaderThePositionAndThePanels) {
    show("puzzle: hanoi\nsize: 640x360\npanels: [moves]\ntiming: {move: 0.1}\n");
    const auto heard = [&]() -> std::string {
        return browser.evaluate(
            "[...document.querySelectorAll('[aria-live] p')].map(p => p.textContent).join('|')");
    };
    EXPECT_THAT(heard(), StartsWith("A: 3, 2, 1. B: empty. C: empty|"));
    step("ArrowRight");
    step("ArrowRight");
    const std::string lit = browser.textOf("#panels [aria-current]");
    EXPECT_THAT(lit, ::testing::ContainsRegex("^2.* A.*B$"));
    EXPECT_THAT(heard(), ::testing::AllOf(StartsWith("A: 3. B: 2. C: 1|"), HasSubstr(lit)));
    const std::string earlier = browser.textOf("#panels li:has(+ [aria-current])");
    EXPECT_THAT(earlier, ::testing::ContainsRegex("^1.* A.*C$"));
    EXPECT_THAT(heard(), Not(HasSubstr(earlier))) << "what has not changed is not read again";
    EXPECT_THAT(browser.evaluate("document.querySelector('[type=range]').ariaValueText").get<std::string>(),
                HasSubstr("step 2 / 7"));

    show("puzzle: hanoi\nsize: 640x360\nsegments:\n- board: {at: 4, lines: [{text: Done, at: goal}]}\n");
    EXPECT_THAT(heard(), HasSubstr("A: empty. B: 2, 1. C: 3"));
    step("ArrowRight");
    EXPECT_THAT(heard(), HasSubstr("A: empty. B: empty. C: 3, 2, 1"));
}

class Narration : public Player {
protected:
    /// A title that speaks, a card whose speech runs over its lines, and a card whose line speaks.
    void showWithSounds(double seconds) {
        ASSERT_EQ(shell(fmt::format("ffmpeg -v error -f lavfi -i sine=r=8000:d={} take.wav", seconds)).status,
                  0);
        const std::string scene = fmt::format(R"(puzzle: hanoi
size: 640x360
segments:
  - {{card: {{title: One}}, audio: {0}}}
  - {{card: {{title: Two, lines: [a, b]}}, audio: {0}, duration: 0.5, chapter: Two}}
  - card: {{title: Three, lines: [{{text: c, audio: {0}}}]}}
)",
                                              (folder / "take.wav").string());
        show(scene);
        const Stage stage(scene, {640, 360}, seconds);
        for (const Utterance& utterance : stage.timeline.utterances()) {
            sentences.emplace_back(utterance.start, utterance.start + utterance.seconds);
        }
        ASSERT_EQ(sentences.size(), 3);
        browser.waitUntil("(window.sound = document.querySelector('audio')).readyState >= 2");
    }
    std::string button() { return browser.evaluate("document.querySelector('#play').ariaLabel"); }
    bool heard(double from, double to) {
        return browser.evaluate(
            fmt::format("Array.from({{length: sound.played.length}}, (_, at) => at).some("
                        "at => sound.played.start(at) <= {} + 0.01 && sound.played.end(at) >= {} - 0.01)",
                        from, to));
    }

    std::vector<std::pair<double, double>> sentences;
};

TEST_F(Narration, IsHeardWholeByStepping) {
    showWithSounds(0.7);
    const auto stepAndListen = [&](const std::string& key) {
        step(key);
        browser.waitUntil("sound.paused");
    };
    stepAndListen("ArrowRight");
    EXPECT_EQ(announced(), "One");
    EXPECT_TRUE(heard(sentences[0].first, sentences[0].second));
    stepAndListen("ArrowRight");
    EXPECT_EQ(announced(), "Two");
    EXPECT_TRUE(heard(sentences[1].first, sentences[1].second));
    for (const char* line : {"a", "b", "Three"}) {
        browser.press("ArrowRight");
        EXPECT_EQ(browser.evaluate("sound.paused"), true) << "nothing is said twice";
        EXPECT_EQ(announced(), line);
    }
    stepAndListen("ArrowRight");
    EXPECT_TRUE(heard(sentences[2].first, sentences[2].second));
    browser.waitUntil("document.querySelector('#play').ariaLabel === 'Play'");
}

TEST_F(Narration, StartsAChapterAtItsFirstWordGoesOnOverItsLinesAndObeysAPauseFromOutside) {
    showWithSounds(40);
    step("]");
    browser.waitUntil(fmt::format("sound.currentTime > {}", sentences[1].first + 0.1));
    EXPECT_EQ(button(), "Pause");
    browser.evaluate("sound.onseeking = sound.onpause = () => { window.cut = true; }");
    step("ArrowRight");
    EXPECT_EQ(announced(), "a");
    EXPECT_EQ(browser.evaluate("window.cut ?? sound.paused"), false);
    browser.click("#play");
    EXPECT_EQ(browser.evaluate("sound.paused"), true);
    EXPECT_EQ(button(), "Play");
    EXPECT_TRUE(heard(sentences[1].first, sentences[1].first + 0.1));

    browser.press("p");
    browser.waitUntil("!sound.paused");
    browser.evaluate("sound.pause()");
    settle();
    EXPECT_EQ(announced(), "a");
    EXPECT_EQ(button(), "Play");
    const double paused = time();
    browser.evaluate("void sound.play().catch(() => {})");
    browser.waitUntil(fmt::format("document.querySelector('[type=range]').valueAsNumber > {}", paused + 0.1));
    EXPECT_EQ(button(), "Pause");
}

TEST_F(Narration, RevivesASoundThatStandsStillAndPlaysOnWithoutOneThatStaysSo) {
    showWithSounds(40);
    // At a rate of 0 a sound claims to play while its clock stands. Loading it anew restores the rate.
    const auto expectRevivedAfter = [&](const std::string& key) {
        browser.press(key);
        browser.waitUntil("!sound.paused && !sound.seeking");
        browser.evaluate(
            "sound.playbackRate = 0, window.stood = sound.currentTime, window.resumed = null,"
            "sound.onloadeddata = () => { window.resumed = sound.currentTime; }, true");
        browser.waitUntil("resumed !== null && sound.currentTime > resumed + 0.1");
        EXPECT_NEAR(browser.evaluate("resumed - stood"), 0, 0.5) << "no word is lost";
        EXPECT_EQ(button(), "Pause");
    };
    expectRevivedAfter("]");
    EXPECT_EQ(announced(), "Two");
    browser.press("p");
    expectRevivedAfter("p");

    browser.evaluate("sound.playbackRate = sound.defaultPlaybackRate = 0");
    browser.waitUntil("scrubber.valueAsNumber > sound.currentTime + 0.5");
    EXPECT_EQ(button(), "Pause");
}

TEST_F(Narration, HasEveryControlWithinReachOnAPhoneWithTheTranscriptOpen) {
    showWithSounds(0.7);
    const auto expectInReach = [&](Size window) {
        SCOPED_TRACE(fmt::format("{}x{}", window.width, window.height));
        for (const char* control : {"#back", "#play", "#forward", "#scrubber", "#mute", "#toggle", "#fill"}) {
            EXPECT_TRUE(browser.shows(control)) << control;
            const Rect box = browser.boxOf(control);
            EXPECT_GE(std::min(box.width, box.height), 22) << control;
            EXPECT_LE(box.right(), window.width) << control;
        }
        EXPECT_GE(browser.boxOf("#scrubber").width, 96);
        EXPECT_TRUE(browser.shows("[aria-current]"));
    };
    const auto openTranscriptIn = [&](Size window) {
        embed(fmt::format("<iframe src=a.html width={} height={} allowfullscreen style='border:0'></iframe>",
                          window.width, window.height));
        if (browser.evaluate("document.querySelector('#transcript').hidden") == true) {
            browser.click("#toggle");
        }
    };
    browser.resize({900, 700});
    // Frames on an upright phone, phones on their side, and each width at which another control appears.
    for (const Size window : {Size{288, 191},
                              {341, 226},
                              {380, 252},
                              {421, 279},
                              {541, 320},
                              {701, 330},
                              {720, 360},
                              {850, 390},
                              {288, 600}}) {
        openTranscriptIn(window);
        expectInReach(window);
    }
    if (Browser::name() == "webkit") {
        GTEST_SKIP() << "WebKitGTK's driver has no touch";
    }
    openTranscriptIn({288, 191});
    browser.tap(browser.boxOf("#scrubber").centre());
    browser.waitUntil("Math.abs(scrubber.value / scrubber.max - 0.5) < 0.03");
    browser.tap(browser.boxOf("#fill").centre());
    browser.waitUntil("document.fullscreenElement !== null");
}

TEST_F(Narration, StaysMuteThroughAReloadAndListsItsKeysOnALaptop) {
    showWithSounds(0.7);
    const auto muteAfterReload = [&] {
        browser.reload();
        settle();
        const bool muted = browser.evaluate("document.querySelector('audio').muted");
        EXPECT_EQ(browser.evaluate("document.querySelector('#mute').ariaPressed === 'true'"), muted);
        return muted;
    };
    browser.click("#mute");
    EXPECT_TRUE(muteAfterReload());
    browser.press("m");
    EXPECT_FALSE(muteAfterReload());

    for (const Size window : {Size{1280, 800}, {1024, 640}}) {
        browser.resize(window);
        for (int toggled = 0; toggled < 2; ++toggled) {
            EXPECT_TRUE(browser.shows("#keys")) << window.width;
            browser.press("t");
        }
    }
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
