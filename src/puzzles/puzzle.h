#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzles/instance.h"
#include "settings/problems.h"
#include "settings/readers.h"

namespace reel {

/// One of a puzzle's solvers or panels, as the scene chose it.
struct Choice {
    std::string name;
    Place place;  ///< No place if it is the default.
};

/// What a scene asks of a puzzle. Names and the range of n are already checked.
struct Request {
    std::optional<LocatedInt> n;
    Choice solver;
    Language language = Language::en;
    std::vector<Choice> panels;
    const Value* setup = nullptr;
    /// A list, or text; a file's text is one scalar whose place is the whole file.
    const Value* moves = nullptr;
    bool showIllegal = false;
};

/// Something that a scene can name, with a line of help.
struct Topic {
    std::string name;
    std::string help;
};

/// A key of `setup`, for `list` and the schema.
struct SetupKey {
    std::string name;
    std::string help;
    std::vector<std::string> choices;  ///< Empty unless it takes one of a few words.
};

struct Puzzle {
    std::string name;
    std::string help;
    int largestN = 0;
    std::vector<Topic> solvers;  ///< The first is the default.
    std::vector<Topic> panels;
    std::vector<SetupKey> setupKeys;
    std::vector<std::string> captionFields;
    /// The puzzle's own lines of the scene that `init` prints.
    std::string starter;
    /// Reads `setup` and solves. Throws InputError with everything that is wrong.
    Instance (*prepare)(const Request& request) = nullptr;
};

constexpr int defaultN = 3;
/// The most moves from a solver that has to step through them all.
constexpr Count mostSteppedMoves = Count{1} << 24U;

const std::vector<Puzzle>& allPuzzles();
/// Null if there is none of that name.
const Puzzle* findPuzzle(std::string_view name);

template <class Named>
std::vector<std::string> namesOf(const std::vector<Named>& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Named& item : items) {
        names.push_back(item.name);
    }
    return names;
}

}  // namespace reel
