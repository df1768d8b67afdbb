#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <set>

#include "media_tools/decode.h"
#include "program/program.h"

namespace reel::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class Batch : public Program {
protected:
    void SetUp() override { folder.write("a.yaml", scene); }

    std::map<std::string, std::string> contentsIn(const std::string& name) const {
        std::map<std::string, std::string> contents;
        for (const std::string& file : filesIn(name)) {
            contents[file] = read((fs::path(name) / file).string());
        }
        return contents;
    }

    std::vector<std::string> statusesOf(const std::string& arguments) const {
        std::vector<std::string> statuses;
        for (const nlohmann::json& line : run(arguments + " --json").jsonLines()) {
            statuses.push_back(line["status"]);
        }
        return statuses;
    }

    std::set<fs::path> cacheEntries() const {
        return {fs::directory_iterator(cache / "puzzlereel"), fs::directory_iterator()};
    }

    const std::string scene =
        "puzzle: hanoi\nn: 2..4\nsize: 320x180\noutputs: [mp4, {format: gif, size: 320x180}]\n";
};

using Parallel = Batch;

TEST_F(Parallel, JobsAndTheCacheNeverChangeTheBytes) {
    const std::string all = "render a.yaml -n 2,4 -f mp4,gif,webm,frames,srt";
    succeed(all + " -j 1 --no-cache -d one");
    EXPECT_FALSE(fs::exists(cache / "puzzlereel"));
    succeed(all + " -j 5 -d cold");
    succeed(all + " -j 2 -d warm");
    EXPECT_GT(contentsIn("one").size(), 700);
    EXPECT_TRUE(contentsIn("cold") == contentsIn("one"));
    EXPECT_TRUE(contentsIn("warm") == contentsIn("one"));
}

TEST_F(Parallel, TwoRunsIntoOneFolderBothSucceed) {
    Running first = start("render a.yaml -f mp4,gif,frames -d shared");
    Running second = start("render a.yaml -f mp4,gif,frames -d shared");
    EXPECT_EQ(first.wait().status, 0);
    EXPECT_EQ(second.wait().status, 0);
    succeed("render a.yaml -f mp4,gif,frames -d alone --no-cache");
    EXPECT_TRUE(contentsIn("shared") == contentsIn("alone"));
}

TEST_F(Parallel, OneFailedOutputDoesNotStopTheRest) {
    folder.write("output/a-n3.mp4/in-the-way", "");
    const Finished finished = run("render a.yaml -j 3 --json");
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr("cannot write output/a-n3.mp4: a folder has that name"));
    EXPECT_EQ(finished.jsonLines().at(2)["error"], "a folder has that name");
    EXPECT_THAT(statusesOf("render a.yaml"),
                ElementsAre("unchanged", "unchanged", "failed", "unchanged", "unchanged", "unchanged"));
}

TEST_F(Batch, AFileThatWouldBeTheSameIsLeftAlone) {
    EXPECT_THAT(statusesOf("render a.yaml"), AllOf(::testing::SizeIs(6), Each("rendered")));
    const auto original = contentsIn("output");
    const fs::file_time_type written = fs::last_write_time(folder / "output/a-n4.mp4");
    for (const char* flags : {"", " --no-cache", " --set timing.move=700ms"}) {
        EXPECT_THAT(statusesOf(std::string("render a.yaml") + flags),
                    AllOf(::testing::SizeIs(6), Each("unchanged")))
            << flags;
    }
    EXPECT_EQ(fs::last_write_time(folder / "output/a-n4.mp4"), written);

    std::string tampered = read("output/a-n2.gif");
    tampered[tampered.size() / 2] ^= 1;
    folder.write("output/a-n2.gif", tampered);
    fs::remove(folder / "output/a-n3.mp4");
    EXPECT_THAT(statusesOf("render a.yaml"),
                ElementsAre("unchanged", "rendered", "rendered", "unchanged", "unchanged", "unchanged"));
    EXPECT_TRUE(contentsIn("output") == original);
    EXPECT_THAT(statusesOf("render a.yaml --set title=Other"), Each("rendered"));
}

TEST_F(Batch, ADamagedOrUnusableCacheChangesNothing) {
    succeed("render a.yaml -d first");
    for (const fs::path& entry : cacheEntries()) {
        std::string bytes = contentsOf(entry);
        bytes[bytes.size() * 2 / 3] ^= 1;
        cache.write(entry, bytes);
    }
    succeed("render a.yaml -d second");
    const Finished blocked = shell("XDG_CACHE_HOME=$PWD/a.yaml puzzlereel render a.yaml -d third");
    EXPECT_EQ(blocked.status, 0);
    EXPECT_THAT(blocked.err, HasSubstr("the cache could not be written"));
    EXPECT_TRUE(contentsIn("second") == contentsIn("first"));
    EXPECT_TRUE(contentsIn("third") == contentsIn("first"));
}

TEST_F(Batch, AnotherBuildOfALibraryIsNotGivenTheOldResults) {
    const std::string render = "LD_LIBRARY_PATH=$PWD puzzlereel render a.yaml -n 1 -f gif";
    ASSERT_EQ(shell(render).status, 0);
    const std::size_t entries = cacheEntries().size();
    ASSERT_EQ(
        shell("cp $(ldd $(command -v puzzlereel) | grep -o '/[^ ]*libpixman[^ ]*') . && " + render).status,
        0);
    EXPECT_EQ(cacheEntries().size(), 2 * entries);
}

TEST_F(Batch, TheCacheStaysWithinItsBound) {
    ASSERT_EQ(shell("PUZZLEREEL_CACHE_SIZE=100kB puzzlereel render a.yaml").status, 0);
    std::uintmax_t bytes = 0;
    for (const fs::path& entry : cacheEntries()) {
        bytes += fs::file_size(entry);
    }
    EXPECT_THAT(bytes, AllOf(::testing::Gt(0), ::testing::Le(100'000)));
}

TEST_F(Batch, AnEditToOneCardEncodesOnlyThatCardEvenIfTheRestShifts) {
    const auto lecture = [](const std::string& line) {
        return "puzzle: stones\nsize: 320x180\nsegments:\n- play: {n: 1}\n- card:\n    lines: " + line +
               "\n- play: {n: 2..3}\n- table:\n";
    };
    folder.write("b.yaml", lecture("Short"));
    const double before = succeed("render b.yaml --json").jsonLines().at(0)["duration"];
    const std::size_t entries = cacheEntries().size();
    folder.write("b.yaml", lecture("A line that takes a good deal longer to read"));
    EXPECT_GT(succeed("render b.yaml --json").jsonLines().at(0)["duration"], before);
    // The card's chunk, its morph into the next page, and the new file's receipt.
    EXPECT_EQ(cacheEntries().size(), entries + 3);
    succeed("render b.yaml --no-cache -d fresh");
    EXPECT_TRUE(contentsIn("output") == contentsIn("fresh"));
}

TEST_F(Batch, AStoppedBatchResumes) {
    Running first = start("render a.yaml -n 2,9,10 --set size=720p -f mp4");
    ASSERT_TRUE(
        eventually([&] { return fs::exists(folder / "output/a-n2.mp4") && filesIn("output").size() > 1; }));
    first.signal(SIGTERM);
    EXPECT_EQ(first.wait().status, 128 + SIGTERM);
    EXPECT_THAT(filesIn("output"), Not(::testing::Contains("a-n10.mp4")));
    EXPECT_THAT(statusesOf("render a.yaml -n 2,3 --set size=720p -f mp4"),
                ElementsAre("unchanged", "rendered"));
}

TEST_F(Batch, WatchRendersEachSaveAndSurvivesABrokenOne) {
    const auto save = [&](const std::string& text) {
        fs::rename(folder.write("a.new", text), folder / "a.yaml");
    };
    save("puzzle: hanoi\nn: 1\noutputs: srt");
    Running watching = start("render a.yaml --watch");
    ASSERT_TRUE(eventually([&] { return fs::exists(folder / "output/a-n1.srt"); }));
    save("puzzle: hanoi\nn: 1\noutputs: srtt");
    ASSERT_TRUE(eventually([&] { return watching.errSoFar().find("a.yaml:3:10") != std::string::npos; }));
    save("puzzle: hanoi\nn: 1\noutputs: srt\ncaption: Mended");
    EXPECT_TRUE(eventually([&] { return read("output/a-n1.srt").find("Mended") != std::string::npos; }));
    watching.signal(SIGINT);
    EXPECT_EQ(watching.wait().status, 130);
}

TEST_F(Batch, ShardsAreDisjointCompleteAndBalanced) {
    std::multiset<std::string> paths;
    std::vector<double> frames;
    for (int shard = 1; shard <= 3; ++shard) {
        frames.push_back(0);
        for (const nlohmann::json& line :
             succeed(fmt::format("check stones -n 1..9 --json --shard {}/3", shard)).jsonLines()) {
            paths.insert(line["path"]);
            frames.back() += line["frames"].get<double>();
        }
    }
    EXPECT_EQ(paths.size(), 9);
    EXPECT_EQ(std::set(paths.begin(), paths.end()).size(), 9);
    EXPECT_LT(std::ranges::max(frames) / std::ranges::min(frames), 1.2);
    EXPECT_EQ(succeed("render hanoi --shard 2/2").out, "");
}

TEST_F(Batch, TheDocumentedGnuParallelRecipeRendersTheWholeCatalogue) {
    const std::string manual = contentsOf(checkout() / "docs/batch.md");
    const std::size_t start = manual.find("\nparallel ") + 1;
    folder.write("course/a.yaml", scene);
    folder.write("course/b.yaml", "puzzle: stones\noutputs: srt");
    const std::string recipe = "HOME=$PWD; " + manual.substr(start, manual.find('\n', start) - start);
    folder.write("output/a-n4.mp4/in-the-way", "");
    EXPECT_EQ(shell(recipe).status, 1);
    fs::remove_all(folder / "output/a-n4.mp4");
    EXPECT_EQ(filesIn("output").size(), 6) << "one failure must not stop the rest";
    const Finished finished = shell(recipe);
    EXPECT_EQ(finished.status, 0) << finished.err;
    succeed("render course -d whole");
    EXPECT_EQ(filesIn("output").size(), 7);
    EXPECT_TRUE(contentsIn("output") == contentsIn("whole"));
}

TEST_F(Batch, OnlyATerminalGetsABarAndNoColorIsHonoured) {
    const std::string onTerminal = "TERM=xterm script -qec 'puzzlereel render a.yaml -f srt' /dev/null";
    EXPECT_THAT(shell("NO_COLOR= " + onTerminal).out,
                AllOf(HasSubstr("\x1b["), HasSubstr("of 3 files"), HasSubstr(" left")));
    EXPECT_THAT(shell("NO_COLOR=1 " + onTerminal).out, AllOf(Not(HasSubstr("\x1b")), HasSubstr("[###")));
    const Finished piped = succeed("render a.yaml -f vtt");
    EXPECT_EQ((piped.out + piped.err).find_first_of("\x1b\r"), std::string::npos);
    EXPECT_THAT(piped.err, HasSubstr("3 files, 3 rendered; "));
    const Finished quiet = succeed("render hanoi -n 10 -f srt --quiet");
    EXPECT_EQ(quiet.out + quiet.err, "");
}

TEST_F(Batch, AGifGivesUpWhatItMustAndSaysSo) {
    const auto gifWith = [&](const std::string& limit) {
        return run("render stones -n 2 -o a.gif --json --set 'outputs=[{format: gif, size: 640x360, " +
                   limit + "}]'");
    };
    const std::uint64_t whole = gifWith("max_size: 5MB").jsonLines().at(0)["bytes"];
    const Finished slower = gifWith(fmt::format("max_size: {}", whole * 3 / 4));
    EXPECT_THAT(slower.err, AllOf(HasSubstr("fps instead of 25"), Not(HasSubstr("640x360"))));
    EXPECT_LE(fs::file_size(folder / "a.gif"), whole * 3 / 4);
    EXPECT_THAT(gifWith(fmt::format("max_size: {}", whole / 4)).err, HasSubstr("instead of 640x360"));
    EXPECT_LE(fs::file_size(folder / "a.gif"), whole / 4);
    EXPECT_NEAR(decodeFrames(folder / "a.gif").seconds, 11, 0.01);

    EXPECT_THAT(gifWith("max_frames: 60").err, HasSubstr("to fit `max_frames`"));
    EXPECT_THAT(decodeFrames(folder / "a.gif").frames, AllOf(::testing::Gt(40), ::testing::Le(60)));
    const std::string good = read("a.gif");
    // Frames can be counted beforehand, but bytes only by writing them.
    for (const auto& [impossible, status] : {std::pair{"max_size: 2kB", 1}, {"max_frames: 3", 2}}) {
        const Finished finished = gifWith(impossible);
        EXPECT_EQ(finished.status, status);
        EXPECT_THAT(finished.err, HasSubstr("it cannot fit"));
    }
    EXPECT_EQ(read("a.gif"), good);
}

}  // namespace
}  // namespace reel::testing
