#include "puzzles/stones/stones.h"

#include "puzzles/stones/narrator.h"
#include "puzzles/stones/view.h"

namespace reel::stones {
namespace {

Instance prepare(const Request& request) {
    const Setup setup = readSetup(request);
    const auto pattern = std::make_shared<PatternSolver>(setup);
    const auto game = std::make_shared<Game>(setup, pattern, pattern);
    return {setup.n, request.solver.name, game, makeNarrator(game, request.language),
            makeView(game, request)};
}

}  // namespace

Puzzle puzzle() {
    return {
        .name = "stones",
        .help = "Swapping the stones: n white and n black change places by slides and jumps",
        .largestN = mostASide,
        .solvers = {{"pattern", "runs of one slide and k jumps, with k growing and then shrinking"}},
        .panels = panelTopics(),
        .setupKeys = setupKeys(),
        .captionFields = {"side", "kind", "from", "to"},
        .starter =
            "# caption: \"{side}: {kind} from {from} to {to}\"\n"
            "setup:\n"
            "  look: stones       # stones | people\n"
            "  first: white       # white | black\n"
            "  wording: squares   # squares | colours | runs\n",
        .prepare = prepare,
    };
}

}  // namespace reel::stones
