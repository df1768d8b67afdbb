#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.h"
#include "cli/scenes.h"
#include "formats/formats.h"
#include "publish/listing.h"
#include "support/failure.h"

namespace reel {
namespace {

void printTopics(std::string_view heading, const std::vector<Topic>& topics, std::string_view indent) {
    printResult(fmt::format("{}{}\n", indent, heading));
    for (const Topic& topic : topics) {
        printResult(fmt::format("{}  {:<12} {}\n", indent, topic.name, topic.help));
    }
}

}  // namespace

void runSolve(const Arguments& arguments) {
    const auto listing =
        static_cast<Listing>(readChoice(flagValue("--as", arguments.listing), "--as", listingNames()));
    const Script script = loadOneScript(arguments, "solve");
    if (script.isLecture) {
        throw InputError(
            script.place, "a lecture stands for several clips, and `solve` takes one",
            fmt::format("name the puzzle instead, and pick one with -n: `puzzlereel solve {} -n 3`",
                        script.puzzle));
    }
    const Clip& clip = script.clip();
    writeListing(clip, listing, [](std::string_view text) {
        throwIfStopped();
        printResult(text);
        if (std::ferror(stdout) != 0) {
            finishResults();
        }
    });
    if (clip.hasVerdict() && !arguments.quiet) {
        flushResults();
        printMessage(clip.closing() + "\n");
    }
}

void runInit(const Arguments& arguments) {
    const std::vector<std::string> names = namesOf(allPuzzles());
    if (arguments.scenes.size() != 1) {
        throw InputError({}, "`init` takes one puzzle's name",
                         fmt::format("use one of: {}", fmt::join(names, ", ")));
    }
    const Puzzle& puzzle =
        allPuzzles()[readChoice(flagValue("init", arguments.scenes.front()), "the puzzle", names)];
    printResult(fmt::format(R"(# {help}.
# Save this as {name}.yaml, then run: puzzlereel render {name}.yaml
version: 1
puzzle: {name}
n: 3                 # or 1..10, or [2, 3, 5]: a clip for each
solver: {solver:<12} # {solvers}
language: en         # {languages}
theme: light         # {themes}
panels: []           # up to two of: {panels}
# title: My own title
{starter}timing:
  move: 0.7          # seconds for a move
  pause: 0.3         # rest after each move
  hold: 1.5          # rest before the first move and after the last
  max_duration: 90   # a longer clip is sped up to fit; or none
outputs:
  - mp4
  - format: gif
    size: 640x360
)",
                            fmt::arg("help", puzzle.help), fmt::arg("name", puzzle.name),
                            fmt::arg("solver", puzzle.solvers.front().name),
                            fmt::arg("solvers", fmt::join(namesOf(puzzle.solvers), " | ")),
                            fmt::arg("languages", fmt::join(languageCodes(), " | ")),
                            fmt::arg("themes", fmt::join(themeNames(), " | ")),
                            fmt::arg("panels", fmt::join(namesOf(puzzle.panels), ", ")),
                            fmt::arg("starter", puzzle.starter)));
}

void runList() {
    printResult("puzzles\n");
    for (const Puzzle& puzzle : allPuzzles()) {
        printResult(fmt::format("  {}  {} (n = 1..{})\n", puzzle.name, puzzle.help, puzzle.largestN));
        printTopics("solvers", puzzle.solvers, "    ");
        printTopics("panels", puzzle.panels, "    ");
        std::vector<Topic> keys;
        keys.reserve(puzzle.setupKeys.size());
        for (const SetupKey& key : puzzle.setupKeys) {
            keys.push_back({key.name, key.choices.empty()
                                          ? key.help
                                          : fmt::format("{}: {}", key.help, fmt::join(key.choices, ", "))});
        }
        printTopics("setup", keys, "    ");
    }
    printResult(fmt::format("themes\n  {}\nlanguages\n  {}\n", fmt::join(themeNames(), ", "),
                            fmt::join(languageCodes(), ", ")));
    std::vector<Topic> formats;
    for (const Format& format : allFormats()) {
        formats.push_back({format.name, format.help});
    }
    printTopics("formats", formats, "");
}

}  // namespace reel
