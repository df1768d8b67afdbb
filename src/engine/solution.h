#pragma once

#include <functional>
#include <map>

#include "engine/events.h"

// What a solver gives. No long solution is kept as states: it either seeks, or is recorded compactly.
namespace reel {

/// One thing that a play shows. A board's picture is a function of a step and its progress.
struct Step {
    /// What happens in it.
    enum class Kind {
        rest,     ///< A position, with nothing happening.
        move,     ///< One move, or a block of pieces that goes as one.
        attempt,  ///< A move that the solver considers, and does not make yet.
        refusal,  ///< A move that the author tried, and that the rules forbid.
    };

    Kind kind = Kind::rest;
    Count number = 0;  ///< Of the move that is made or looked for; at rest, of the last one made.
    State before;
    State after;
    Move move;
    Objection objection;     ///< Against an attempt or a refusal.
    int depth = 0;           ///< How many moves stand before it, leaving out those that were undone.
    bool wrongTurn = false;  ///< It leaves the way to the goal, and will be undone.
};

/// A row of moves, any of which can be had at once.
class Moves {
public:
    virtual ~Moves() = default;

    virtual Count count() const = 0;
    /// With its `before` and its `move`; the game checks the move and fills in the rest.
    virtual Step at(Count number) const = 0;
    /// Those that are never undone. Only for a row that is short enough to go through.
    virtual std::vector<Move> standing() const;
};

/// Moves that were made one by one, each through the rules: two bytes a move, and a state now and then.
class Recording : public Moves {
public:
    /// The most that a solver may record.
    static constexpr Count longest = Count{1} << 24U;

    explicit Recording(std::shared_ptr<const Rules> rules);

    const State& state() const { return state_; }
    /// Makes the move if the rules allow it.
    Objection attempt(Move move);
    /// Throws std::logic_error for a move that is not allowed.
    void make(Move move);

    Count count() const override { return codes_.size(); }
    Step at(Count number) const override;
    std::vector<Move> standing() const override;

    /// The numbers of the moves that are wrong turns, in order.
    std::vector<Count> wrongTurns;

private:
    /// The position before every so many moves.
    struct Checkpoint {
        State state;
        int depth = 0;
    };

    void record(Move move);

    std::shared_ptr<const Rules> rules_;
    State state_;
    int depth_ = 0;
    std::vector<Checkpoint> checkpoints_;
    std::vector<Move> distinct_;
    std::map<Move, std::uint16_t> codeOf_;
    std::vector<std::uint16_t> codes_;
};

/// How a solution's moves hang together, which a hurried clip shows in their place.
class Strategy {
public:
    virtual ~Strategy() = default;

    /// What all of the moves first..last are working towards.
    virtual Message goal(Count first, Count last) const = 0;
    /// The move in (after, upTo] that leaves the tidiest position, to stand for them all.
    virtual Count landmark(Count /*after*/, Count upTo) const { return upTo; }
    /// The move to slow down for; by default, the middle one.
    virtual std::optional<Count> turningPoint() const { return std::nullopt; }
};

/// A solver's pseudo-code, for the `code` panel.
struct Program {
    /// Where it is during a step.
    struct Point {
        std::optional<int> line;  ///< From 0.
        /// The most telling first: the last are dropped where room is short.
        std::vector<std::string> variables;
        /// A line and a piece for each call that is waiting there.
        std::vector<std::pair<int, int>> markers;
    };

    std::vector<std::string> lines;
    std::function<Point(const Game& game, const Step& step, double progress)> at;
    std::vector<std::string> atRest;  ///< The variables while no line is running.
    std::string widestVariables;
    int markersWanted = 0;
    /// Goes through it line by line, for `step`.
    Narrator run;
    bool hasCalls = false;  ///< Or tries.
    bool isPlan = false;    ///< `run` is the solution's `plan` too.
};

/// A move that a solver considers, and what it finds against it.
struct Try {
    Move move;
    Objection objection;
};

/// What it took to find the moves by backtracking.
struct Effort {
    Count tried = 0;
    Count undone = 0;
    Count deadEnds = 0;
    Count lastUndoing = 0;  ///< The number of that move; 0 if undoings are not among the moves.
};

/// Moves, and what is known about them. Only `moves` is needed.
struct Solution {
    std::shared_ptr<const Moves> moves;
    Program program;
    std::shared_ptr<const Strategy> strategy;
    /// Goes through the moves as parts within parts, for `depth`.
    Narrator plan;
    /// The tries that lead to a move, ending with the move itself.
    std::function<std::vector<Try>(const Game& game, Count move)> tries;
    std::optional<Effort> effort;
    /// The least number of moves, given where these should be compared with it.
    std::optional<Count> least;
    /// Why the puzzle has no solution.
    std::optional<Message> obstacle;
    /// The author's move after the last, and why it is not allowed.
    std::optional<std::pair<Move, Message>> refused;
};

}  // namespace reel
