#include "timeline/cues.h"

#include <gmock/gmock.h>

#include <random>

#include "stage/stage.h"
#include "support/characters.h"
#include "words/unicode.h"

namespace reel::testing {
namespace {

int columnsOf(const std::string& line) {
    int columns = 0;
    for (const char32_t code : codePoints(line)) {
        columns += displayWidth(code);
    }
    return columns;
}

std::string withoutSpaces(std::string text) {
    std::erase_if(text, [](char unit) { return unit == ' ' || unit == '\n'; });
    return text;
}

TEST(CueLines, AnyTextGetsTwoShortLinesWithinItsOwnTime) {
    const std::array words{"disk ",      "a ",      "well-known, ", "so. ",    "圆盘", "移到右边，",
                           "ディスクを", "원반을 ", "수 ",          "2ⁿ − 1 ", "\n"};
    std::mt19937 random(7);
    for (int round = 0; round < 200; ++round) {
        std::string text = "Go ";
        for (auto count = random() % 60; count > 0; --count) {
            text += words.at(random() % words.size());
        }
        SCOPED_TRACE(text);
        std::string shown;
        double reached = 2;
        for (const Cue& cue : inTwoLines({{2, 9, text}})) {
            EXPECT_EQ(cue.start, reached);
            EXPECT_GT(cue.end, cue.start);
            reached = cue.end;
            shown += cue.text;
            EXPECT_LE(split(cue.text, '\n').size(), 2);
            for (const std::string& line : split(cue.text, '\n')) {
                EXPECT_LE(columnsOf(line), 45);
            }
        }
        EXPECT_EQ(reached, 9);
        EXPECT_EQ(withoutSpaces(shown), withoutSpaces(text));
    }
}

TEST(CueLines, BreakAtPunctuationAndKeepTheirOwnLines) {
    const auto textOf = [](const char* text) { return inTwoLines({{0, 1, text}}).at(0).text; };
    EXPECT_EQ(textOf("Move the small disks aside, and then the largest one is free to go"),
              "Move the small disks aside,\nand then the largest one is free to go");
    EXPECT_EQ(textOf("Move disk 1 from A to C\nThe smallest disk always starts"),
              "Move disk 1 from A to C\nThe smallest disk always starts");
}

TEST(CueLines, ASpeechWithoutSpacesIsDivided) {
    std::string say;
    for (int count = 0; count < 8; ++count) {
        say += "一次只能移动一个盘子。";
    }
    const std::vector<Cue> cues =
        Stage("puzzle: hanoi\nsegments:\n- board:\n  say: " + say).timeline.subtitles();
    ASSERT_EQ(cues.size(), 2);
    const std::string line = "一次只能移动一个盘子。一次只能移动一个盘子。";
    EXPECT_EQ(cues[1].text, line + "\n" + line);
    EXPECT_EQ(cues.front().start, 0);
    EXPECT_NEAR(cues.back().end, 0.8 + 88 / 9.0, 1e-6);
}

}  // namespace
}  // namespace reel::testing
