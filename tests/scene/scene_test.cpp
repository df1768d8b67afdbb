#include <gmock/gmock.h>

#include "stage/stage.h"

namespace reel::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::vector<std::string> pathsOf(const std::string& yaml) {
    std::vector<std::string> paths;
    for (const Script& script : scriptsOf(yaml)) {
        for (const Output& output : script.outputs) {
            paths.push_back(output.path);
        }
    }
    return paths;
}

TEST(Scene, HasTheDocumentedDefaults) {
    const Script script = scriptOf("puzzle: hanoi\noutputs: [mp4, gif]");
    const Clip& clip = script.clip();
    EXPECT_EQ(clip.n(), 3);
    EXPECT_EQ(script.solver, "recursive");
    EXPECT_EQ(clip.heading.title.value_or(Words{}).text, "Tower of Hanoi");
    EXPECT_EQ(clip.heading.subtitle.value_or(Words{}).text, "3 disks");
    EXPECT_THAT(clip.timing, ::testing::FieldsAre(0.7, 0.3, 1.5, 90, ::testing::_));
    EXPECT_EQ(script.outputs[0].size, (Size{1920, 1080}));
    EXPECT_EQ(script.outputs[0].rate, (FrameRate{30, 1}));
    EXPECT_EQ(script.outputs[1].size, (Size{800, 450}));
    EXPECT_EQ(script.outputs[1].rate, (FrameRate{25, 1}));
}

TEST(Scene, AGifTakesOnlyItsOwnSizeAndRate) {
    const Script script =
        scriptOf("puzzle: hanoi\nsize: 720p\nfps: 60\noutputs: [mp4, gif, {format: frames, fps: 10}]");
    EXPECT_EQ(script.outputs[0].size, (Size{1280, 720}));
    EXPECT_EQ(script.outputs[1].size, (Size{800, 450}));
    EXPECT_EQ(script.outputs[1].rate, (FrameRate{25, 1}));
    EXPECT_EQ(script.outputs[2].rate, (FrameRate{10, 1}));
}

TEST(Scene, ListsMultiplyFilesAndNameThem) {
    EXPECT_THAT(pathsOf("puzzle: hanoi\nn: [2, 5]\nlanguage: [en, ko]\nsolver: stack\ntheme: [dark]"),
                ElementsAre("scene-n2-en-dark.mp4", "scene-n2-ko-dark.mp4", "scene-n5-en-dark.mp4",
                            "scene-n5-ko-dark.mp4"));
    EXPECT_THAT(pathsOf("puzzle: hanoi\nname: t\nsolver: [stack, binary]\noutputs: [frames]"),
                ElementsAre("t-n3-stack-frames", "t-n3-binary-frames"));
    EXPECT_THAT(pathsOf("puzzle: hanoi\noutputs:\n  - format: gif\n    path: blog/{puzzle}-{n:02}.gif"),
                ElementsAre("blog/hanoi-03.gif"));
    EXPECT_THAT(pathsOf("puzzle: hanoi\noutputs: [chapters]\nsegments: [play]"),
                ElementsAre("scene.chapters.txt"));
}

TEST(Scene, TextsTakeFieldsAndLanguages) {
    const std::vector<Script> scripts = scriptsOf(R"(
puzzle: stones
language: [en, ko]
title: {en: "{n} pairs, {total} moves", ko: "{n}쌍"}
caption: "{step}/{total} {side} {kind} {to:으로}"
)");
    EXPECT_EQ(scripts[0].title, "3 pairs, 15 moves");
    EXPECT_EQ(scripts[1].title, "3쌍");
    EXPECT_EQ(scripts[0].clip().caption(2).text, "2/15 black jump 2로");
    EXPECT_EQ(scripts[1].clip().caption(1).text, "1/15 흰 돌 밀기 3으로");
}

TEST(Scene, NoneRemovesATextAndQuotesKeepTheWord) {
    EXPECT_THAT(textsOf(Stage("puzzle: hanoi\nn: 1\ntitle: none\nsubtitle: 'none'\ncaption: none").at(2)),
                ::testing::UnorderedElementsAre("none", "1", " / 1", "A", "B", "C", "1"));
}

TEST(Scene, CustomColoursReachThePicture) {
    const Stage stage(
        "puzzle: hanoi\ntheme:\n  base: dark\n  background: '#001122'\n  pieces: ['#ff0000', '#00ff00']");
    EXPECT_EQ(stage.at(0).background, Colour::fromHex(0x001122));
    EXPECT_THAT(stage.at(0).colours(),
                ::testing::IsSupersetOf({Colour{255, 0, 0}, Colour{0, 255, 0}, builtInThemes()[1].text}));
}

TEST(Scene, SegmentsMergeSetupTimingAndThemeKeyByKey) {
    const Script script = scriptOf(R"(
puzzle: stones
theme: dark
timing: {move: 2, hold: 0}
setup: {first: black, number_from: 1}
segments:
  - play:
      n: 1
      timing: {hold: 3}
      setup: {wording: colours}
      theme: {accent: '#ff00ff'}
  - play: {puzzle: hanoi}
)");
    const Clip& clip = script.segments[0].shots[0]->play()->sides[0];
    EXPECT_THAT(clip.timing, ::testing::FieldsAre(2, 0.3, 3, 90, ::testing::_));
    EXPECT_EQ(clip.caption(1).text, "Black slides");
    EXPECT_EQ(script.segments[0].style.theme.accent, (Colour{255, 0, 255}));
    EXPECT_EQ(script.segments[0].style.theme.background, builtInThemes()[1].background);
    EXPECT_EQ(script.segments[1].shots[0]->play()->sides[0].total(), 7);
}

TEST(Scene, ATableIsCountedBlankedAndGeneralised) {
    const Script script = scriptOf(R"(
puzzle: stones
segments:
  - table:
      n: 2..4
      columns: [n, pieces, moves, pattern, first_jumps]
      blank: 4
      formula: true
)");
    const Handout table = script.segments[0].shots[0]->handout();
    ASSERT_EQ(table.rows.size(), 4);
    EXPECT_EQ(textOfRow(table.rows[1]), "3, 6, 15, 3² + 2 × 3, 6");
    EXPECT_EQ(textOfRow(table.rows[2]), "4, ?, ?, ?, ?");
    EXPECT_EQ(textOfRow(table.rows[3]), "n, 2n, n(n + 2), n² + 2n, n(n + 1)/2");
}

TEST(Scene, ABoardShowsTheGoalWhateverThePlaysInherit) {
    const auto boardOf = [](const std::string& keys, const char* at) {
        return Stage("puzzle: hanoi\n" + keys + "segments:\n- board: {at: " + at + "}\n- play:")
            .at(1)
            .digest();
    };
    EXPECT_EQ(boardOf("moves: [A C, A B]\nrange: 2\n", "goal"), boardOf("", "7"));
    EXPECT_NE(boardOf("", "2"), boardOf("", "7"));
}

TEST(Scene, LabelsMayBeByLanguageAndComparedSidesAreNamed) {
    EXPECT_EQ(scriptOf("puzzle: hanoi\nlanguage: ko\nsetup:\n  labels: {en: [a, b, c], ko: [가, 나, 끝]}")
                  .clip()
                  .caption(1)
                  .text,
              "1번 원반을 가에서 끝으로 옮깁니다");
    const Stage stage(
        "puzzle: hanoi\nsegments:\n- compare: [{solver: stack}, {title: Right, subtitle: Too}]");
    EXPECT_THAT(textsOf(stage.at(0)), ::testing::IsSupersetOf({"3 disks, stack", "Right", "Too"}));
}

TEST(Scene, TheClosingPictureKeepsTheNoteOfTheLastOrTheRefusedMove) {
    EXPECT_THAT(textsOf(Stage("puzzle: hanoi\nnotes: {7: Done}").after(7)), ::testing::Contains("Done"));
    const Stage refused(
        "puzzle: hanoi\nmoves: [A C, A C]\non_illegal: show\nnotes: {2: {text: Oops, say: Too large}}");
    EXPECT_THAT(textsOf(refused.after(1)), ::testing::Contains("Oops"));
    EXPECT_DOUBLE_EQ(refused.timeline.utterances().at(0).start, 2.5);
}

TEST(Scene, EachMistakeIsLocatedAndExplained) {
    const std::vector<std::array<std::string, 3>> cases{
        {"n: 3", ":1:1", "add a line `puzzle: hanoi`"},
        {"puzzle: hanio", ":1:9", "did you mean `hanoi`?"},
        {"puzzle: hanoi\nn: 65", ":2:4", "64"},
        {"puzzle: stones\nn: 51", ":2:4", "50"},
        {"puzzle: hanoi\nversion: 2", ":2:10", "version 1"},
        {"puzzle: hanoi\nsolver: pattern", ":2:9", "recursive, stack, binary"},
        {"puzzle: hanoi\nn: 25\nsolver: stack", ":2:4", "2^24"},
        {"puzzle: hanoi\nrange: 5..12", ":2:8", "within 1..7"},
        {"puzzle: hanoi\nnotes:\n  9: Late", ":3:3", "the last is move 7"},
        {"puzzle: hanoi\ntitle: Move {disk}", ":2:13", "has no `{disk}`"},
        {"puzzle: hanoi\nlanguage: ko\ntitle:\n  en: Hello", ":4:3", "add a line `ko:`"},
        {"puzzle: hanoi\nsetup:\n  lables: [a, b, c]", ":3:3", "did you mean `labels`?"},
        {"puzzle: hanoi\nmove: 0.5", ":2:1", "under `timing:`"},
        {"puzzle: hanoi\npegs: 4", ":2:1", "under `setup:`"},
        {"puzzle: hanoi\nnotes: {0: Early}", ":2:9", "1..7"},
        {"puzzle: hanoi\nsegments:\n  - play:\n    n: 4", ":4:5", "indent it further"},
        {"puzzle: hanoi\nsegments:\n  - compare:\n    - notes: {1: {say: a}}\n    - notes: {1: {say: b}}",
         ":5:24", "speak at once"},
        {"puzzle: hanoi\nsegments:\n  - card:\n      code: " + std::string(200, 'x'), ":4:13",
         "there is room for"},
        {"puzzle: hanoi\nsize: 641x360", ":2:7", "try 642x360"},
        {"puzzle: hanoi\nsize: 32x32", ":2:7", "64"},
        {"puzzle: hanoi\nfps: 121", ":2:6", "120"},
        {"puzzle: hanoi\noutputs: [{format: gif, fps: 60}]", ":2:30", "50"},
        {"puzzle: hanoi\noutputs: [{format: mp4, loop: once}]", ":2:25", "no key `loop`"},
        {"puzzle: hanoi\noutputs: [{format: mp4, transparent: true}]", ":2:38", "webm"},
        {"puzzle: hanoi\noutputs: [{format: gif, path: a.mp4}]", ":2:31", "end it with `.gif`"},
        {"puzzle: hanoi\noutputs: [{format: gif, path: a/../../b.gif}]", ":2:31",
         "only under the output folder"},
        {"puzzle: hanoi\noutputs: [{format: gif, path: /b.gif}]", ":2:31", "only under the output folder"},
        {"puzzle: hanoi\nname: ../up", ":2:7", "cannot be empty or hold a folder"},
        {"puzzle: hanoi\nname: .\noutputs: [{format: gif, path: '{name}./a.gif'}]", ":2:7", "`name`"},
        {"puzzle: hanoi\nsegments:\n  - chapter: One", ":3:5", "has no kind"},
        {"puzzle: hanoi\nsegments:\n  - play:\n    table:", ":4:5", "already a `play`"},
        {"puzzle: hanoi\nsegments:\n  - play:\n      size: 720p", ":4:7", "move it to the top level"},
        {"puzzle: hanoi\nsegments:\n  - play:\n      say: Hello", ":4:7", "indent it less"},
        {"puzzle: hanoi\nsegments:\n  - play:\n      theme: [dark, light]", ":4:14", "cannot be a list"},
        {"puzzle: hanoi\nsegments:\n  - board: {at: 8}", ":3:17", "7"},
        {"puzzle: hanoi\nsegments:\n  - card:\n      lines:\n        - Rule 1: be kind", ":5:11", "quotes"},
        {"puzzle: hanoi\nsegments:\n  - table: {columns: [jumps]}", ":3:23", "moves"},
        {"puzzle: hanoi\nsegments:\n  - play:\n    audio: nowhere.wav", ":4:12", "nowhere.wav"},
    };
    for (const auto& [yaml, place, words] : cases) {
        EXPECT_THAT(refusalOf(yaml), AllOf(HasSubstr("scene.yaml" + place), HasSubstr(words))) << yaml;
    }
}

TEST(Scene, AllMistakesComeAtOnce) {
    const std::string message = refusalOf(
        "puzzle: hanoi\nn: 0\nthem: dark\ntiming:\n  move: fast\nsetup:\n  pegs: 2\n"
        "caption: '{side}'\noutputs: [mp5]\nlanguage: fr\ntitle: '{x}'");
    for (const int line : {2, 3, 5, 7, 8, 9, 10, 11}) {
        EXPECT_THAT(message, HasSubstr("scene.yaml:" + std::to_string(line) + ":"));
    }
}

}  // namespace
}  // namespace reel::testing
