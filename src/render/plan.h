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
    double cost = 0.01;

    /// From this file's folder.
    std::filesystem::path pathTo(const Target& other) const;
};

/// Where the command line asks for the files to go.
struct Destination {
    /// The one file's name, from -o.
    struct File {
        std::filesystem::path path;
        Place place;
    };

    std::filesystem::path folder = "output";
    std::optional<File> file;
};

/// What planning finds out beside the targets.
struct Findings {
    Problems problems;
    Problems notices;
};

constexpr std::size_t mostOutputs = 10'000;

/// Checks all that can be checked before anything is written. The targets are usable only if there are no
/// problems.
std::vector<Target> makePlan(const std::vector<Scene>& scenes, const Destination& destination,
                             MediaStore& media, Typesetter& typesetter, Findings& findings);

/// Part `index` (from 0) of `count` disjoint parts of about equal cost, in the plan's order.
std::vector<Target> shardOf(const std::vector<Target>& plan, std::size_t index, std::size_t count);

}  // namespace reel
