// What a run loads and opens, and that the cache still follows what is loaded late.
#include <gmock/gmock.h>

#include <sstream>

#include "program/program.h"

namespace reel::testing {
namespace {

using ::testing::AllOf;
using ::testing::AnyOf;
using ::testing::HasSubstr;
using ::testing::Not;

class Startup : public Program {
protected:
    void SetUp() override { folder.write("a.yaml", "puzzle: hanoi\nn: 1\nsize: 320x180\n"); }

    /// What the system's loader says of a run that succeeds, with `lib/` searched first.
    std::string loadedBy(const std::string& arguments) const {
        const Finished finished = shell("LD_LIBRARY_PATH=$PWD/lib LD_DEBUG=libs puzzlereel " + arguments);
        EXPECT_EQ(finished.status, 0) << arguments;
        return finished.err;
    }

    static std::filesystem::path fileOf(const std::string& library, const std::string& loaded) {
        constexpr std::string_view label = "calling init: ";
        std::istringstream lines(loaded);
        for (std::string line; std::getline(lines, line);) {
            if (line.find(label) != std::string::npos && line.find('/' + library) != std::string::npos) {
                return line.substr(line.find(label) + label.size());
            }
        }
        ADD_FAILURE() << library << " was not loaded";
        return {};
    }
};

TEST_F(Startup, ALibraryIsLoadedOnlyByARunThatUsesIt) {
    folder.write("answer.txt", "A C\n");
    for (const char* arguments :
         {"solve a.yaml", "check a.yaml -f gif", "grade a.yaml answer.txt", "still a.yaml --move 0 -o a.png",
          "render a.yaml -f gif,webp,html,pdf,srt"}) {
        const std::string loaded = loadedBy(arguments);
        EXPECT_THAT(loaded, HasSubstr("libc.")) << arguments;
        for (const char* library : {"libav", "libsw", "libx264", "librsvg", "libxml2", "libzip"}) {
            EXPECT_EQ(loaded.find(library), std::string::npos) << arguments << " loads " << library;
        }
    }
    EXPECT_THAT(loadedBy("render a.yaml -f mp4"),
                AllOf(HasSubstr("libavformat"), HasSubstr("libx264"), Not(HasSubstr("libavfilter"))));
    EXPECT_THAT(loadedBy("render a.yaml -f mp4"), Not(AnyOf(HasSubstr("libav"), HasSubstr("libx264"))));
}

TEST_F(Startup, TheCacheFollowsTheLibrariesThatAreLoadedLateAndThoseThatTheyBring) {
    for (const auto& [format, library] : {std::pair{"mp4", "libx264"}, {"webm", "libvpx"}}) {
        const std::string render = std::string("render a.yaml -f ") + format;
        const std::filesystem::path original = fileOf(library, loadedBy(render));
        // First another file comes before it in the search, and then that file changes.
        for (const char* added : {"", "upgraded"}) {
            ASSERT_THAT(loadedBy(render), Not(HasSubstr(library)));
            const std::filesystem::path copy =
                folder.write("lib" / original.filename(), contentsOf(original) + added);
            EXPECT_EQ(fileOf(library, loadedBy(render)), copy);
        }
    }
}

TEST_F(Startup, ALibraryThatCannotBeLoadedFailsOnlyWhatNeedsIt) {
    const std::filesystem::path name =
        fileOf("libavformat", loadedBy("render a.yaml -f mp4 -d old")).filename();
    folder.write("lib" / name, "damaged");
    const Finished finished = shell("LD_LIBRARY_PATH=$PWD/lib puzzlereel render a.yaml -f mp4,gif");
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr("needs the library " + name.string()));
    EXPECT_THAT(filesIn("output"), ::testing::ElementsAre("a-n1.gif"));
}

TEST_F(Startup, ARunThatIsAllCachedChoosesNoFontAndKeepsItsNotes) {
    const std::string render = "FC_DEBUG=1 puzzlereel render a.yaml -f mp4,gif,still";
    EXPECT_THAT(shell(render).out, HasSubstr("Pattern"));
    const std::string gif = read("output/a-n1.gif");
    EXPECT_THAT(shell(render).out, Not(HasSubstr("Pattern")));
    std::filesystem::remove(folder / "output/a-n1.gif");
    EXPECT_THAT(shell(render).out, HasSubstr("Pattern"));
    EXPECT_TRUE(read("output/a-n1.gif") == gif);

    folder.write("b.yaml", "puzzle: hanoi\nsize: 320x180\nsegments: [{table: {n: 1..40}}]\n");
    for (int time = 0; time < 2; ++time) {
        EXPECT_THAT(succeed("render b.yaml -f still").err, HasSubstr("the last page scrolls"));
    }
}

}  // namespace
}  // namespace reel::testing
