#pragma once

#include <functional>

#include "engine/rules.h"

// A play in steps other than moves: blocks of them, calls, and lines of code.
namespace reel {

/// How much of a solver's work is a step of its own.
enum class Detail { moves, calls, lines };

/// Which steps a play has.
struct Telling {
    /// The moves shown are skipped + 1 .. skipped + shown.
    Count skipped = 0;
    Count shown = 0;
    std::optional<int> depth;
    Detail detail = Detail::moves;
    Place place;
};

/// A call that has not returned.
struct OpenCall {
    Wordings text;    ///< "hanoi(3, A, C, B)"
    int piece = 0;    ///< The one that stands for it; 0 for none.
    Count moves = 0;  ///< How many it makes, if that is known.
    // The teller fills in the rest.
    Count first = 0;
    std::shared_ptr<const OpenCall> caller;
    int callerLine = 0;
};

/// One step of a solver's work.
struct Event {
    enum class Kind { move, block, attempt, call, leave, line };

    /// Pieces that cross the board together, in place of a block's moves.
    struct Load {
        Move move;
        int pieces = 1;
        Message label;
    };

    /// How far a search that keeps a list has come, in the nodes of its `SearchTree`.
    struct Probe {
        int node = 0;
        int reached = -1;  ///< By the move that is tried, if that is allowed.
        int known = 1;
        int taken = 0;
        bool repeats = false;  ///< What it reached was known, by a way at least as short.
    };

    Kind kind = Kind::line;
    Message caption;  ///< A move has the usual one.
    std::optional<int> line;
    /// For a block's row in a list.
    Message brief;
    int piece = 0;
    /// Without it, a block's moves are made in quick succession.
    std::optional<Load> load;
    /// How many of the tries for the next move have been judged.
    int tries = 0;
    /// A position that a search looks at, and the move that it tries there.
    std::optional<State> position;
    std::optional<Move> tried;
    std::optional<Probe> probe;
    /// Which of a traced run's stops it is. The run has its caption, variables and calls.
    std::size_t stop = 0;

    // The teller fills in the rest.
    Count after = 0;  ///< How many moves came before.
    Count moves = 0;
    std::vector<std::string> variables;
    std::shared_ptr<const OpenCall> call;

    Count last() const { return after + moves; }
    bool isStill() const { return moves == 0 && !tried; }
};

/// A solver goes through its work once more and tells it all. The teller keeps what is to be shown.
class Teller {
public:
    static constexpr std::size_t mostEvents = 100'000;

    Teller(const Game& told, Telling telling);

    /// How many moves have been told of.
    Count done() const { return done_; }
    /// Whether all that is to be shown has been told.
    bool isOver() const { return done_ >= end_ && !showsEnd_; }
    /// Passes over the next moves if none of them is shown, and says whether it did.
    bool skips(Count moves);
    void skipToFirstShown() { done_ = telling_.skipped; }
    /// Whether the next moves, a part of the plan at that level, are one step. The whole plan is level 0.
    bool packs(int level, Count moves) const;

    // Lines count from 0. Each of these throws InputError past `mostEvents`.
    void line(int line, Message caption);
    void move(std::optional<int> line);
    /// A block of one move is that move.
    void block(Count moves, Event event);
    /// `line` is where the caller then waits, and `start` where the call begins.
    void enter(OpenCall call, int line, int start, Message caption);
    void leave(int line, Message caption);
    void add(Event event);
    /// These two make no step.
    void push(OpenCall call, int line);
    void pop() { call_ = call_->caller; }

    std::vector<Event> finish() && { return std::move(events_); }

    const Game& game;
    /// For the events that follow; the most telling first.
    std::vector<std::string> variables;

private:
    Telling telling_;
    Count end_;
    bool showsEnd_;
    Count done_ = 0;
    std::shared_ptr<const OpenCall> call_;
    std::vector<Event> events_;
};

using Narrator = std::function<void(Teller&)>;

/// Throws InputError if the solver cannot tell its work in that way, or if there are too many steps.
std::vector<Event> tell(const Game& game, const Telling& telling);

}  // namespace reel
