// Shapes that a teacher gives, and the doubts that keep an answer from a verdict without one.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "notation/grader.h"
#include "scratch/scratch_folder.h"
#include "stage/solutions.h"

namespace reel::testing {
namespace {

using ::testing::HasSubstr;

/// An answer, its verdict, and a part of the reason.
struct Graded {
    std::string scene;
    std::string like;
    std::string text;
    std::string verdict;
    std::string reason;
};

void expectGrades(const std::vector<Graded>& cases) {
    for (const Graded& own : cases) {
        const std::shared_ptr<const Game> game = clipOf("puzzle: " + own.scene).game;
        const Grader grader(game->puzzle(), {game, &game->rules()}, Language(),
                            own.like.empty() ? std::nullopt : std::optional(Value::scalar(own.like, {})));
        const Assessment grade = grader.grade(own.text);
        EXPECT_EQ(grade.verdictName(), own.verdict) << own.text << "\n" << grade.reason;
        EXPECT_THAT(grade.reason, HasSubstr(own.reason)) << own.text;
    }
}

const std::string two = "hanoi\nn: 2";

TEST(LineShapes, SayWhatEachPartOfALineIs) {
    expectGrades({
        {two, "{to} {from}", "Disks: 2\nB A\nC A\nC B\nTotal: 3", "optimal", ""},
        {two, "move {disk}:{from}>{to}", "Move 1: A > B\nMove 1: A > C\nMove 1: B > C", "illegal", "Move 2"},
        {two, "{_} {from} {to}", "9 2 1 2\n8 1 1 3\n7 2 2 3", "optimal", ""},
        {two, "({to}, {from}, {_})", "[(B, A, x), (C, A, y 1), (C, B, z)]", "optimal", ""},
        {two, R"({"a": "{to}", "b": "{from}"})", R"([{"a": "B", "b": "A"}, {"a": "C", "b": "A"}])",
         "unfinished", "after move 2"},
        {two, "disk {disk} to {to}", "disk 1 to B\ndisk 2 to C\ndisk 1 to C", "optimal", ""},
        {two, "disk {disk} to {to}", "disk 2 to C", "illegal", "disk 2 is not the top disk of A"},
        {two, "call {_} {or} {from} {to}", "call A C\nA B\ncall A B\nA C\nB C", "optimal", ""},
        {"stones\nn: 1", "frog {from}", "frog 0\nfrog 2\nfrog 1", "optimal", ""},
        {"jugs", "{kind} {from} into {to} {or} {kind} {to} {or} state {_}",
         "Fill B\nstate 0 5\nPour B into A", "unfinished", "A 3, B 2"},
        {"tiles", "{tile}", "8\n7", "illegal", "tile 8 is not next to the gap"},
    });
}

TEST(Doubts, DeeplyNestedJsonIsUnreadableAndNoCrash) {
    constexpr std::size_t depth = 200'000;
    expectGrades(
        {{two, "", R"({"from":)" + std::string(depth, '[') + std::string(depth, ']') + R"(,"to":"C"})",
          "unreadable", ""}});
}

TEST(LineShapes, HideNoLineThatDoesNotFit) {
    const std::string like = "Move {from} > {to}";
    expectGrades({
        {two, like, "A B\nA C\nB C", "unreadable", "No line has the shape"},
        {two, like, "Move A > B\nMove A to C\nMove B > C", "unreadable",
         "`Move A to C` does not have the shape"},
        {two, like, "Move A > B\nMove A > C\nMove B > C\nMove C > D", "unreadable", "`Move C > D`"},
        {two, like, "Move A > B\nMove A > C\nMove B > C\nLastly shift it from C to A", "unreadable",
         "could be a move"},
    });
}

TEST(LineShapes, AScenesFileMayHaveOne) {
    const ScratchFolder folder;
    const auto scene = [&](const std::string& like) {
        return fmt::format("puzzle: {}\nmoves: {{file: '{}', like: {}}}", two,
                           folder.write("a.txt", "B A\nC A\nC B").string(), like);
    };
    EXPECT_EQ(movesOf(clipOf(scene("'{to} {from}'"))), "A>B A>C B>C");
    for (const auto& [like, cause] :
         std::vector<std::pair<std::string, std::string>>{{"'{to} {form}'", "has no `{form}`"},
                                                          {"'{to} {to}'", "`{to}` is there twice"},
                                                          {"'{_} {to}'", "too few fields"},
                                                          {"''", "too few fields"},
                                                          {"'{to} {from} {or}'", "too few fields"},
                                                          {"[a]", "a text in quotes"},
                                                          {"'{to}-{from}'", "no line has the shape"}}) {
        EXPECT_THAT(refusalOf(scene(like)), HasSubstr(cause)) << like;
    }
}

TEST(Doubts, WhatSolvePrintsRaisesNone) {
    for (const Puzzle& puzzle : allPuzzles()) {
        for (const char* language : {"en", "ko"}) {
            const Clip clip = clipOf(fmt::format("puzzle: {}\nlanguage: {}", puzzle.name, language));
            const Grader grader(puzzle, {clip.game, &clip.game->rules()}, Language());
            for (const Listing listing : {Listing::text, Listing::jsonl, Listing::trace, Listing::markdown}) {
                const Assessment grade = grader.grade(listingOf(clip, listing));
                EXPECT_LE(grade.verdict, Assessment::Verdict::solved)
                    << listingOf(clip, listing) << grade.reason;
            }
        }
    }
}

TEST(Doubts, WhatIsNotAccountedForGivesNoVerdict) {
    expectGrades({
        {"hanoi", "", "1 : 1 -> 3\n2 : 1 -> 2\n3 : 3 -> 2\n3 : 1 -> 3\n1 : 2 -> 1\n2 : 2 -> 3\n1 : 1 -> 3",
         "unreadable", "--like '{disk} : {from} -> {to}'"},
        {two, "", "Move disk 1 from A to B\nMove disk two from A to C\nMove disk 1 from B to C", "unreadable",
         "what `two` stands for"},
        {two, "", "Move disk -1 from A to B\nMove disk 2.5 from A to C\nMove disk 1 from B to C",
         "unreadable", "what `2.5` stands for"},
        {two, "", "Disk 1\nA -> B\nDisk 1\nA -> C\nDisk 1\nB -> C", "unreadable", "what `1` stands for"},
        {two, "", "A B [2] [] [1]\nA C [] [2] [1]\nB C [] [2, 1] []", "unreadable",
         "positions that are printed"},
        {two, "",
         "step\tA\tB\tC\tfrom\tto\n1\t[2]\t[1]\t[]\tA\tB\n2\t[]\t[2]\t[1]\tA\tC\n3\t[]\t[]\t[2,1]\tB\tC",
         "unreadable", "positions that are printed"},
        {"river", "", "cabbage goat wolf ~~~\ncabbage wolf ~~~ goat", "unreadable", "a position"},
    });
}

TEST(Doubts, ARightAnswerThatIsMisreadIsNotMarkedDown) {
    expectGrades({
        {two, "", "A -> B\nA -> C\nFinal move B to C", "unreadable", "could be a move, or a remark"},
        {two, "", "[2, 1] [] []\n[2] [1] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]", "unreadable", "repeats"},
        {two, "", "Von A nach C\nVon A nach C", "unreadable", "--like 'Von {from} nach {to}'"},
        {two, "Von {from} nach {to}", "Von A nach C\nVon A nach C", "illegal", "on the smaller disk 1"},
        {"queens", "", "4\n2\n4\n1\n3", "unreadable", "count the moves"},
        {"tiles", "", "4 up 7, 8 left", "unreadable", "one move with more to it"},
        {"jugs", "", "Solution: fill B\npour B->A", "unreadable", "or a remark"},
        {two, "", "B A\nC A\nC B", "illegal", "B has no disk"},
    });
}

}  // namespace
}  // namespace reel::testing
