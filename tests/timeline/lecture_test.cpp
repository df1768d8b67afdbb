#include <gmock/gmock.h>

#include <cmath>

#include "stage/stage.h"
#include "timeline/cues.h"

namespace reel::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Not;

std::vector<double> lengthsOf(const Stage& stage) {
    std::vector<double> lengths;
    for (const Timeline::TimedSegment& segment : stage.timeline.segments()) {
        lengths.push_back(segment.duration);
    }
    return lengths;
}

void expectInOrder(const std::vector<Cue>& cues) {
    double end = 0;
    for (const Cue& cue : cues) {
        ASSERT_GE(cue.start, end - 1e-6) << cue.text;
        ASSERT_GT(cue.end, cue.start) << cue.text;
        end = cue.end;
    }
}

TEST(Lecture, SegmentsEndOnWholeSeconds) {
    const Stage stage(R"(
puzzle: hanoi
timing: {pause: 0.4}
segments:
  - card: {title: One}
    duration: 6.2
  - play: {n: 1..2}
  - play: {n: 1}
    duration: 20
  - compare: [{n: 2}, {n: 3}]
)");
    EXPECT_THAT(lengthsOf(stage), ElementsAre(7, 11, 20, 11));
}

TEST(Lecture, LinesAppearInTurnAndWaitForTheirSound) {
    const Stage stage(R"(
puzzle: stones
voice: espeak
segments:
  - card:
      title: Rules
      lines:
        - text: First
          say: Spoken first
        - Second
    say: Before them all
)",
                      {1920, 1080}, 7);
    const std::vector<Utterance> spoken = stage.timeline.utterances();
    ASSERT_EQ(spoken.size(), 2);
    EXPECT_EQ(spoken[0].start, 0);
    EXPECT_GE(spoken[1].start, 7);
    EXPECT_THAT(textsOf(stage.at(spoken[1].start - 0.1)), Not(Contains("First")));
    EXPECT_THAT(textsOf(stage.at(spoken[1].start + 7)),
                ::testing::AllOf(Contains("First"), Not(Contains("Second"))));
    EXPECT_THAT(textsOf(stage.at(spoken[1].start + 8)), Contains("Second"));
}

TEST(Lecture, ASegmentsPicturesDoNotDependOnWhenItStarts) {
    const auto withFirstOf = [](const std::string& seconds) {
        return "puzzle: stones\nsegments:\n  - card: {title: A}\n    duration: " + seconds +
               "\n  - play: {n: 2}\n  - table: {n: 1..3}";
    };
    const Stage early(withFirstOf("2"));
    const Stage late(withFirstOf("19"));
    for (const FrameRate rate : {FrameRate{30, 1}, FrameRate{30000, 1001}}) {
        for (std::int64_t frame = 0; frame < 320; ++frame) {
            ASSERT_EQ(early.timeline.atFrame(rate.framesIn(2) + frame, rate),
                      late.timeline.atFrame(rate.framesIn(19) + frame, rate));
        }
    }
}

TEST(Lecture, OnlyTheJoinsFade) {
    const Stage stage(
        "puzzle: hanoi\ntransition: fade\nsegments:\n  - card: {title: A}\n    duration: 2\n  - card: "
        "{title: B}\n    "
        "duration: 2");
    for (const double solid : {0.0, 1.7, 2.3, 4.0}) {
        EXPECT_EQ(stage.timeline.at(solid).opacity, 1) << solid;
    }
    EXPECT_LT(stage.timeline.at(1.95).opacity, 0.5);
    EXPECT_LT(stage.timeline.at(2.05).opacity, 0.5);
}

TEST(Lecture, InAComparisonTheShorterSideRests) {
    const Stage stage("puzzle: hanoi\nsegments:\n  - compare: [{n: 2}, {n: 3}]");
    EXPECT_THAT(textsOf(stage.at(1.6)),
                ::testing::IsSupersetOf({"Move disk 1 from A to B", "Move disk 1 from A to C"}));
    EXPECT_THAT(textsOf(stage.at(4.6)),
                ::testing::IsSupersetOf({"Solved in 3 moves", "Move disk 3 from A to C"}));
}

TEST(Subtitles, UncappedEveryMoveHasItsCue) {
    const std::vector<Cue> cues =
        Stage("puzzle: hanoi\nn: 10\ntiming: {max_duration: none}").timeline.subtitles();
    ASSERT_EQ(cues.size(), 1023);
    EXPECT_NEAR(cues.back().start, 1.5 + 1022, 1e-6);
    EXPECT_EQ(cues[511].text, "Move disk 10 from A to C");
    expectInOrder(cues);
}

TEST(Subtitles, AFastStretchHasOneCueForEachGoal) {
    const std::vector<Cue> cues = Stage("puzzle: hanoi\nn: 12").timeline.subtitles();
    expectInOrder(cues);
    int goals = 0;
    for (const Cue& cue : cues) {
        if (cue.text.starts_with("Moving")) {
            ++goals;
            EXPECT_GT(cue.end - cue.start, 1.5) << cue.text;
        }
    }
    EXPECT_GT(goals, 5);
}

TEST(Subtitles, SayHowTheAuthorsOwnMovesWentWrong) {
    const Stage stage("puzzle: hanoi\nmoves: [A C, A C]\non_illegal: show");
    EXPECT_THAT(stage.timeline.subtitles().back().text, ::testing::StartsWith("Move 2 is not allowed"));
    EXPECT_EQ(Stage("puzzle: hanoi\nn: 1\nmoves: [A C]").timeline.subtitles().size(), 1);
}

TEST(Subtitles, SpeechWinsOverCaptions) {
    const Stage stage("puzzle: hanoi\nvoice: espeak\nsegments:\n  - play: {n: 3}\n    say: Watch closely",
                      {1920, 1080}, 4.8);
    const std::vector<Cue> cues = stage.timeline.subtitles();
    expectInOrder(cues);
    ASSERT_EQ(cues.size(), 5);
    EXPECT_EQ(cues[0].text, "Watch closely");
    EXPECT_NEAR(cues[1].start, 4.8, 1e-6);
    EXPECT_EQ(cues[1].text, "Move disk 3 from A to C");
}

TEST(Subtitles, ALongSpeechIsCutWithNoWordLost) {
    std::string text = "A short one. Then one that runs on";
    for (int word = 0; word < 40; ++word) {
        text += " and on";
    }
    const std::vector<Cue> cues = splitSpeech({10, 30, text});
    expectInOrder(cues);
    std::string joined;
    for (const Cue& cue : cues) {
        EXPECT_LE(cue.text.size(), 115);
        joined += (joined.empty() ? "" : " ") + cue.text;
    }
    EXPECT_EQ(joined, text);
    EXPECT_DOUBLE_EQ(cues.front().start, 10);
    EXPECT_DOUBLE_EQ(cues.back().end, 30);
}

TEST(Chapters, TheFirstStartsAtZero) {
    const Stage stage(
        "puzzle: hanoi\nsegments:\n  - card: {title: Intro}\n    duration: 3\n  - play: {n: 3}\n    chapter: "
        "Play");
    const std::vector<Cue> chapters = stage.timeline.chapters();
    ASSERT_EQ(chapters.size(), 2);
    EXPECT_THAT(chapters[0], ::testing::FieldsAre(0, 3, "Intro"));
    EXPECT_THAT(chapters[1], ::testing::FieldsAre(3, 13, "Play"));
}

}  // namespace
}  // namespace reel::testing
