#include "render/plan.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

#include "render/guard.h"
#include "render/job.h"
#include "render/notices.h"

namespace reel {
namespace {

namespace fs = std::filesystem;

void checkChosenFile(const Destination::File& file, const Formats& formats, const Format& format,
                     Findings& findings) {
    if (format.isFolder) {
        return;
    }
    std::error_code absent;
    if (!file.path.has_filename() || fs::is_directory(file.path, absent)) {
        findings.problems.add({file.place, "-o names a file, and this is a folder", "name a folder with -d"});
    }
    if (formatOfFile(formats, file.path) != nullptr && !format.fits(file.path) && !format.needsExtension()) {
        findings.notices.add(
            {file.place, fmt::format("whatever its name says, this will be in the format {}", format.name),
             "leave out -f to let the extension choose"});
    }
}

void addTargets(const std::shared_ptr<const Production>& production, const Scene& scene,
                const Destination& destination, const Cache& cache, Typesetter& typesetter,
                std::vector<Target>& targets, Findings& findings) {
    for (const Output& output : production->script().outputs) {
        Target target{production, output, destination.folder / output.path, destination, &scene.inputs()};
        if (const std::optional<Destination::File>& file = destination.file) {
            checkChosenFile(*file, scene.formats(), *output.format, findings);
            target.path = file->path.has_filename() ? file->path : file->path.parent_path();
        }
        findings.problems.attempt([&] {
            prepareUnlessKnown(target, cache, typesetter, findings.notices);
            targets.push_back(std::move(target));
        });
    }
}

std::vector<Target> planScene(const Scene& scene, const Destination& destination, MediaStore& media,
                              Typesetter& typesetter, Findings& findings) {
    Problems& problems = findings.problems;
    std::vector<Target> targets;
    Problems own;
    scene.noteIdleKeys(findings.notices);
    std::vector<Script> scripts = scene.scripts(own, findings.notices);
    if (!problems.attempt([&] { own.throwIfAny(); })) {
        return targets;
    }
    for (Script& script : scripts) {
        problems.attempt([&] {
            const auto production = std::make_shared<const Production>(std::move(script), media);
            addNotices(*production, findings.notices);
            addTargets(production, scene, destination, media.cache(), typesetter, targets, findings);
        });
    }
    const auto siblings = std::make_shared<const std::vector<Target>>(targets);
    // Every script lists the scene's gallery, but it is written once.
    std::erase_if(targets, [&](const Target& target) {
        return target.output.format->forWholeScene && target.production != siblings->front().production;
    });
    for (Target& target : targets) {
        target.siblings = siblings;
    }
    return targets;
}

std::string cureForClash(const Target& one, const Target& other) {
    const Script& first = one.production->script();
    const Script& second = other.production->script();
    if (first.place.source != second.place.source) {
        return "give each scene its own `name`";
    }
    if (first.name != second.name) {
        return "add `{name}` to the `path`";
    }
    std::vector<std::string> fields;
    for (const auto& [field, differs] : {std::pair{"{n}", first.n != second.n},
                                         {"{solver}", first.solver != second.solver},
                                         {"{language}", first.language != second.language},
                                         {"{theme}", first.theme != second.theme}}) {
        if (differs) {
            fields.emplace_back(field);
        }
    }
    if (!fields.empty() && other.output.pathTemplate) {
        return fmt::format("add `{}` to the `path`", fmt::join(fields, "` and `"));
    }
    return one.production == other.production ? "give each output its own `path`"
                                              : "list each value, and each theme's `base`, only once";
}

std::string inWords(std::size_t count) {
    constexpr std::array words{"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    return count - 2 < words.size() ? words.at(count - 2) : std::to_string(count);
}

void refuseClashes(const std::vector<Target>& targets, Problems& problems) {
    std::map<fs::path, std::vector<const Target*>> byPath;
    for (const Target& target : targets) {
        const fs::path real = resolvedPath(target.path);
        byPath[real.empty() ? target.path : real].push_back(&target);
    }
    for (const auto& [path, sharers] : byPath) {
        const Target& last = *sharers.back();
        if (sharers.size() > 1) {
            problems.add({last.output.place,
                          fmt::format("{} clips would be written to one file, {}", inWords(sharers.size()),
                                      last.path.string()),
                          cureForClash(*sharers.front(), last)});
        }
        for (fs::path folder = path.parent_path(); folder.has_relative_path();
             folder = folder.parent_path()) {
            if (byPath.contains(folder)) {
                problems.add({last.output.place,
                              fmt::format("{} would lie inside another output", last.path.string()),
                              "give it a `path` in a folder of its own"});
            }
        }
    }
}

}  // namespace

fs::path Target::pathTo(const Target& other) const {
    const fs::path folder = fs::absolute(folderOf(path)).lexically_normal();
    return fs::absolute(other.path).lexically_normal().lexically_relative(folder);
}

std::vector<Target> makePlan(const std::vector<Scene>& scenes, const Destination& destination,
                             MediaStore& media, Typesetter& typesetter, Findings& findings) {
    Problems& problems = findings.problems;
    std::size_t count = 0;
    for (const Scene& scene : scenes) {
        count += scene.outputCount();
        if (count > mostOutputs) {
            problems.add({scene.place(),
                          fmt::format("this brings the run to {} outputs; the limit is 10,000", count),
                          "shorten the lists, or render fewer scenes at a time"});
            return {};
        }
    }
    if (destination.file && count > 1) {
        problems.add({destination.file->place,
                      fmt::format("-o names one file, but this run would write {}", count),
                      "choose a folder with -d, or pick one output with -n, -f or --set"});
        return {};
    }
    std::vector<Target> plan;
    for (const Scene& scene : scenes) {
        std::ranges::move(planScene(scene, destination, media, typesetter, findings),
                          std::back_inserter(plan));
    }
    refuseClashes(plan, problems);
    // Only now are the inputs of every scene known.
    for (const Target& target : plan) {
        problems.attempt([&] { checkTarget(target); });
    }
    typesetter.noteStandIns(findings.notices);
    return plan;
}

std::vector<Target> shardOf(const std::vector<Target>& plan, std::size_t index, std::size_t count) {
    std::vector<std::size_t> dearestFirst(plan.size());
    std::iota(dearestFirst.begin(), dearestFirst.end(), 0);
    std::ranges::stable_sort(dearestFirst, std::greater{}, [&](std::size_t each) { return plan[each].cost; });
    std::vector<double> loads(std::min(count, plan.size()));
    std::vector<std::size_t> owners(plan.size());
    for (const std::size_t each : dearestFirst) {
        owners[each] = std::ranges::min_element(loads) - loads.begin();
        loads[owners[each]] += plan[each].cost;
    }
    std::vector<Target> part;
    for (std::size_t each = 0; each < plan.size(); ++each) {
        if (owners[each] == index) {
            part.push_back(plan[each]);
        }
    }
    return part;
}

}  // namespace reel
