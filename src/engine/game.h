#pragma once

#include <limits>

#include "engine/puzzle.h"

namespace reel {

/// A point in a play.
struct Instant {
    static constexpr int allSteps = std::numeric_limits<int>::max();

    Count move = 0;                  ///< The move being made, or else the last one made.
    double progress = 1;             ///< 0 while the move is being chosen, 1 once the piece is at rest.
    int leadIn = allSteps;           ///< How many of the tries that lead to the move have been shown.
    bool hurried = false;            ///< Too fast to read: show the position, and nothing that would flicker.
    bool opening = false;            ///< The picture before the first move that is shown.
    bool ended = false;              ///< The closing picture, after the very last move.
    const Event* event = nullptr;    ///< In a play whose steps are not just the moves.
    bool backwards = false;          ///< The pieces go the other way, to an earlier position.
    const Event* probing = nullptr;  ///< The event, if it has a probe; also while hurried.

    static Instant during(const Event& event, double progress, bool backwards = false);

    /// Whether the move itself is the subject, and not just the position after it.
    bool showsMove() const {
        return move > 0 && !hurried && !opening && !ended &&
               (event == nullptr || event->tries > 0 || (event->moves > 0 && !event->load));
    }
    bool isChoosing() const { return showsMove() && leadIn != allSteps; }
    /// How many moves are complete.
    Count movesMade() const { return showsMove() && progress < 1 ? move - 1 : move; }
    bool operator==(const Instant&) const = default;
};

/// A setup and the moves that are made on it, in no language. It never changes, so any thread may ask about
/// any move, in any order.
class Game {
public:
    /// `solver` is empty for the author's own moves.
    Game(const Puzzle& puzzle, std::shared_ptr<const Rules> rules, std::string solver, Solution solution);

    /// The same moves in other steps. Throws InputError as `tell` does.
    Game told(const Telling& telling) const;
    /// Null if the steps are the moves.
    const std::vector<Event>* events() const { return events_.get(); }
    Detail detail() const { return detail_; }

    const Puzzle& puzzle() const { return puzzle_; }
    /// A puzzle's own code may ask for its own type.
    template <class Own = Rules>
    const Own& rules() const {
        return dynamic_cast<const Own&>(*rules_);
    }
    const Summary& summary() const { return summary_; }
    const std::string& solver() const { return solver_; }
    const Solution& solution() const { return solution_; }
    Count moveCount() const { return solution_.moves->count(); }
    /// Whether every move is allowed, and the last position is the goal.
    bool solved() const { return solved_; }

    Step step(Count move) const;
    State stateAfter(Count move) const;
    /// The step that a board shows then.
    Step stepAt(const Instant& instant) const;
    /// The moves that are never undone. Only for a game that is short enough to go through.
    std::vector<Move> standingMoves() const { return solution_.moves->standing(); }

    /// The move that a hurried clip slows down for.
    Count turningPoint() const;
    /// The move in (after, upTo] that stands for them all when hurrying.
    Count landmark(Count after, Count upTo) const;

    Message caption(Count move) const { return rules_->caption(*this, step(move)); }
    /// What the solver finds of a move that it considers in a position.
    Message verdictOn(const State& position, const Try& tried) const;
    /// Those of the puzzle's declared fields that the move has, in order.
    std::vector<Field> fields(Count move) const;
    /// What all of the moves first..last are working towards.
    Message goal(Count first, Count last) const;
    /// How the moves end.
    Message verdict() const;
    std::vector<Column> columns() const;

    /// A state under the summary's headings.
    std::vector<std::string> cellsOf(const State& state) const;
    /// A move in its key fields alone: "A->C", "pour A B".
    std::string shortText(const State& before, Move move, std::string_view arrow = "->") const;

private:
    const Puzzle& puzzle_;
    std::shared_ptr<const Rules> rules_;
    Summary summary_;
    std::string solver_;
    Solution solution_;
    bool solved_;
    std::shared_ptr<const std::vector<Event>> events_;
    Detail detail_ = Detail::moves;
};

/// The most pieces that go as one in any of the events; at least 1.
int tallestLoadOf(const std::vector<Event>& events);

}  // namespace reel
