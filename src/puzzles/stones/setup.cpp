#include "puzzles/stones/setup.h"

#include "settings/map_reader.h"

namespace reel::stones {
namespace {

template <class Enum>
void readWord(MapReader& keys, const std::string& name, Enum& target) {
    keys.read(name, [&](const Value& value) {
        const std::vector<SetupKey> known = setupKeys();
        const SetupKey& key = *std::ranges::find(known, name, &SetupKey::name);
        target = static_cast<Enum>(readChoice(value, "`" + name + "`", key.choices));
    });
}

}  // namespace

std::vector<SetupKey> setupKeys() {
    return {{"look", "what the pieces are", {"stones", "people", "frogs"}},
            {"first", "the side that moves first", {"white", "black"}},
            {"white", "how many white stones; n by default"},
            {"black", "how many black stones; n by default"},
            {"number_from", "the first square's number: 0 or 1"},
            {"wording", "how much the captions say", {"squares", "colours", "runs"}},
            {"dead_ends", "true shows the search solver's wrong turns and their undoing"}};
}

Setup readSetup(const Request& request) {
    Setup setup;
    setup.n = setup.white = setup.black = request.n ? request.n->number : defaultN;
    if (request.setup == nullptr) {
        return setup;
    }
    Problems problems;
    MapReader keys(*request.setup, "the stones' `setup`", problems);
    readWord(keys, "look", setup.look);
    readWord(keys, "first", setup.first);
    readWord(keys, "wording", setup.wording);
    keys.read("white", [&](const Value& value) { setup.white = readInt(value, "`white`", 1, mostASide); });
    keys.read("black", [&](const Value& value) { setup.black = readInt(value, "`black`", 1, mostASide); });
    keys.read("number_from",
              [&](const Value& value) { setup.numberFrom = readInt(value, "`number_from`", 0, 1); });
    keys.read("dead_ends", [&](const Value& value) {
        setup.deadEnds = readBool(value, "`dead_ends`");
        if (setup.deadEnds && request.moves != nullptr) {
            throw InputError(value.place,
                             "`dead_ends` shows a search, but `moves` takes the place of a solver",
                             "keep `dead_ends` or `moves`");
        }
        if (setup.deadEnds && request.solver.name != "search") {
            throw InputError(value.place, "the `" + request.solver.name + "` solver meets no dead ends",
                             "use `solver: search`, or leave `dead_ends` out");
        }
    });
    keys.finish();
    problems.throwIfAny();
    return setup;
}

}  // namespace reel::stones
