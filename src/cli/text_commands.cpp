#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.h"
#include "cli/scenes.h"
#include "formats/formats.h"
#include "publish/listing.h"
#include "puzzles/custom/custom.h"
#include "support/failure.h"

namespace reel {
namespace {

void printHeading(std::string_view heading, std::string_view indent) {
    printResult(fmt::format("{}{}\n", indent, heading));
}

void printTopic(std::string_view name, std::string_view help, std::string_view indent) {
    printResult(fmt::format("{}  {:<12} {}\n", indent, name, help));
}

/// Its help, with its choices or its range.
std::string helpOf(const Parameter& parameter) {
    if (parameter.type == Parameter::Type::choice) {
        return fmt::format("{}: {}", parameter.help, fmt::join(parameter.choices, ", "));
    }
    return parameter.type == Parameter::Type::number
               ? fmt::format("{}..{}; {}", parameter.least, parameter.most, parameter.help)
               : parameter.help;
}

/// A choice is written with its default. The rest stand in comments, since they need not agree with each
/// other.
std::string starterSetup(const Puzzle& puzzle) {
    const auto isChoice = [](const Parameter& parameter) {
        return parameter.type == Parameter::Type::choice;
    };
    const bool anyChoice = std::ranges::any_of(puzzle.parameters, isChoice);
    std::string text = fmt::format("# caption: \"{{step}}: {{{}}}\"\n", fmt::join(puzzle.fields, "} {"));
    if (!puzzle.parameters.empty()) {
        text += anyChoice ? "setup:\n" : "# setup:\n";
    }
    for (const Parameter& parameter : puzzle.parameters) {
        const char* lead = isChoice(parameter) ? "  " : (anyChoice ? "  # " : "#   ");
        text +=
            fmt::format("{:<20} # {}\n", lead + parameter.name + ": " + parameter.example, helpOf(parameter));
    }
    return text;
}

std::string starterSize(const Puzzle& puzzle) {
    const int most = std::min(10, puzzle.largestN);
    return puzzle.usuallyHasN() ? fmt::format("n: {:<17} # or {}..{}, or [2, 3, {}]: a clip for each\n",
                                              puzzle.usualN, puzzle.smallestN, most, std::min(5, most))
                                : "";
}

/// Where the moves come from.
std::string starterSource(const Puzzle& puzzle) {
    if (!puzzle.hasRules()) {
        return "trace: run.jsonl     # from: puzzlereel-trace --state NAME program.py > run.jsonl";
    }
    return fmt::format(
        "{}solver: {:<12} # {}\n# trace: run.jsonl   # in its place, from: puzzlereel-trace program.py > "
        "run.jsonl",
        starterSize(puzzle), puzzle.defaultSolver(), fmt::join(namesOf(puzzle.solvers), " | "));
}

void listPuzzle(const Puzzle& puzzle) {
    constexpr std::string_view indent = "    ";
    printResult(fmt::format(
        "  {}  {}{}\n", puzzle.name, puzzle.help,
        puzzle.largestN > 0 ? fmt::format(" (n = {}..{})", puzzle.smallestN, puzzle.largestN) : ""));
    if (puzzle.hasRules()) {
        printHeading("solvers", indent);
    }
    for (const SolverKind& solver : puzzle.solvers) {
        printTopic(solver.name, solver.help, indent);
    }
    printHeading("panels", indent);
    for (const PanelKind& panel : panelsOf(puzzle)) {
        const bool needsOne = !panel.solver.empty() && panel.solver != PanelKind::anySolver;
        const std::string need = panel.solver == PanelKind::onlyTrace ? "a trace" : "solver: " + panel.solver;
        printTopic(panel.name, panel.help + (needsOne ? "; needs " + need : ""), indent);
    }
    if (!puzzle.targets.empty()) {
        printHeading("marks", indent);
        printTopic("targets", fmt::format("{}", fmt::join(puzzle.targets, ", ")), indent);
    }
    if (!puzzle.parameters.empty()) {
        printHeading("setup", indent);
    }
    for (const Parameter& parameter : puzzle.parameters) {
        const bool showsForm =
            parameter.type == Parameter::Type::numbers || parameter.type == Parameter::Type::numberLists;
        printTopic(parameter.name, helpOf(parameter) + (showsForm ? ", as in " + parameter.example : ""),
                   indent);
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
    const std::vector<std::string> names = namesOf(nameablePuzzles());
    if (arguments.scenes.size() != 1) {
        throw InputError({}, "`init` takes one puzzle's name",
                         fmt::format("use one of: {}", fmt::join(names, ", ")));
    }
    const Puzzle& puzzle =
        nameablePuzzles()[readChoice(flagValue("init", arguments.scenes.front()), "the puzzle", names)];
    printResult(fmt::format(R"(# {help}.
# Save this as {name}.yaml, then run: puzzlereel render {name}.yaml
version: 1
puzzle: {name}
{source}
language: en         # {languages}
theme: light         # {themes}
panels: []           # up to two of: {panels}
markup: true         # $maths$, **strong** and `code` in your own texts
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
                            fmt::arg("source", starterSource(puzzle)),
                            fmt::arg("languages", fmt::join(codesOf(Language::shipped()), " | ")),
                            fmt::arg("themes", fmt::join(themeNames(), " | ")),
                            fmt::arg("panels", fmt::join(namesOf(panelsOf(puzzle)), ", ")),
                            fmt::arg("starter", starterSetup(puzzle))));
}

void runList() {
    printResult("puzzles\n");
    for (const Puzzle& puzzle : nameablePuzzles()) {
        listPuzzle(puzzle);
    }
    printResult(fmt::format("themes\n  {}\nlanguages\n  {}\n", fmt::join(themeNames(), ", "),
                            fmt::join(codesOf(Language::shipped()), ", ")));
    printHeading("formats", "");
    for (const Format& format : allFormats()) {
        printTopic(format.name, format.help, "");
    }
}

void runPhrases(const Arguments& arguments) {
    const std::vector<Language>& languages = Language::shipped();
    const Value code = flagValue("phrases", arguments.language);
    printResult(languages[readChoice(code, "the language", codesOf(languages))].file());
}

}  // namespace reel
