#include "engine/search.h"

#include <fmt/format.h>

#include <queue>
#include <unordered_map>

#include "engine/game.h"
#include "support/failure.h"

namespace reel {
namespace {

/// Hashes the bytes of a state.
struct StateHash {
    std::size_t operator()(const State& state) const {
        return std::hash<std::string_view>()(
            {reinterpret_cast<const char*>(state.data()), state.size() * sizeof(int)});
    }
};

/// The best way to a position so far.
struct Way {
    const std::pair<const State, Way>* from = nullptr;
    Move move;
    int length = 0;
};
using Reached = std::unordered_map<State, Way, StateHash>;

/// A position that is waiting to be opened. Among equals, the deepest and then the earliest goes first.
struct Waiting {
    int atLeast = 0;
    int length = 0;
    Count order = 0;
    const Reached::value_type* position = nullptr;

    bool operator<(const Waiting& other) const {
        return std::tuple(other.atLeast, length, other.order) < std::tuple(atLeast, other.length, order);
    }
};

std::vector<Move> pathTo(const Reached::value_type* position) {
    std::vector<Move> path;
    for (; position->second.from != nullptr; position = position->second.from) {
        path.push_back(position->second.move);
    }
    return {path.rbegin(), path.rend()};
}

std::shared_ptr<Recording> recorded(const std::shared_ptr<const Rules>& rules,
                                    const std::vector<Move>& moves) {
    auto recording = std::make_shared<Recording>(rules);
    for (const Move move : moves) {
        recording->make(move);
    }
    return recording;
}

[[noreturn]] void refuseOverBudget(const Setup& setup, std::string_view budget) {
    throw InputError(setup.sizePlace(),
                     fmt::format("the `{}` solver gives up after {}", setup.solver.name, budget),
                     "choose a smaller puzzle, a start that is nearer the goal, or another solver");
}

void runSearch(Teller& teller) {
    constexpr int pathLine = 5;
    constexpr int makingLine = 6;
    const Game& game = teller.game;
    teller.skipToFirstShown();
    if (teller.done() == 0 && !game.rules().obstacle()) {
        teller.variables = {"seen=1"};
        teller.line(0, {"search.start"});
        findShortest(game.rules(), &teller);
    }
    while (teller.done() < game.moveCount() && !teller.isOver()) {
        const Count next = teller.done() + 1;
        teller.variables = {fmt::format("move {} of {}", next, game.moveCount())};
        teller.line(pathLine, {"search.path", {{"k", next}, {"total", game.moveCount()}}});
        teller.move(makingLine);
    }
}

void tellTaking(Teller& teller, const State& state, int length, Count seen) {
    constexpr int takingLine = 2;
    teller.variables = {fmt::format("seen={}", seen)};
    const bool solved = teller.game.rules().solved(state);
    teller.add({.kind = Event::Kind::attempt,
                .caption = {solved ? "search.found" : "search.take", {{"k", length}}},
                .line = takingLine,
                .position = state});
}

void tellTry(Teller& teller, const State& state, Move move, bool isNew, Count seen) {
    constexpr int addingLine = 4;
    teller.variables = {fmt::format("seen={}", seen)};
    const Description description = teller.game.rules().describe(state, move);
    teller.add({.kind = Event::Kind::attempt,
                .caption = {isNew ? "search.new" : "search.known",
                            {{"move", Message{description.caption, description.fields}}}},
                .line = addingLine,
                .position = state,
                .tried = move});
}

Program searchProgram(bool estimates, Count positions) {
    const std::string seen = fmt::format("seen={}", positions);
    return {.lines = {"open = [start]", "until a state is solved:",
                      estimates ? "  take the likeliest one" : "  take the oldest one",
                      "  for each legal move:", "    if new: add its state",
                      "for move in its path:", "  make(move)"},
            .at =
                [seen](const Game& game, const Step& step, double /*progress*/) {
                    constexpr int makingLine = 6;
                    return Program::Point{
                        makingLine, {fmt::format("move {} of {}", step.number, game.moveCount()), seen}};
                },
            .atRest = {seen},
            .widestVariables = "move 10 of 10  " + seen,
            .run = runSearch,
            .hasCalls = true};
}

/// Follows the moves that were recorded, so wrong turns are told only where they are shown.
void runBacktracking(Teller& teller) {
    enum Line { header, test, loop, making, calling, undoing };
    const Game& game = teller.game;
    const auto callAt = [](int depth) { return OpenCall{{fmt::format("search({})", depth)}}; };
    int depth = 0;
    const auto enter = [&] {
        teller.variables = {fmt::format("depth={}", depth)};
        teller.enter(callAt(depth), calling, header, {"backtracking.call", {{"depth", depth}}});
        if (game.solved() && teller.done() == game.moveCount()) {
            teller.leave(test, {"backtracking.solved"});
        } else {
            teller.line(test, {"backtracking.unsolved"});
        }
    };
    teller.skipToFirstShown();
    if (teller.done() == 0) {
        enter();
    } else {
        depth = game.step(teller.done() + 1).depth;
        for (int outer = 0; outer <= depth; ++outer) {
            teller.push(callAt(outer), calling);
        }
    }
    while (teller.done() < game.moveCount() && !teller.isOver()) {
        teller.variables = {fmt::format("depth={}", depth)};
        if (game.step(teller.done() + 1).move.undo) {
            teller.leave(loop, {"backtracking.exhausted"});
            teller.variables = {fmt::format("depth={}", --depth)};
            teller.move(undoing);
            continue;
        }
        teller.line(loop, {"backtracking.next"});
        teller.move(making);
        teller.line(calling, {"backtracking.deeper"});
        ++depth;
        enter();
    }
    if (!game.solved()) {
        teller.leave(loop, {"backtracking.exhausted"});
    }
}

Program backtrackingProgram() {
    const auto at = [](const Game& game, const Step& step, double /*progress*/) {
        constexpr int makingLine = 3;
        constexpr int undoingLine = 5;
        // An undoing belongs to the call that made the move.
        const bool undo = step.move.undo;
        const std::string move = undo ? game.shortText(step.after, step.move.undoing(), "→")
                                      : game.shortText(step.before, step.move, "→");
        return Program::Point{undo ? undoingLine : makingLine,
                              {"move=" + move, fmt::format("depth={}", step.depth - (undo ? 1 : 0))}};
    };
    return {.lines = {"search(depth):", "  if solved: stop", "  for each legal move:", "    make(move)",
                      "    search(depth + 1)", "    undo(move)"},
            .at = at,
            .widestVariables = "move=10→12  depth=100",
            .run = runBacktracking,
            .hasCalls = true};
}

/// True once it is solved.
bool backtrack(const Rules& rules, const Setup& setup, Recording& moves, Effort& effort) {
    if (rules.solved(moves.state())) {
        return true;
    }
    if (moves.count() > Recording::longest) {
        refuseOverBudget(setup, "2^24 moves");
    }
    const Count triedBefore = effort.tried;
    for (const Move move : rules.candidates(moves.state())) {
        if (!moves.attempt(move).empty()) {
            continue;
        }
        ++effort.tried;
        const Count number = moves.count();
        const std::size_t earlierTurns = moves.wrongTurns.size();
        if (backtrack(rules, setup, moves, effort)) {
            return true;
        }
        // Only the move that left the way is a wrong turn, and not those that came after it.
        moves.wrongTurns.resize(earlierTurns);
        moves.wrongTurns.push_back(number);
        moves.make(move.undoing());
        ++effort.undone;
        effort.lastUndoing = moves.count();
    }
    effort.deadEnds += effort.tried == triedBefore ? 1 : 0;
    return false;
}

}  // namespace

Search findShortest(const Rules& rules, Teller* teller) {
    Reached reached{{rules.start(), {}}};
    std::priority_queue<Waiting> open;
    Count order = 0;
    for (open.push({.position = &*reached.begin()}); !open.empty() && reached.size() <= searchBudget;) {
        throwIfStopped();
        const Waiting next = open.top();
        open.pop();
        const auto& [state, way] = *next.position;
        if (next.length > way.length) {
            continue;
        }
        if (teller != nullptr) {
            tellTaking(*teller, state, way.length, reached.size());
        }
        if (rules.solved(state)) {
            return {pathTo(next.position), reached.size()};
        }
        State after = state;
        for (const Move move : rules.candidates(state)) {
            if (!rules.apply(after, move).empty()) {
                continue;
            }
            const Way onwards{next.position, move, way.length + 1};
            const auto [position, isNew] = reached.try_emplace(after, onwards);
            if (teller != nullptr) {
                tellTry(*teller, state, move, isNew, reached.size());
            }
            if (isNew || onwards.length < position->second.length) {
                position->second = onwards;
                open.push({onwards.length + rules.estimate(after), onwards.length, ++order, &*position});
            }
            after = state;
        }
    }
    return {std::nullopt, reached.size(), !open.empty()};
}

Solution solveBySearch(const std::shared_ptr<const Rules>& rules, const Setup& setup) {
    std::optional<Message> obstacle = rules->obstacle();
    const Search search = obstacle ? Search{} : findShortest(*rules);
    if (search.gaveUp) {
        refuseOverBudget(setup, Language().number(searchBudget) + " positions");
    }
    if (!search.path && !obstacle) {
        obstacle = Message{"verdict.out_of_reach", {{"k", search.positions}}};
    }
    return {.moves = recorded(rules, search.path.value_or(std::vector<Move>{})),
            .program = searchProgram(rules->estimate(rules->start()) > 0, search.positions),
            .least = search.path ? std::optional<Count>(search.path->size()) : std::nullopt,
            .obstacle = obstacle};
}

Solution solveByBacktracking(const std::shared_ptr<const Rules>& rules, const Setup& setup,
                             bool showsUndoing) {
    const auto moves = std::make_shared<Recording>(rules);
    Effort effort;
    const bool solved = backtrack(*rules, setup, *moves, effort);
    effort.lastUndoing = showsUndoing ? effort.lastUndoing : 0;
    return {.moves = showsUndoing ? moves : recorded(rules, moves->standing()),
            .program = backtrackingProgram(),
            .effort = effort,
            .obstacle = solved ? std::nullopt
                               : std::optional(rules->obstacle().value_or(Message{"verdict.all_tried"}))};
}

}  // namespace reel
