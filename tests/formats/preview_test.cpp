#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>

#include "formats/browser.h"
#include "formats/samples.h"
#include "stage/stage.h"

namespace reel::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

std::string replaced(std::string_view text, std::string_view part, std::string_view replacement) {
    return std::string(text).replace(text.find(part), part.size(), replacement);
}

class PreviewServer : public Program {
protected:
    void serve(std::string_view scene, const std::string& flags = "--no-open") {
        folder.write("a.yaml", scene);
        folder.write("url", "");
        server = std::make_unique<Running>("PATH=$PWD/bin:$PATH exec puzzlereel preview a.yaml >url " + flags,
                                           folder, cache.path());
        ASSERT_TRUE(eventually([&] { return read("url").ends_with('\n'); })) << server->errSoFar();
        url = read("url");
        url.pop_back();
        port = std::stoi(url.substr(url.rfind(':') + 1));
    }
    Finished stop() {
        server->signal(SIGINT);
        return server->wait();
    }
    std::string get(const std::string& path, const std::string& host = "localhost") const {
        return exchangeHttp(
            port, fmt::format("GET {} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n", path, host));
    }

    std::unique_ptr<Running> server;
    std::string url;
    int port = 0;
};

TEST_F(PreviewServer, ServesOnlyItsOwnPageAndOnlyUnderThisMachinesNames) {
    folder.write("secret.txt", "secret");
    serve("puzzle: hanoi\n");
    EXPECT_EQ(url, fmt::format("http://127.0.0.1:{}/", port));
    EXPECT_THAT(contentsOf("/proc/net/tcp"),
                HasSubstr(fmt::format("0100007F:{:04X} 00000000:0000 0A", port)));
    EXPECT_THAT(get("/", fmt::format("127.0.0.1:{}", port)),
                AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("<canvas")));
    for (const char* host : {"example.test", "localhost.example.test", "127.0.0.1:80@example.test", ""}) {
        EXPECT_THAT(get("/state", host), AllOf(StartsWith("HTTP/1.1 403"), Not(HasSubstr("Hanoi")))) << host;
    }
    ASSERT_TRUE(eventually([&] { return get("/state").find("edition") != std::string::npos; }));
    const std::string state = get("/state");
    const std::string id = nlohmann::json::parse(state.substr(state.find("\r\n\r\n")))["edition"]["id"];
    EXPECT_THAT(get("/pictures?picture=0&count=99999999&edition=" + id), StartsWith("HTTP/1.1 200"));
    for (const std::string& path :
         {std::string("/secret.txt"), std::string("/../a.yaml"), std::string("/image?key=secret.txt"),
          "/pictures?picture=99999999&edition=" + id, "/pictures?picture=-1&edition=" + id,
          "/names?picture=0&x=no&edition=" + id, "/sound?edition=" + id}) {
        EXPECT_THAT(get(path), StartsWith("HTTP/1.1 404")) << path;
    }
    EXPECT_THAT(exchangeHttp(port, "POST / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"),
                StartsWith("HTTP/1.1 405"));

    EXPECT_THAT(get("/", "localhost\r\nHost: example.test"), StartsWith("HTTP/1.1 403"));
    EXPECT_THAT(exchangeHttp(port, "\r\n\r\n"), StartsWith("HTTP/1.1 403"));
    EXPECT_THAT(get("/state?%&=%4&seen=%zz&&x", "LOCALHOST"), StartsWith("HTTP/1.1 200"));

    const Finished second = run(fmt::format("preview a.yaml --no-open --port {}", port));
    EXPECT_EQ(second.status, 2);
    EXPECT_THAT(second.err, AllOf(HasSubstr("--port"), HasSubstr("already in use")));
    EXPECT_EQ(stop().status, 130);
    EXPECT_THAT(filesIn("."), ::testing::ElementsAre("a.yaml", "secret.txt", "url"));
}

TEST_F(PreviewServer, OpensTheBrowserAndRefusesWhatItCannotFollow) {
    folder.write("bin/xdg-open", "#!/bin/sh\necho \"$@\" >opened\n");
    ASSERT_EQ(shell("chmod +x bin/xdg-open && touch opened").status, 0);
    serve("puzzle: hanoi\n", "");
    EXPECT_TRUE(eventually([&] { return read("opened") == url + "\n"; }));
    for (const auto& [arguments, message] : {std::pair{"", "takes one scene, not 0"},
                                             {"-", "follows a file"},
                                             {"bin", "follows a file"},
                                             {"b.yaml", "did you mean"},
                                             {"a.yaml --port 70000", "65"}}) {
        const Finished refused = run(std::string("preview --no-open ") + arguments);
        EXPECT_EQ(refused.status, 2) << arguments;
        EXPECT_EQ(refused.out, "");
        EXPECT_THAT(refused.err, HasSubstr(message));
    }
    stop();
}

class PreviewPage : public PreviewServer {
protected:
    void show(std::string_view scene, const std::string& fragment = "") {
        serve(scene);
        browser.visit(url + fragment);
    }
    void expectLine(const std::string& text) {
        browser.waitUntil(
            fmt::format("document.querySelector('[aria-live]')?.textContent === {} && "
                        "document.querySelector('canvas').ariaBusy === 'false'",
                        nlohmann::json(text).dump()));
    }
    void expectStill(const std::string& flags) {
        succeed("still a.yaml -o still.png " + flags);
        EXPECT_LE(countUnlike(browser.screenshot("canvas"), pictureIn(folder / "still.png")), 20) << flags;
    }
    std::string time() {
        return browser.evaluate("String(document.querySelector('[type=range]').valueAsNumber + 0.01)");
    }
    void choose(const std::string& key, const std::string& value) {
        browser.evaluate(
            fmt::format("(menu => {{ menu.value = '{}'; menu.dispatchEvent(new Event('change')); }})"
                        "(document.querySelector('[name={}]'))",
                        value, key));
    }

    Browser browser{{640, 1000}};
};

TEST_F(PreviewPage, StaysAtItsStepThroughEditsAndMistakes) {
    show(smallLecture, "#step=1");
    expectLine("White goes right");
    std::string scene = replaced(smallLecture, "en: White goes right", "en: \"White <b>walks</b>\"");
    folder.write("a.yaml", scene);
    expectLine("White <b>walks</b>");
    expectStill("--time " + time());

    // A segment and a line come before it, and the editor saves by renaming.
    succeed("still hanoi --move 2 --set size=160x90 -o photo.png");
    scene = replaced(scene, "segments:\n", "segments:\n  - card: {title: New, image: photo.png}\n");
    scene = replaced(scene, "      lines:\n", "      lines:\n        - Earlier\n");
    std::filesystem::rename(folder.write("a.new", scene), folder / "a.yaml");
    browser.waitUntil("location.hash === '#step=3'");
    expectLine("White <b>walks</b>");
    const Bitmap good = browser.screenshot("canvas");

    folder.write("a.yaml", replaced(scene, "timing:", "timming:"));
    browser.waitUntil("document.querySelector('#mistakes').textContent.includes('timming')");
    EXPECT_THAT(browser.textOf("#mistakes"),
                AllOf(StartsWith("a.yaml:3:1: error"), HasSubstr("did you mean")));
    EXPECT_LT(browser.boxOf("#mistakes").y, browser.boxOf("canvas").bottom());
    browser.reload();
    expectLine("White <b>walks</b>");
    browser.press("ArrowLeft");
    expectLine("Earlier");
    browser.press("ArrowRight");

    folder.write("a.yaml", replaced(scene, "Earlier", std::string(900, 'W')));
    browser.waitUntil("document.querySelector('#mistakes').textContent.includes('fit')");
    folder.write("a.yaml", scene);
    browser.waitUntil("document.querySelector('#mistakes').hidden");
    expectLine("White <b>walks</b>");
    EXPECT_EQ(countUnlike(browser.screenshot("canvas"), good), 0);

    browser.click("#segments button");
    expectLine("New");
    expectStill("--time 0");
    browser.evaluate("window.before = document.querySelector('canvas').toDataURL(), 0");
    succeed("still hanoi --move 2 --set size=160x90 --set theme=dark -o photo.png");
    browser.waitUntil("document.querySelector('canvas').toDataURL() !== before");
    expectStill("--time 0");
    EXPECT_THAT(stop().err, HasSubstr("a.yaml:3:1: error"));
}

TEST_F(PreviewPage, OffersTheScenesChoicesAndOutlivesTheProgram) {
    show("puzzle: hanoy\n");
    browser.waitUntil("document.querySelector('#mistakes').textContent.includes('hanoy')");
    const std::string scene =
        "puzzle: hanoi\nn: 2..3\nlanguage: [en, ko]\ntheme: [light, dark]\nsize: 640x360\ntiming: {move: "
        "0.1}\n";
    folder.write("a.yaml", scene);
    browser.waitUntil("document.querySelector('canvas').ariaBusy === 'false'");
    EXPECT_EQ(
        browser.evaluate(
            "[...document.querySelectorAll('label:not([hidden]) option')].map(each => each.text).join()"),
        "2,3,English,한국어,light,dark");
    browser.press("ArrowRight");
    expectLine("1 Move disk 1 from A to B");
    choose("n", "3");
    expectLine("1 Move disk 1 from A to C");
    choose("theme", "dark");
    choose("language", "ko");
    browser.waitUntil(
        "document.documentElement?.lang === 'ko' && document.querySelector('canvas')?.ariaBusy === 'false'");
    expectStill("--move 1 -n 3 --set language=ko --set theme=dark");

    stop();
    browser.waitUntil("!document.querySelector('#stopped').hidden");
    serve(scene + "caption: again\n", fmt::format("--no-open --port {}", port));
    expectLine("1 again");
    EXPECT_EQ(browser.evaluate("document.querySelector('#stopped').hidden"), true);
    stop();
}

TEST_F(PreviewPage, NamesWhatIsPointedAtAndPlaysWithSound) {
    ASSERT_EQ(shell("ffmpeg -v error -f lavfi -i sine=d=0.3 take.wav").status, 0);
    const std::string scene =
        "puzzle: hanoi\nn: 2\nsize: 640x360\npanels: [code]\ntiming: {move: 0.1, pause: 0, hold: 0.1}\n";
    show(scene + "notes: {2: {audio: take.wav}}\n");
    browser.waitUntil("document.querySelector('canvas').ariaBusy === 'false'");
    const Picture picture = Stage(scene, {640, 360}).after(0);
    const Rect canvas = browser.boxOf("canvas");
    for (const char* name : {"disk 2", "peg B", "line 2"}) {
        browser.hover(Point{canvas.x, canvas.y} + picture.find(name).front().centre());
        browser.waitUntil(
            fmt::format("document.querySelector('#pointed:not([hidden]) span')?.textContent === '{}'", name));
    }
    EXPECT_EQ(browser.textOf("#pointed small"), "panel code");
    browser.hover({canvas.x + 3, canvas.y + 3});
    browser.waitUntil("document.querySelector('#pointed').hidden");

    browser.waitUntil("document.querySelector('audio').readyState >= 2");
    browser.press("p");
    browser.waitUntil(
        "document.querySelector('[aria-live]').textContent.includes('Solved') && "
        "document.querySelector('canvas').ariaBusy === 'false'");
    expectStill("--move 3");
    EXPECT_GT(browser.evaluate("document.querySelector('audio').played.end(0)"), 0.3);
    stop();
}

}  // namespace
}  // namespace reel::testing
