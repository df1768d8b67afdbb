#include "puzzles/hanoi/own_moves.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/notation/move_list.h"
#include "puzzles/hanoi/least_moves.h"

namespace reel::hanoi {
namespace {

class ListedSolver : public Solver {
public:
    explicit ListedSolver(std::vector<Proposal> moves) : moves_(std::move(moves)) {}

    Count moveCount() const override { return moves_.size(); }
    Proposal propose(Count move) const override { return moves_.at(move - 1); }

private:
    std::vector<Proposal> moves_;
};

std::string arrowOf(const Setup& setup, Move move) {
    return setup.label(move.from) + "->" + setup.label(move.to);
}

Vocabulary vocabularyOf(const Setup& setup) {
    return {.noun = "peg",
            .example = arrowOf(setup, {0, 1}),
            .places = setup.rules.pegs,
            .labels = setup.labelTexts(),
            .sentences = {"move| disk|disc {disk} :| from| peg|rod| {from} to|->|→ peg|rod| {to}",
                          "move disk|disc from peg|rod| {from} to peg|rod| {to}",
                          "{disk} 번 원반 을| {from} 에서 {to} 으로|로 옮깁니다|"}};
}

/// The rule that the move breaks; empty if it breaks none.
std::string objection(const Setup& setup, const Proposal& proposal, const std::string& namedDisk,
                      Language language) {
    const auto [from, to] = proposal.move;
    const std::optional<Fault> fault = setup.rules.faultOf(proposal.before, proposal.move);
    const bool wrongDisk = !namedDisk.empty() && namedDisk != std::to_string(proposal.disk());
    if (!fault && !wrongDisk) {
        return {};
    }
    Phrase rule{"disk {disk} cannot go on the smaller disk {under}",
                "{disk}번 원반은 더 작은 {under}번 위에 놓지 못합니다"};
    if (fault == Fault::emptySource) {
        rule = {"{from} has no disk to move", "{from}에는 원반이 없습니다"};
    } else if (wrongDisk) {
        rule = {"disk {named} is not the top disk of {from}",
                "{named}번 원반은 {from}의 맨 위에 있지 않습니다"};
    } else if (fault == Fault::samePeg) {
        rule = {"a disk must go to another peg", "원반은 다른 기둥으로 옮겨야 합니다"};
    } else if (fault == Fault::wrongDirection && setup.rules.rule == Rule::adjacent) {
        rule = {"{from} and {to} are not neighbours", "{from:과} {to:은} 이웃한 기둥이 아닙니다"};
    } else if (fault == Fault::wrongDirection) {
        rule = {"from {from} a disk may go only to {next}", "{from}에서는 {next:으로만} 갈 수 있습니다"};
    }
    return say(rule, language,
               {{"disk", std::to_string(proposal.disk())},
                {"named", namedDisk},
                {"under", std::to_string(proposal.before.top(to))},
                {"from", setup.label(from)},
                {"to", setup.label(to)},
                {"next", setup.label((from + 1) % setup.rules.pegs)}});
}

std::string describePosition(const Setup& setup, const Position& position) {
    std::vector<std::string> pegs;
    pegs.reserve(setup.rules.pegs);
    for (int peg = 0; peg < setup.rules.pegs; ++peg) {
        pegs.push_back(fmt::format("{} [{}]", setup.label(peg), fmt::join(position.stack(peg), ",")));
    }
    return fmt::format("{}", fmt::join(pegs, ", "));
}

std::vector<std::string> allowedMoves(const Setup& setup, const Position& position) {
    std::vector<std::string> allowed;
    for (const Move move : setup.rules.movesFrom(position)) {
        allowed.push_back(arrowOf(setup, move));
    }
    return allowed;
}

}  // namespace

std::shared_ptr<const Game> playOwnMoves(const Setup& setup, const Request& request) {
    std::vector<Proposal> made;
    Review<Move> review;
    Position position = setup.start;
    for (const WrittenMove& written : readMoveList(*request.moves, vocabularyOf(setup))) {
        // Every form that Hanoi has names both pegs.
        const Proposal proposal{position, {written.from.value_or(0), written.to.value_or(0)}};
        const std::string disk = written.said("disk");
        review.refusal = objection(setup, proposal, disk, request.language);
        if (!review.refusal.empty() && !request.showIllegal) {
            throw illegalMove(written.place, made.size() + 1, describePosition(setup, position),
                              objection(setup, proposal, disk, Language::en), allowedMoves(setup, position));
        }
        if (!review.refusal.empty()) {
            review.refused = proposal.move;
            break;
        }
        made.push_back(proposal);
        position = setup.rules.apply(position, proposal.move);
    }
    review.least = leastMoves(setup);
    return std::make_shared<Game>(setup, std::make_shared<ListedSolver>(std::move(made)), nullptr, review);
}

}  // namespace reel::hanoi
