#pragma once

#include <set>

#include "render/production.h"
#include "scene/scene.h"

namespace reel {

/// One file to write.
struct Target {
    std::shared_ptr<const Production> production;
    Output output;
    std::filesystem::path path;
    /// Null for a format without pictures.
    std::shared_ptr<const Film> film;
    /// The other targets of its scene, for the formats that link to them.
    std::shared_ptr<const std::vector<Target>> siblings;
    /// Roughly its seconds of work, from the script alone.
    double cost = 0;
};

struct Destination {
    std::filesystem::path folder = "output";
    /// From -o: the one file's name.
    std::optional<NamedFile> file;
};

/// What planning finds out beside the targets.
struct Findings {
    Problems problems;
    Problems notices;
    /// The sounds, images, fonts and move lists that the scenes name.
    std::set<std::filesystem::path> namedFiles;
};

constexpr std::size_t mostOutputs = 10'000;

/// Checks all that can be checked before anything is written. The targets are usable only if there are no
/// problems.
std::vector<Target> makePlan(const std::vector<Scene>& scenes, const Destination& destination, Media& media,
                             Typesetter& typesetter, Findings& findings);

/// Part `index` (from 0) of `count` disjoint parts of about equal cost, in the plan's order.
std::vector<Target> shardOf(const std::vector<Target>& plan, std::size_t index, std::size_t count);

}  // namespace reel
