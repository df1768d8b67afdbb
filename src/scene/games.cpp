#include "scene/games.h"

#include "notation/own_moves.h"
#include "traces/traced_program.h"

namespace reel {
namespace {

/// Here the rules are made only once too, since those of `custom` go through the whole trace.
std::shared_ptr<const Game> playOnce(std::map<Digest, std::shared_ptr<const Game>>& played,
                                     const Puzzle& puzzle, const Setup& setup, const Request& request,
                                     Problems& notices) {
    Hasher key;
    key.add(puzzle.name, request.rulesDigest, setup.size(), setup.n.has_value(),
            request.setup != nullptr ? request.setup->canonical() : "",
            request.trace ? request.trace->digest : Digest{}, request.program ? request.program->text : "",
            request.showsIllegal, puzzle.hasRules() ? request.language.code() : "",
            request.wishes ? request.wishes->canonical : "");
    std::ranges::for_each(request.compared, [&](const auto& other) { key.add(other->digest); });
    std::shared_ptr<const Game>& game = played[key.digest()];
    const TraceOptions options{request.program.get(), request.language, request.showsIllegal};
    if (!game && request.wishes) {
        programs::Showing showing = showProgram(request.trace, *request.wishes, options, notices);
        game = std::make_shared<Game>(puzzle, showing.rules, "", std::move(showing.solution));
    } else if (!game) {
        const std::shared_ptr<const Rules> rules =
            request.rules ? request.rules : puzzle.makeRules(setup, notices);
        game = std::make_shared<Game>(puzzle, rules, "",
                                      rules->hasGoal()
                                          ? playPrinted(puzzle, rules, request.trace, options, notices)
                                          : playStates(request.trace, options, notices));
    }
    return game;
}

}  // namespace

std::shared_ptr<const Trace> Games::trace(const Digest& digest,
                                          const std::function<std::shared_ptr<const Source>()>& load) {
    std::shared_ptr<const Trace>& known = traces_[digest];
    if (!known) {
        known = std::make_shared<const Trace>(load(), digest);
    }
    return known;
}

std::shared_ptr<const Game> Games::get(const Puzzle& puzzle, const Request& request, Problems& notices) {
    Setup setup(puzzle.name, puzzle.parameters, request.rules ? nullptr : request.setup);
    setup.n = request.n;
    setup.trace = request.trace;
    setup.compared = request.compared;
    if (request.trace || !puzzle.hasRules()) {
        return playOnce(solved_, puzzle, setup, request, notices);
    }
    setup.solver = request.moves != nullptr ? Choice{} : request.solver;
    const std::shared_ptr<const Rules> rules =
        request.rules ? request.rules : puzzle.makeRules(setup, notices);

    Hasher key;
    key.add(puzzle.name, request.rulesDigest, rules->summary().n, setup.solver.name,
            request.setup != nullptr ? request.setup->canonical() : "");
    if (request.moves != nullptr) {
        key.add(request.moves->canonical(), request.like != nullptr ? request.like->canonical() : "",
                request.showsIllegal, request.language.code());
    }
    std::shared_ptr<const Game>& game = solved_[key.digest()];
    if (!game) {
        Solution solution = request.moves != nullptr
                                ? playOwnMoves(puzzle, rules, *request.moves, request.language,
                                               request.showsIllegal, notices, nullptr, request.like)
                                : std::ranges::find(puzzle.solvers, setup.solver.name, &SolverKind::name)
                                      ->solve(rules, setup);
        game = std::make_shared<Game>(puzzle, rules, setup.solver.name, std::move(solution));
    }
    return game;
}

}  // namespace reel
