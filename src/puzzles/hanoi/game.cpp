#include "puzzles/hanoi/game.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reel::hanoi {

Game::Game(Setup setup, std::shared_ptr<const Solver> solver, std::shared_ptr<const RecursiveSolver> outline,
           Review<Move> review)
    : setup_(std::move(setup)),
      solver_(std::move(solver)),
      outline_(std::move(outline)),
      review_(std::move(review)) {}

Position Game::positionAfter(Count move) const {
    if (move == 0) {
        return setup_.start;
    }
    const Proposal proposal = solver_->propose(move);
    return setup_.rules.apply(proposal.before, proposal.move);
}

std::optional<Call> Game::callAround(Count first, Count last) const {
    std::optional<Call> around;
    if (outline_) {
        for (const Call& call : outline_->callsAt(first)) {
            if (call.last >= last) {
                around = call;
            }
        }
    }
    return around;
}

Outcome Game::outcome() const {
    return {positionAfter(moveCount()) == setup_.goal, review_.least, review_.refusal};
}

Count Game::turningPoint() const {
    if (!outline_) {
        return moveCount() / 2 + moveCount() % 2;
    }
    // The first move of the largest disk that moves at all.
    Count done = 0;
    for (std::vector<Task> parts = outline_->plan();;) {
        const auto largest = std::ranges::max_element(parts, {}, &Task::largest);
        for (auto earlier = parts.begin(); earlier != largest; ++earlier) {
            done += outline_->countOf(*earlier);
        }
        if (largest->single) {
            return done + 1;
        }
        parts = outline_->partsOf(*largest);
    }
}

Count Game::landmark(Count after, Count upTo) const {
    if (outline_) {
        // Where the largest task begins or ends, the small disks stand together.
        for (const Call& call : outline_->callsAt(upTo)) {
            if (call.last == upTo) {
                break;
            }
            if (call.first - 1 > after) {
                return call.first - 1;
            }
        }
    }
    return upTo;
}

std::vector<std::string> Game::stateHeadings() const {
    return setup_.labelTexts();
}

Record Game::record(Count afterMove) const {
    Record record;
    Position position = setup_.start;
    if (afterMove > 0) {
        const Proposal proposal = solver_->propose(afterMove);
        position = setup_.rules.apply(proposal.before, proposal.move);
        record.move = {{"disk", proposal.disk()},
                       {"from", setup_.label(proposal.move.from)},
                       {"to", setup_.label(proposal.move.to)}};
    }
    std::vector<std::vector<int>> stacks;
    for (int peg = 0; peg < setup_.rules.pegs; ++peg) {
        stacks.push_back(position.stack(peg));
        record.cells.push_back(fmt::format("[{}]", fmt::join(stacks.back(), ",")));
    }
    record.state = std::move(stacks);
    return record;
}

void Game::writeForJudge(const std::function<void(std::string_view)>& write) const {
    write(fmt::format("{}\n", moveCount()));
    for (Count done = 0; done < moveCount(); ++done) {
        const Move move = solver_->propose(done + 1).move;
        write(fmt::format("{} {}\n", move.from + 1, move.to + 1));
    }
}

}  // namespace reel::hanoi
