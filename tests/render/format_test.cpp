#include <gmock/gmock.h>

#include "formats/formats.h"
#include "render/scheduler.h"
#include "segments/kinds.h"
#include "settings/document.h"
#include "support/scratch_folder.h"

namespace reel::testing {
namespace {

using ::testing::ElementsAre;

/// Keeps how each target came out.
struct Statuses : Listener {
    void advanced(double /*cost*/) override {}
    void finished(const Target& /*target*/, const Result& result) override { all.push_back(result.status); }

    std::vector<Result::Status> all;
};

TEST(Format, NeedsOnlyItsRowToBeReadPlannedWrittenAndLinkedTo) {
    Formats formats = allFormats();
    formats.push_back({.name = "width",
                       .ending = ".width",
                       .extensions = {".width"},
                       .options = {"size"},
                       .writer = documentWriter([](const Target& target, Cache&, Typesetter&) {
                           return Document{std::to_string(target.output.size.width)};
                       })});
    Findings findings;
    const auto source = decodeSource("a.yaml", "puzzle: hanoi\noutputs: [{format: width, size: 99x77}, md]");
    const std::vector<Scene> scenes{Scene(segmentKinds(), formats, parseDocument(source, findings.problems),
                                          "a", nullptr, findings.problems)};
    const ScratchFolder folder;
    Cache cache;
    MediaStore media(cache);
    Typesetter typesetter;
    const std::vector<Target> plan = makePlan(scenes, {folder.path()}, media, typesetter, findings);
    findings.problems.throwIfAny();
    Statuses statuses;
    renderAll(plan, 1, cache, typesetter, statuses);

    EXPECT_THAT(statuses.all, ElementsAre(Result::Status::rendered, Result::Status::rendered));
    EXPECT_EQ(contentsOf(folder / "a-n3.width"), "99");
    EXPECT_THAT(contentsOf(folder / "a-n3.md"), ::testing::HasSubstr("(a-n3.width)"));
}

}  // namespace
}  // namespace reel::testing
