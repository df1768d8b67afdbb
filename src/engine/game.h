#pragma once

#include "engine/puzzle.h"

// A puzzle that has been played: what the pages ask about any move, and about any point in a play.
namespace reel {

/// A point in a play.
struct Instant {
    Count move = 0;          ///< The move being made, or else the last one made.
    double progress = 1;     ///< 0 while the move is being chosen, 1 once the piece is at rest.
    Beat beat;               ///< By default, that move.
    bool hurried = false;    ///< Too fast to read: show the position, and nothing that would flicker.
    bool opening = false;    ///< The picture before the first move that is shown.
    bool ended = false;      ///< The closing picture, after the very last move.
    bool backwards = false;  ///< The pieces go the other way, to an earlier position.
    bool leadsIn = false;    ///< The beat is a try that is no step, but part of its move's.
    bool isOver = false;     ///< A page rests on it, so the board keeps no sign of the move.

    static Instant during(Beat beat, double progress, bool backwards = false);

    /// Whether a beat is being shown, and not just a position.
    bool showsBeat() const { return !hurried && !opening && !ended; }
    /// Whether the move itself is the subject, and not just the position after it.
    bool showsMove() const {
        const bool makesMoves = beat.kind == Beat::Kind::move || (beat.moves > 0 && !beat.load);
        return move > 0 && showsBeat() && (makesMoves || beat.tries > 0);
    }
    bool isChoosing() const { return showsMove() && beat.tries > 0; }
    /// How many moves are complete.
    Count movesMade() const { return showsMove() && progress < 1 ? move - 1 : move; }
};

/// A setup and the moves that are made on it, in no language. It never changes, so any thread may ask about
/// any move, in any order.
class Game {
public:
    /// `solver` is empty for the author's own moves.
    Game(const Puzzle& puzzle, std::shared_ptr<const Rules> rules, std::string solver, Solution solution);

    /// The same moves in the steps of a play. Throws InputError as `Program::run` does.
    Game stepped(const Stepping& stepping) const;
    const Stepping& stepping() const { return stepping_; }
    const Run& run() const { return *run_; }
    const Program& program() const { return *program_; }
    /// Where the program stands then. Between beats no line runs.
    Beat standingAt(const Instant& instant) const;
    /// The tries by which the solver finds a move, ending with the move itself.
    std::vector<Beat> triesFor(Count move) const;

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
    /// Whether every move is allowed, the last position is the goal, and the program was not cut short.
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
    /// Those of the puzzle's declared fields that the move has, in order.
    std::vector<Field> fields(Count move) const;
    /// What all of the moves first..last are working towards.
    Message goal(Count first, Count last) const;
    /// How the moves end, with or without their number.
    Message verdict(bool counted = true) const;
    /// Whether they end in anything but the shortest solution, as far as is known.
    bool fallsShort() const;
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
    std::shared_ptr<const Program> program_;
    bool solved_;
    Stepping stepping_;
    std::shared_ptr<const Run> run_;
};

}  // namespace reel
