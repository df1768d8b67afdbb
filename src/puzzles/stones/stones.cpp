#include "puzzles/stones/stones.h"

#include <fmt/format.h>

#include "puzzles/stones/listed_solver.h"
#include "puzzles/stones/narrator.h"
#include "puzzles/stones/own_moves.h"
#include "puzzles/stones/view.h"

namespace reel::stones {
namespace {

void requireSearchable(const Setup& setup, const Request& request) {
    const int most = std::max(setup.white, setup.black);
    if (most <= mostSearchedASide) {
        return;
    }
    const Value* key =
        request.setup != nullptr ? request.setup->find(most == setup.white ? "white" : "black") : nullptr;
    const Place place = request.n ? request.n->place : request.solver.place;
    throw InputError(
        key != nullptr ? key->place : place,
        fmt::format("the `search` solver takes 1..{} stones a side, not {}", mostSearchedASide, most),
        "use fewer stones, or `solver: pattern`");
}

std::shared_ptr<const Game> solve(const Setup& setup, const Request& request) {
    const auto pattern = std::make_shared<PatternSolver>(setup);
    if (request.solver.name == "pattern") {
        return std::make_shared<Game>(setup, pattern, pattern);
    }
    requireSearchable(setup, request);
    const auto search = std::make_shared<SearchSolver>(setup);
    if (setup.deadEnds) {
        return std::make_shared<Game>(setup, search, nullptr, Review<Move>{setup.leastMoves()},
                                      search->effort());
    }
    // A lone stone has several ways through the other side, so the search need not find the pattern's.
    const std::vector<Move> found = search->standingMoves();
    return std::make_shared<Game>(setup, std::make_shared<ListedSolver>(setup.start(), found),
                                  found == pattern->standingMoves() ? pattern : nullptr, Review<Move>{},
                                  search->effort());
}

Instance prepare(const Request& request) {
    const Setup setup = readSetup(request);
    const bool ownMoves = request.moves != nullptr;
    const auto game = ownMoves ? playOwnMoves(setup, request) : solve(setup, request);
    std::vector<Problem> notices;
    if (request.n && request.setup != nullptr && request.setup->find("white") != nullptr &&
        request.setup->find("black") != nullptr) {
        notices.push_back({request.n->place, "`n` does nothing here, since `white` and `black` are both set",
                           "leave one of them out, and it will follow `n`"});
    }
    return {setup.n,
            ownMoves ? "" : request.solver.name,
            game,
            makeNarrator(game, request.language),
            makeView(game, request),
            notices};
}

}  // namespace

Puzzle puzzle() {
    return {
        .name = "stones",
        .help = "Swapping the stones: n white and n black change places by slides and jumps",
        .largestN = mostASide,
        .solvers = {{"pattern", "runs of one slide and k jumps, with k growing and then shrinking"},
                    {"search", "backtracking from the rules alone; n up to 18"}},
        .panels = panelTopics(),
        .setupKeys = setupKeys(),
        .captionFields = {"side", "kind", "from", "to"},
        .starter =
            "# caption: \"{side}: {kind} from {from} to {to}\"\n"
            "setup:\n"
            "  look: stones       # stones | people | frogs\n"
            "  first: white       # white | black\n"
            "  wording: squares   # squares | colours | runs\n",
        .prepare = prepare,
    };
}

}  // namespace reel::stones
