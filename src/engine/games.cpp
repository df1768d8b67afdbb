#include "engine/games.h"

#include "engine/own_moves.h"

namespace reel {

std::shared_ptr<const Game> Games::get(const Puzzle& puzzle, const Request& request, Problems& notices) {
    Setup setup(puzzle.name, puzzle.parameters, request.setup);
    setup.n = request.n;
    setup.solver = request.moves != nullptr ? Choice{} : request.solver;
    const std::shared_ptr<const Rules> rules = puzzle.makeRules(setup, notices);

    Hasher key;
    key.add(puzzle.name, rules->summary().n, setup.solver.name,
            request.setup != nullptr ? request.setup->canonical() : "");
    if (request.moves != nullptr) {
        key.add(request.moves->canonical(), request.showsIllegal, request.language.code());
    }
    std::shared_ptr<const Game>& game = solved_[key.digest()];
    if (!game) {
        Solution solution = request.moves != nullptr
                                ? playOwnMoves(puzzle, rules, *request.moves, request.language,
                                               request.showsIllegal, nullptr, &notices)
                                : std::ranges::find(puzzle.solvers, setup.solver.name, &SolverKind::name)
                                      ->solve(rules, setup);
        game = std::make_shared<Game>(puzzle, rules, setup.solver.name, std::move(solution));
    }
    return game;
}

}  // namespace reel
