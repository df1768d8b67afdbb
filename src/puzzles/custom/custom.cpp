#include "puzzles/custom/custom.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "boards/board.h"
#include "puzzles/custom/states.h"
#include "puzzles/registry.h"

namespace reel {
namespace {

using custom::BoardKind;

/// No rules at all: a state is the number of one of the trace's, and the only move is to the next.
class Sequence : public Rules {
public:
    explicit Sequence(const Setup& setup)
        : states_(setup),
          n_(setup.n ? setup.n->number : 0),
          program_(setup.trace ? std::filesystem::path(setup.trace->programName).filename() : "") {}

    State start() const override { return {0}; }
    bool solved(const State& state) const override { return state[0] + 1 == states_.count(); }
    std::vector<Move> candidates(const State& state) const override {
        return std::vector<Move>(solved(state) ? 0 : 1, {.what = state[0] + 1});
    }
    Objection apply(State& state, Move move) const override {
        state[0] = move.what;
        return {};
    }
    Layout layout(const State& state) const override { return states_.layoutOf(state[0]); }
    std::unique_ptr<const Board> board() const override { return makeBoard(states_); }
    WrittenState written(const State& state) const override { return states_.jsonOf(state[0]); }

    Summary summary() const override {
        const Message size{n_ > 0 ? "custom.size" : "custom.states", {{"n", n_}, {"k", states_.count()}}};
        return {.n = n_,
                .title = {"custom.title"},
                .subtitle = program_.empty() || n_ > 0 ? size : Message{"trace.said", {{"text", program_}}},
                .task = {"custom.start"},
                .places = states_.places};
    }

    Description describe(const State& before, Move move) const override {
        const Layout from = layout(before);
        const Layout to = layout({move.what});
        auto [change, fields] =
            states_.board == BoardKind::vessels ? flowBetween(from, to) : changeBetween(from, to);
        fields.emplace_back("change", change);
        return {"custom.says." + change, "custom.briefs." + change, std::move(fields)};
    }

private:
    /// A place by its label as `name`, and in words as `words`.
    void addPlace(std::vector<Field>& fields, const char* name, const char* words, int place) const {
        const Places& places = states_.places;
        const int first = places.firstNumber;
        if (!places.labels.empty()) {
            fields.emplace_back(name, places.label(place));
            fields.emplace_back(words, places.label(place));
            return;
        }
        fields.emplace_back(name, place + first);
        fields.emplace_back(words, states_.board == BoardKind::grid
                                       ? Message{"custom.square",
                                                 {{"row", place / states_.columns + first},
                                                  {"column", place % states_.columns + first}}}
                                       : Message{"custom.cell", {{"k", place + first}}});
    }

    /// A caption names places alone: not levels, nor the `spots` that make up a place.
    static std::vector<Travel> betweenPlaces(std::vector<Travel> travels, int spots = 1) {
        for (Travel& travel : travels) {
            for (std::optional<Seat>* seat : {&travel.from, &travel.to}) {
                *seat = *seat ? std::optional(Seat{seat->value_or(Seat{}).place / spots}) : std::nullopt;
            }
        }
        return travels;
    }

    std::vector<Travel> crossingsBetween(const Layout& before, const Layout& after) const {
        std::vector<Travel> travels =
            betweenPlaces(travelsBetween(states_.inSpots(before), states_.inSpots(after)),
                          static_cast<int>(states_.pieces.size()) * states_.columns);
        std::erase_if(travels, [](const Travel& travel) { return travel.from == travel.to; });
        return travels;
    }

    /// Those that say something: not the pieces that only close a gap or make one.
    std::vector<Travel> tellingTravels(const Layout& before, const Layout& after) const {
        const std::vector<Travel> travels = travelsBetween(before, after);
        const int reach = states_.board == BoardKind::row && travels.size() > 2 ? 1 : 0;
        std::vector<Travel> shifts;
        std::vector<Travel> others;
        for (const Travel& travel : travels) {
            const bool isShift =
                travel.from && travel.to && std::abs(travel.to->place - travel.from->place) <= reach;
            (isShift ? shifts : others).push_back(travel);
        }
        // Pieces that pass one another do more than close a gap.
        const auto order = [](const std::optional<Seat>& seat) {
            return std::pair(seat.value_or(Seat{}).place, seat.value_or(Seat{}).level);
        };
        std::ranges::sort(shifts, {}, [&](const Travel& travel) { return order(travel.from); });
        const bool keepOrder =
            std::ranges::is_sorted(shifts, {}, [&](const Travel& travel) { return order(travel.to); });
        const bool othersTellAll = keepOrder && (others.size() == 1 || (reach == 0 && !others.empty()));
        return betweenPlaces(othersTellAll ? others : travels);
    }

    Message changeBetween(const Layout& before, const Layout& after) const {
        constexpr std::size_t mostNamed = 3;
        const std::vector<Travel> travels = states_.board == BoardKind::banks
                                                ? crossingsBetween(before, after)
                                                : tellingTravels(before, after);
        if (travels.empty()) {
            return {"none"};
        }
        const Travel& first = travels.front();
        const Travel& last = travels.back();
        std::vector<std::string> names;
        for (const Travel& travel : std::span(travels).first(std::min(travels.size(), mostNamed))) {
            names.push_back(states_.piece(travel.piece).text);
        }
        const bool goTogether = std::ranges::all_of(travels, [&](const Travel& travel) {
            return travel.from == first.from && travel.to == first.to;
        });
        const bool isPair = travels.size() == 2 && !goTogether && first.from && first.from == last.to;
        Message change;
        if (isPair && first.to == last.from) {
            change = {first.to ? "swap" : "set",
                      {{"piece", names[first.to ? 0 : 1]}, {"other", names[first.to ? 1 : 0]}}};
        } else if (goTogether && travels.size() <= mostNamed && first.from != first.to) {
            change = {first.from ? (first.to ? "move" : "leave") : "appear",
                      {{"piece", fmt::format("{}", fmt::join(names, ", "))}}};
        } else {
            const int count = changedPlaces(before, after);
            const bool hasCells = states_.places.labels.empty();
            return {hasCells ? "cells" : "pieces",
                    {{"k", hasCells ? count : static_cast<int>(travels.size())}}};
        }
        if (first.from) {
            addPlace(change.fields, "from", "source", first.from->place);
        }
        if (const std::optional<Seat>& to = first.to ? first.to : last.to) {
            addPlace(change.fields, "to", "target", to->place);
        }
        return change;
    }

    static int changedPlaces(const Layout& before, const Layout& after) {
        int count = 0;
        for (std::size_t place = 0; place < before.size(); ++place) {
            count += before[place] != after[place] ? 1 : 0;
        }
        return count;
    }

    Message flowBetween(const Layout& before, const Layout& after) const {
        const int count = changedPlaces(before, after);
        Message change{count == 0 ? "none" : "amounts", {{"k", count}}};
        int gain = 0;
        for (int vessel = 0; vessel < states_.places.count && count <= 2; ++vessel) {
            const int own = after[vessel][0] - before[vessel][0];
            gain += own;
            if (own != 0) {
                addPlace(change.fields, own < 0 ? "from" : "to", own < 0 ? "source" : "target", vessel);
                change.fields.front() = {"k", std::abs(own)};
            }
        }
        if (count == 1) {
            change.key = gain > 0 ? "fill" : "drain";
        } else if (count == 2) {
            change = gain == 0 ? Message{"pour", change.fields} : Message{"amounts", {{"k", count}}};
        }
        return change;
    }

    custom::States states_;
    int n_;
    std::string program_;
};

Puzzle customPuzzle() {
    using Type = Parameter::Type;
    return {
        .name = "custom",
        .help = "Any algorithm: the states in the `trace` of your own program, whose path may hold {n}",
        .largestN = 1000,
        .usualN = 0,
        .parameters = {Parameter::choice("board", "how a state is drawn",
                                         {"row", "grid", "stacks", "banks", "vessels"}),
                       Parameter::choice("look", "bars are for a row, and chess for a grid",
                                         {"tiles", "bars", "chess"}),
                       Parameter::number("first_number", "of the cells, rows and columns", 0, 1, 1),
                       {.name = "labels",
                        .type = Type::labels,
                        .help = "the names of the stacks, banks or vessels",
                        .example = "[A, B, C]"},
                       {"capacities",
                        Type::numbers,
                        "of the vessels; by default the most that each holds",
                        1,
                        custom::mostAmount,
                        {},
                        "[3, 5]"}},
        .makeRules = makeRules<Sequence>,
        .fields = {"change", "piece", "from", "to"},
        .keyFields = {"change"},
        .targets = {"cell 3", "cells 1..2", "row 2", "column 3", "stack A", "bank A", "vessel A", "piece 5"},
    };
}

}  // namespace

const std::vector<Puzzle>& nameablePuzzles() {
    static const std::vector<Puzzle> puzzles = [] {
        std::vector<Puzzle> all = allPuzzles();
        all.push_back(customPuzzle());
        return all;
    }();
    return puzzles;
}

}  // namespace reel
