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

/// The node of the best way to each position so far.
using Reached = std::unordered_map<State, int, StateHash>;

/// A position that is waiting to be opened. Among equals, the deepest and then the earliest goes first.
struct Waiting {
    int atLeast = 0;
    int length = 0;
    int node = 0;
    const Reached::value_type* position = nullptr;

    bool operator<(const Waiting& other) const {
        return std::tuple(other.atLeast, length, other.node) < std::tuple(atLeast, other.length, node);
    }
};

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
                     "choose a smaller puzzle or a start that is nearer the goal, or give your own `moves`");
}

/// The step in which a search tries a move. `outcome` is the key of its caption.
Event tryOf(const Rules& rules, const State& state, Move move, const char* outcome, Objection objection) {
    const Description description = rules.describe(state, move);
    Message caption{outcome, {{"move", Message{description.caption, description.fields}}}};
    if (!objection.empty()) {
        caption.fields.emplace_back("why", Message{std::string(objection), description.fields});
    }
    return {.kind = Event::Kind::attempt, .caption = std::move(caption), .position = state, .tried = move};
}

/// Opens the positions one by one, the most promising first.
class Searcher {
public:
    Searcher(const Rules& rules, Teller* teller) : rules_(rules), teller_(teller) {}

    Search run() && {
        if (teller_ != nullptr) {
            tell({.caption = {"search.start"}, .position = rules_.start()}, startLine, 0);
        }
        open_.push({.position = &*reached_.emplace(rules_.start(), 0).first});
        while (!open_.empty() && reached_.size() <= searchBudget) {
            throwIfStopped();
            const Waiting next = open_.top();
            open_.pop();
            if (next.node == next.position->second && take(next.position->first, next.node)) {
                return endAt(next.node);
            }
        }
        if (teller_ != nullptr) {
            tell({.kind = Event::Kind::attempt, .caption = {"search.exhausted"}}, loopLine, 0);
        }
        tree_.leadTo(0);
        return {std::nullopt, reached_.size(), !open_.empty(), std::move(tree_)};
    }

private:
    enum Line { startLine, loopLine, takingLine, tryingLine, addingLine };

    /// True if it is the goal.
    bool take(const State& state, int node) {
        const int length = tree_.nodes[node].depth;
        const bool solved = rules_.solved(state);
        tree_.nodes[node].taken = taken_++;
        if (teller_ != nullptr) {
            tell({.kind = Event::Kind::attempt,
                  .caption = {solved ? "search.found" : "search.take", {{"k", length}}},
                  .position = state},
                 takingLine, node);
        }
        State after = state;
        for (const Move move : solved ? std::vector<Move>{} : rules_.candidates(state)) {
            if (const Objection objection = rules_.apply(after, move); !objection.empty()) {
                if (teller_ != nullptr && rules_.isInstructive(objection)) {
                    tell(tryOf(rules_, state, move, "search.refused", objection), tryingLine, node);
                }
                continue;
            }
            const auto [position, isNew] = reached_.try_emplace(after, 0);
            const bool gains = isNew || length + 1 < tree_.nodes[position->second].depth;
            if (gains) {
                position->second = tree_.size();
                tree_.nodes.push_back({node, move, length + 1});
                open_.push({length + 1 + rules_.estimate(after), length + 1, position->second, &*position});
            }
            if (teller_ != nullptr) {
                const char* outcome = isNew ? "search.new" : (gains ? "search.shorter" : "search.known");
                tell(tryOf(rules_, state, move, outcome, {}), addingLine, node, position->second, !gains);
            }
            after = state;
        }
        return solved;
    }

    Search endAt(int goal) {
        tree_.leadTo(goal);
        std::vector<Move> path;
        for (const SearchTree::Station& station : std::span(tree_.after).subspan(1)) {
            path.push_back(tree_.nodes[station.node].move);
        }
        return {std::move(path), reached_.size(), false, std::move(tree_)};
    }

    void tell(Event event, Line line, int node, int reached = -1, bool repeats = false) {
        event.line = line;
        event.probe = {node, reached, tree_.size(), taken_, repeats};
        teller_->variables = {fmt::format("seen={}", std::max<Count>(reached_.size(), 1))};
        teller_->add(std::move(event));
    }

    const Rules& rules_;
    Teller* teller_;
    SearchTree tree_;
    Reached reached_;
    std::priority_queue<Waiting> open_;
    int taken_ = 0;
};

void runSearch(Teller& teller) {
    constexpr int pathLine = 5;
    constexpr int makingLine = 6;
    const Game& game = teller.game;
    teller.skipToFirstShown();
    try {
        // Also where an obstacle is known, so that a lesson can show it happen.
        if (teller.done() == 0) {
            findShortest(game.rules(), &teller);
        }
    } catch (const InputError& tooMany) {
        throw InputError(tooMany.problems().front().place,
                         "this search would be over 100,000 steps, which is the limit",
                         "choose a smaller puzzle or a start that is nearer the goal, or leave `step` out");
    }
    while (teller.done() < game.moveCount() && !teller.isOver()) {
        const Count next = teller.done() + 1;
        teller.variables = {fmt::format("move {} of {}", next, game.moveCount())};
        teller.line(pathLine, {"search.path", {{"k", next}, {"total", game.moveCount()}}});
        teller.move(makingLine);
    }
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

/// The candidates that a call passes over after the moves that are done, and before its next or its return.
void tellRefusals(Teller& teller, int line) {
    const Game& game = teller.game;
    const Rules& rules = game.rules();
    const Count done = teller.done();
    const State state = game.stateAfter(done);
    const std::vector<Move> moves = rules.candidates(state);
    auto next = moves.begin();
    if (done > 0 && game.step(done).move.undo) {
        next = std::next(std::ranges::find(moves, game.step(done).move.undoing()));
    }
    for (; next != moves.end(); ++next) {
        State after = state;
        const Objection objection = rules.apply(after, *next);
        if (objection.empty()) {
            return;
        }
        if (rules.isInstructive(objection)) {
            Event event = tryOf(rules, state, *next, "search.refused", objection);
            event.line = line;
            teller.add(std::move(event));
        }
    }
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
        tellRefusals(teller, loop);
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
    if (!game.solved() && !teller.isOver()) {
        tellRefusals(teller, loop);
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

SearchTree treeOf(const Recording& moves, bool showsUndoing) {
    SearchTree tree{.backtracks = true};
    for (Count number = 1; number <= moves.count(); ++number) {
        tree.follow(moves.move(number));
    }
    if (!showsUndoing) {
        tree.leadTo(tree.after.back().node);
    }
    return tree;
}

}  // namespace

Search findShortest(const Rules& rules, Teller* teller) {
    return Searcher(rules, teller).run();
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
            .obstacle = obstacle,
            .searchTree = [rules] {
                Search again = findShortest(*rules);
                return again.gaveUp ? std::nullopt : std::optional(std::move(again.tree));
            }};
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
                               : std::optional(rules->obstacle().value_or(Message{"verdict.all_tried"})),
            .searchTree = [moves, showsUndoing, fits = effort.tried < searchBudget] {
                return fits ? std::optional(treeOf(*moves, showsUndoing)) : std::nullopt;
            }};
}

}  // namespace reel
