#include "puzzles/stones/game.h"

#include <fmt/format.h>

namespace reel::stones {

Game::Game(const Setup& setup, std::shared_ptr<const Solver> solver,
           std::shared_ptr<const PatternSolver> outline, Review<Move> review,
           std::optional<SearchSolver::Effort> effort)
    : setup_(setup),
      solver_(std::move(solver)),
      outline_(std::move(outline)),
      review_(std::move(review)),
      effort_(effort) {}

Row Game::rowAfter(Count move) const {
    if (move == 0) {
        return setup_.start();
    }
    Proposal proposal = solver_->propose(move);
    proposal.before.apply(proposal.move);
    return proposal.before;
}

Outcome Game::outcome() const {
    return {rowAfter(moveCount()) == setup_.goal(), review_.least, review_.refusal};
}

Count Game::landmark(Count /*after*/, Count upTo) const {
    // Every position is as tidy as the next, and skipping none shows the gap sweeping to and fro.
    return upTo;
}

Record Game::record(Count afterMove) const {
    const std::string row = rowAfter(afterMove).text();
    Record record{.state = row, .cells = {row}};
    if (afterMove > 0) {
        const Proposal proposal = solver_->propose(afterMove);
        const char* forwardKind = proposal.move.isJump() ? "jump" : "slide";
        record.move = {{"side", proposal.side() == Side::white ? "white" : "black"},
                       {"kind", proposal.move.undo ? "undo" : forwardKind},
                       {"from", proposal.move.from + setup_.numberFrom},
                       {"to", proposal.move.to + setup_.numberFrom}};
    }
    return record;
}

void Game::writeForJudge(const std::function<void(std::string_view)>& write) const {
    constexpr Count perLine = 20;
    // A judge knows no undoing.
    const std::vector<Move> moves = solver_->standingMoves();
    for (Count move = 1; move <= moves.size(); ++move) {
        const bool endsLine = move % perLine == 0 || move == moves.size();
        write(fmt::format("{}{}", moves[move - 1].from + 1, endsLine ? '\n' : ' '));
    }
}

}  // namespace reel::stones
