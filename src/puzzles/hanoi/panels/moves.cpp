#include "panels/moves_panel.h"
#include "puzzles/hanoi/panels/panels.h"

namespace reel::hanoi {

Move longestMove(const Setup& setup) {
    std::vector<int> pegs;
    pegs.reserve(setup.labels.size());
    for (int peg = 0; peg < setup.rules.pegs; ++peg) {
        pegs.push_back(peg);
    }
    std::ranges::stable_sort(pegs, std::greater{}, [&](int peg) { return setup.label(peg).size(); });
    return {pegs[0], pegs[1]};
}

std::unique_ptr<const Panel> makeMovesPanel(const Game& game, Language language) {
    const Setup& setup = game.setup();
    const auto describe = [&game, &setup](Count move, const Theme& theme) {
        const Proposal proposal = game.solver().propose(move);
        return MoveList::Entry{chipOf(theme, proposal.disk()),
                               {arrowText(setup, proposal.move), arrowText(setup, proposal.move, "→")}};
    };
    return std::make_unique<MoveList>(game.moveCount(), language, arrowText(setup, longestMove(setup)) + " ",
                                      describe);
}

}  // namespace reel::hanoi
