#include "puzzles/hanoi/setup.h"

#include <fmt/format.h>

#include "settings/map_reader.h"

namespace reel::hanoi {
namespace {

std::optional<int> towerPeg(const Position& position, int n) {
    const int peg = position.pegOf(n);
    return position.height(peg) == n ? std::optional(peg) : std::nullopt;
}

std::vector<Words> readLabels(const Value& value) {
    std::vector<Words> labels;
    for (const Value& item : readWords(value)) {
        const std::string text = readText(item, "a peg's label");
        if (text.empty() || text.find_first_of("\n\t") != std::string::npos) {
            throw InputError(item.place, "a peg's label must be one line of text",
                             "give it a letter or a word");
        }
        if (std::ranges::find(labels, text, &Words::text) != labels.end()) {
            throw InputError(item.place, fmt::format("two pegs are labelled `{}`", text),
                             "give each peg its own label");
        }
        labels.push_back({text, item.place});
    }
    return labels;
}

int readPeg(const Value& value, std::string_view what, const Setup& setup) {
    const std::vector<std::string> labels = setup.labelTexts();
    const auto exact = std::ranges::find(labels, value.text);
    return static_cast<int>(exact != labels.end() ? exact - labels.begin() : readChoice(value, what, labels));
}

struct WrittenPosition {
    Position position;
    int n = 0;
    Place place;
};

WrittenPosition readPosition(const Value& value, std::string_view what, int pegs) {
    if (!value.isList() || std::ssize(value.items) != pegs) {
        throw InputError(value.place,
                         fmt::format("{} needs a list of disks for each of the {} pegs", what, pegs),
                         "list each peg's disks from the bottom, as in [[3], [2, 1], []]");
    }
    WrittenPosition written{.place = value.place};
    Disks seen = 0;
    for (int peg = 0; peg < pegs; ++peg) {
        if (value.items[peg].kind == Value::Kind::empty) {
            continue;
        }
        for (const Value& item :
             value.items[peg].isList() ? value.items[peg].items : readWords(value.items[peg])) {
            const int disk = readInt(item, "a disk", 1, mostDisks);
            const int below = written.position.top(peg);
            if ((seen & disksBetween(disk, disk)) != 0) {
                throw InputError(item.place, fmt::format("disk {} is listed twice", disk),
                                 "list each disk once");
            }
            if (below != 0 && below < disk) {
                throw InputError(item.place, fmt::format("disk {} lies on the smaller disk {}", disk, below),
                                 "list each peg's disks from the bottom, largest first");
            }
            seen |= disksBetween(disk, disk);
            written.position.pegs[peg] |= disksBetween(disk, disk);
            written.n = std::max(written.n, disk);
        }
    }
    if (seen == 0 || seen != disksBetween(1, written.n)) {
        throw InputError(value.place, fmt::format("{} has no disk {}", what, std::countr_one(seen) + 1),
                         "list every disk from 1 to the largest");
    }
    return written;
}

/// One end of the puzzle: a tower on a peg (`from`, `to`) or a whole position (`start`, `goal`).
struct End {
    int peg = 0;
    std::optional<Place> pegPlace;
    std::optional<WrittenPosition> written;

    Position position(int n) const { return written ? written->position : Position::tower(n, peg); }
};

End readEnd(MapReader& keys, const std::string& pegKey, const std::string& positionKey, int defaultPeg,
            const Setup& setup) {
    End end{defaultPeg};
    keys.read(pegKey, [&](const Value& value) {
        end.peg = readPeg(value, "`" + pegKey + "`", setup);
        end.pegPlace = value.place;
    });
    keys.read(positionKey, [&](const Value& value) {
        if (end.pegPlace) {
            throw InputError(value.place,
                             fmt::format("`{}` and `{}` say the same thing twice", pegKey, positionKey),
                             "keep one of them");
        }
        end.written = readPosition(value, "`" + positionKey + "`", setup.rules.pegs);
    });
    return end;
}

void readPegs(MapReader& keys, Setup& setup) {
    const bool counted = keys.read(
        "pegs", [&](const Value& value) { setup.rules.pegs = readInt(value, "`pegs`", 3, mostPegs); });
    keys.read("labels", [&](const Value& value) {
        std::vector<Words> labels = readLabels(value);
        if (std::ssize(labels) != setup.rules.pegs) {
            throw InputError(
                value.place,
                fmt::format("there are {} pegs, but the labels number {}", setup.rules.pegs, labels.size()),
                counted ? "give one label for each peg" : "give one label for each peg, or set `pegs`");
        }
        setup.labels = std::move(labels);
    });
    for (auto peg = std::ssize(setup.labels); peg < setup.rules.pegs; ++peg) {
        setup.labels.push_back({std::string(1, static_cast<char>('A' + peg))});
    }
}

int agreeOnN(const Request& request, const End& start, const End& goal) {
    if (start.written && goal.written && start.written->n != goal.written->n) {
        throw InputError(
            goal.written->place,
            fmt::format("`goal` has {} disks, but `start` has {}", goal.written->n, start.written->n),
            "use the same disks in both");
    }
    const std::optional<WrittenPosition>& written = start.written ? start.written : goal.written;
    if (!written) {
        return request.n ? request.n->number : defaultN;
    }
    if (request.n && request.n->number != written->n) {
        throw InputError(request.n->place,
                         fmt::format("`n` is {}, but `{}` has {} disks", request.n->number,
                                     start.written ? "start" : "goal", written->n),
                         "leave `n` out: the position implies it");
    }
    return written->n;
}

}  // namespace

std::vector<std::string> Setup::labelTexts() const {
    std::vector<std::string> texts;
    texts.reserve(labels.size());
    for (const Words& each : labels) {
        texts.push_back(each.text);
    }
    return texts;
}

std::optional<int> Setup::goalPeg() const {
    return towerPeg(goal, n);
}

std::optional<Move> Setup::journey() const {
    const std::optional<int> from = towerPeg(start, n);
    const std::optional<int> to = goalPeg();
    return from && to && from != to ? std::optional(Move{*from, *to}) : std::nullopt;
}

Setup readSetup(const Request& request) {
    const Value nothing = Value::map({});
    const Value& map = request.setup != nullptr ? *request.setup : nothing;
    Problems problems;
    MapReader keys(map, "hanoi's `setup`", problems);
    Setup setup{.language = request.language};
    readPegs(keys, setup);
    keys.read("rule", [&](const Value& value) {
        setup.rules.rule = static_cast<Rule>(readChoice(value, "`rule`", {"classic", "adjacent", "cyclic"}));
    });
    const End start = readEnd(keys, "from", "start", 0, setup);
    const End goal = readEnd(keys, "to", "goal", setup.rules.pegs - 1, setup);
    keys.finish();
    problems.throwIfAny();

    setup.n = agreeOnN(request, start, goal);
    setup.start = start.position(setup.n);
    setup.goal = goal.position(setup.n);
    if (setup.start == setup.goal) {
        throw InputError(goal.pegPlace.value_or(start.pegPlace.value_or(map.place)),
                         "the disks start where they should end, so there is nothing to move",
                         "choose another `to` or `goal`");
    }
    return setup;
}

}  // namespace reel::hanoi
