#include <fmt/format.h>
#include <fmt/ranges.h>

#include <atomic>
#include <future>
#include <set>

#include "cli/commands.h"
#include "cli/grade_report.h"
#include "cli/progress.h"
#include "cli/scenes.h"
#include "cli/voice.h"
#include "formats/formats.h"
#include "segments/kinds.h"
#include "settings/printed.h"
#include "support/failure.h"
#include "system/process.h"

namespace reel {
namespace {

namespace fs = std::filesystem;

/// A file to grade.
struct Answer {
    fs::path path;
    bool isNamed = false;  ///< By an argument, and so it may be a pipe.
    std::string bytes;     ///< Kept only if it is to be rendered.
};

/// By name, with those of its folders, but nothing hidden. A folder that cannot be opened stands for itself.
void addFolder(const fs::path& folder, std::vector<Answer>& answers) {
    std::error_code failure;
    std::set<fs::path> paths;
    for (fs::directory_iterator entry(folder, failure); entry != fs::directory_iterator();
         entry.increment(failure)) {
        if (!entry->path().filename().native().starts_with('.')) {
            paths.insert(entry->path());
        }
    }
    if (failure) {
        answers.push_back({folder});
    }
    for (const fs::path& path : paths) {
        fs::is_directory(fs::symlink_status(path, failure)) ? addFolder(path, answers)
                                                            : answers.push_back({path});
    }
}

std::vector<Answer> answersNamedBy(const std::vector<std::string>& arguments) {
    std::vector<Answer> answers;
    for (const std::string& argument : arguments) {
        std::error_code absent;
        fs::is_directory(argument, absent) ? addFolder(argument, answers)
                                           : answers.push_back({argument, true});
    }
    if (answers.empty()) {
        throw InputError(
            {}, arguments.empty() ? "`grade` needs a scene and some answers" : "those folders hold no answer",
            "name files or folders, as in `puzzlereel grade hanoi -n 3 answers/`");
    }
    return answers;
}

Assessment gradeOf(Answer& answer, const Grader& grader, bool renders) {
    std::string bytes;
    try {
        // A pipe that was merely found in a folder could keep the whole class waiting.
        if (!answer.isNamed && !fs::is_regular_file(answer.path)) {
            return grader.unreadable({"grade.no_file"});
        }
        bytes =
            answer.path == "-" ? readInput(mostTextBytes + 1) : readStream(answer.path, mostTextBytes + 1);
    } catch (const std::system_error&) {
        return grader.unreadable({"grade.no_file"});
    }
    Assessment grade = grader.grade(bytes);
    if (renders && grade.verdict != Assessment::Verdict::optimal &&
        grade.verdict != Assessment::Verdict::unreadable) {
        answer.bytes = std::move(bytes);
    }
    return grade;
}

std::vector<GradeRow> gradeAll(std::vector<Answer>& answers, const Grader& grader, int workers,
                               bool renders) {
    std::vector<GradeRow> rows(answers.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < answers.size(); index = next++) {
            throwIfStopped();
            rows[index] = {answers[index].path, gradeOf(answers[index], grader, renders)};
        }
    };
    std::vector<std::future<void>> helpers;
    while (std::ssize(helpers) + 1 < std::min<std::ptrdiff_t>(workers, std::ssize(answers))) {
        helpers.push_back(std::async(work));
    }
    work();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
    return rows;
}

/// The scene without what belongs to its own solution, or would give every answer one file.
Value settingsForAnswers(Value settings, const Puzzle& puzzle) {
    for (const char* key : {"name", "solver", "trace", "range", "notes", "depth", "step", "marks"}) {
        settings.erase(key);
    }
    settings.set("on_illegal", Value::scalar("show", {}));
    const std::vector<PanelKind> kinds = panelsOf(puzzle);
    for (Entry& entry : settings.entries) {
        if (entry.key == "panels" && !isOff(entry.value)) {
            entry.value = {
                .kind = Value::Kind::list, .place = entry.value.place, .items = readWords(entry.value)};
            std::erase_if(entry.value.items, [&](const Value& name) {
                return !kinds[readChoice(name, "a panel", namesOf(kinds))].solver.empty();
            });
        } else if (entry.key == "outputs") {
            for (Value& output :
                 entry.value.isList() ? std::span(entry.value.items) : std::span(&entry.value, 1)) {
                output.erase("path");
            }
        }
    }
    return settings;
}

/// Each file's stem; where several share one, with its folder's name before it, and then a number after it.
std::vector<std::string> namesFor(const std::vector<Answer>& answers) {
    std::map<fs::path, int> uses;
    for (const Answer& answer : answers) {
        ++uses[answer.path.stem()];
    }
    std::vector<std::string> names;
    std::set<std::string> taken;
    for (const Answer& answer : answers) {
        const std::string folder = answer.path.parent_path().filename();
        std::string stem = answer.path == "-" ? "stdin" : answer.path.stem().string();
        stem = uses[answer.path.stem()] > 1 && !folder.empty() && !folder.starts_with('.')
                   ? fmt::format("{}-{}", folder, stem)
                   : stem;
        std::string name = stem;
        for (int number = 2; !taken.insert(name).second; ++number) {
            name = fmt::format("{}-{}", stem, number);
        }
        names.push_back(name);
    }
    return names;
}

/// An answer that cannot be drawn does not stop the rest.
ExitStatus renderAnswers(const Arguments& arguments, const std::vector<Answer>& answers, Value settings,
                         const Value& formats, int workers) {
    Typesetter typesetter;
    const std::unique_ptr<Cache> cache = openCache(arguments);
    MediaStore media(*cache, voiceCommandOf(arguments));
    const Destination destination{arguments.outputFolder.value_or("output")};
    const std::vector<std::string> names = namesFor(answers);
    std::vector<Target> plan;
    bool anyFailed = false;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        if (answers[index].bytes.empty()) {
            continue;
        }
        settings.set("moves", decodePrinted(answers[index].path, answers[index].bytes));
        Findings findings;
        std::vector<Scene> scenes;
        scenes.emplace_back(segmentKinds(), allFormats(), settings, names[index], &formats,
                            findings.problems);
        std::vector<Target> own = makePlan(scenes, destination, media, typesetter, findings);
        for (const Target& target : own) {
            std::error_code absent;
            if (fs::exists(target.path, absent) && std::ranges::any_of(answers, [&](const Answer& answer) {
                    return fs::equivalent(answer.path, target.path, absent);
                })) {
                findings.problems.add({{},
                                       fmt::format("it would overwrite the answer {}", target.path.string()),
                                       "choose another folder with -d"});
            }
        }
        if (findings.problems.empty()) {
            std::ranges::move(own, std::back_inserter(plan));
        } else {
            anyFailed = true;
            Problem problem = findings.problems.all().front();
            problem.cause =
                fmt::format("{} is not rendered: {}", answers[index].path.string(), problem.cause);
            printMessage(describe(problem));
        }
    }
    // Standard output is for the rows alone.
    Arguments silent = arguments;
    silent.quiet = true;
    Progress progress(silent, plan);
    renderAll(plan, workers, *cache, typesetter, progress);
    if (!arguments.quiet && !progress.anyFailed()) {
        printMessage(fmt::format("{} {} in {}\n", plan.size(), plan.size() == 1 ? "file" : "files",
                                 destination.folder.string()));
    }
    return anyFailed || progress.anyFailed() ? ExitStatus::notWritten : ExitStatus::done;
}

}  // namespace

ExitStatus runGrade(const Arguments& arguments) {
    const auto form =
        static_cast<GradeForm>(readChoice(flagValue("--as", arguments.report), "--as", gradeFormNames()));
    const int workers = arguments.jobs
                            ? readInt(flagValue("-j", *arguments.jobs), "the number of jobs", 1, 1024)
                            : usableCores();
    const Value formats = flagValue("-f", fmt::format("{}", fmt::join(arguments.formats, ",")));
    const bool renders = !arguments.formats.empty();
    for (const Value& format : renders ? readWords(formats) : std::vector<Value>{}) {
        readChoice(format, "a format", namesOf(allFormats()));
    }
    if (arguments.outputFolder && (!renders || arguments.outputFolder->empty())) {
        throw InputError(flagPlace("-d", *arguments.outputFolder), "-d names the folder for what -f renders",
                         "give both, as in `-f gif -d clips`");
    }
    std::vector<Answer> answers = answersNamedBy(arguments.answers);
    Value settings;
    const Script script = loadOneScript(arguments, "grade", &settings);
    if (script.isLecture) {
        throw InputError(
            script.place, "a lecture has several puzzles to solve, and `grade` takes one",
            fmt::format("name the puzzle instead: `puzzlereel grade {} -n 3 ANSWER...`", script.puzzle));
    }
    const std::shared_ptr<const Game>& game = script.clip().game;
    if (!game->puzzle().hasRules()) {
        throw InputError(script.place, "`custom` has no rules to grade by",
                         "name a puzzle that `puzzlereel list` gives solvers for");
    }
    const Grader grader(game->puzzle(), {game, &game->rules()}, script.language);
    const std::vector<GradeRow> rows = gradeAll(answers, grader, workers, renders);
    printResult(gradeReport(rows, form));
    flushResults();
    if (!arguments.quiet) {
        printMessage(gradeSummary(rows));
    }
    return renders ? renderAnswers(arguments, answers, settingsForAnswers(settings, game->puzzle()), formats,
                                   workers)
                   : ExitStatus::done;
}

}  // namespace reel
