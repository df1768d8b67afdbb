// From scenes to the list of files that a run will write, with all checked that can be before the first.
#pragma once

#include <set>

#include "render/ledger.h"
#include "render/production.h"
#include "scene/scene.h"

namespace reel {

/// Where the command line asks for the files to go.
struct Destination {
    /// The one file's name, from -o.
    struct File {
        std::filesystem::path path;
        Place place;
    };

    std::filesystem::path folder = "output";
    /// By the user, with -d, and so it may be a link.
    bool isNamed = false;
    std::optional<File> file;
    /// Set if the files are feedback on an answer.
    std::optional<Feedback> feedback;
};

/// The files of an output that is a folder, which may hold the user's own as well.
struct Members {
    /// Whether this run writes a file of that name.
    std::function<bool(const std::string&)> includes;
    /// The names of the files that earlier runs put in a folder.
    std::function<std::set<std::string>(const std::filesystem::path&)> earlierIn;
    /// The file in which `earlierIn` looks them up, if there is one.
    std::string index;
};

/// One file to write.
struct Target {
    std::shared_ptr<const Production> production;
    Output output;
    std::filesystem::path path;
    Destination destination;
    /// Of its run, which must outlive it.
    const Inputs* inputs = nullptr;
    /// Only for a folder.
    Members members;
    /// Null for a format without pictures.
    std::shared_ptr<const Film> film;
    /// The other targets of its scene, for the formats that link to them.
    std::shared_ptr<const std::vector<Target>> siblings;
    /// Roughly its seconds of work, from the script alone.
    double cost = 0.01;

    /// How its format's `prepare` went.
    enum class Preparation {
        withNotes,
        plain,
        putOff  ///< A receipt says that it is plain, so it is left until the file must be made again.
    };
    Preparation preparation = Preparation::withNotes;

    /// From this file's folder.
    std::filesystem::path pathTo(const Target& other) const;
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
