#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "picture/canvas.h"
#include "settings/problems.h"
#include "words/template.h"

// One puzzle at one n, solved, as the rest of the program sees it. Nothing here changes once it is made,
// so any thread may ask about any move, in any order.
namespace reel {

/// Moves are numbered from 1; "after move 0" is the start.
using Count = std::uint64_t;

/// How the moves end.
struct Outcome {
    bool solved = true;
    /// The least number of moves, given where the author's own moves should be compared with it.
    std::optional<Count> least;
    /// Why the move after the last is not allowed, in the clip's language. Empty if none was refused.
    std::string refusal;
};

/// A position and the move that led to it, for other programs to read.
struct Record {
    using Field = std::pair<std::string, std::variant<int, std::string>>;

    std::vector<Field> move;  ///< Empty at the start.
    std::variant<std::string, std::vector<std::vector<int>>> state;
    std::vector<std::string> cells;  ///< The state under `stateHeadings`.
};

class Solution {
public:
    virtual ~Solution() = default;

    virtual Count moveCount() const = 0;
    virtual Outcome outcome() const = 0;
    /// The move that a hurried clip slows down for.
    virtual Count turningPoint() const = 0;
    /// The move in (after, upTo] that leaves the tidiest position, to stand for them all when hurrying.
    virtual Count landmark(Count after, Count upTo) const = 0;

    virtual std::vector<std::string> stateHeadings() const = 0;
    virtual Record record(Count afterMove) const = 0;
    /// Writes the moves, piece by piece, as the online judges want them.
    virtual void writeForJudge(const std::function<void(std::string_view)>& write) const = 0;
};

/// A column of a lecture's table, with this instance's row of it.
struct Column {
    std::string name;
    std::string heading;
    std::string value;
    std::string formula;  ///< For any n; empty if there is none.
};

/// Says things in the clip's language.
class Narrator {
public:
    virtual ~Narrator() = default;

    virtual std::string title() const = 0;
    virtual std::string subtitle() const = 0;
    /// What is to be done, for the opening picture.
    virtual std::string task() const = 0;
    virtual std::string caption(Count move) const = 0;
    /// The values of the puzzle's `captionFields`.
    virtual Fields fields(Count move) const = 0;
    /// What all of the moves first..last are working towards.
    virtual std::string goal(Count first, Count last) const = 0;
    virtual std::vector<Column> columns() const = 0;
};

/// A point in a play.
struct Instant {
    static constexpr int allSteps = std::numeric_limits<int>::max();

    Count move = 0;         ///< The move being made, or else the last one made.
    double progress = 1;    ///< 0 through the lead-in, 1 once the piece is at rest.
    int leadIn = allSteps;  ///< How many of the move's lead-in steps have been shown.
    bool hurried = false;   ///< Too fast to read: show the position, and nothing that would flicker.
    bool opening = false;   ///< The picture before the first move that is shown.
    bool ended = false;     ///< The closing picture, after the very last move.

    /// Whether the move itself is the subject, and not just the position after it.
    bool showsMove() const { return move > 0 && !hurried && !opening && !ended; }
    bool operator==(const Instant&) const = default;
};

class View {
public:
    virtual ~View() = default;

    /// The board alone, filling `area`.
    virtual void drawBoard(Canvas& canvas, Rect area, const Instant& instant) const = 0;
    /// The board and the panels that were asked for.
    virtual void drawStage(Canvas& canvas, Rect area, const Instant& instant) const = 0;
    /// How many things a panel shows, one by one, before the piece moves.
    virtual int leadInSteps(Count /*move*/) const { return 0; }
};

struct Instance {
    int n = 0;
    std::string solver;  ///< Empty for the author's own moves.
    std::shared_ptr<const Solution> solution;
    std::shared_ptr<const Narrator> narrator;
    std::shared_ptr<const View> view;
    /// Worth telling the author, but no reason to stop.
    std::vector<Problem> notices;
};

}  // namespace reel
