#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>

#include "engine/run.h"
#include "settings/value.h"
#include "support/digest.h"
#include "traces/heap.h"

namespace reel {

/// Where each character beyond ASCII is first used, so that its glyph can be looked for before drawing.
using Alphabet = std::map<char32_t, std::size_t>;

/// What an author's program wrote of its own run, for any puzzle. Its parts refer to each other by index,
/// where -1 is none.
struct Trace {
    static constexpr std::size_t mostEvents = 2'000'000;
    static constexpr std::size_t mostBytes = 1'000'000'000;
    static constexpr std::size_t mostStructures = 4;

    /// One thing that the program did, and where it stood then.
    struct Stop {
        /// A remark is a caption or marks alone. A line goes on in a `sequel`, after a call or a print.
        enum class Kind { line, call, leave, sequel, out, state, remark };

        Kind kind = Kind::line;
        int line = 0;  ///< From 1; 0 if it is not known.
        int call = -1;
        int variables = -1;
        int earlierVariables = -1;  ///< Those of the same call, a line before.
        int caption = -1;
        int marks = -1;
        int raised = -1;           ///< Among the captions: the exception by which its call is left.
        std::uint32_t offset = 0;  ///< Of its event in the file.
        /// How many of the heap's there are by its end.
        std::uint32_t reads = 0;
        std::uint32_t tests = 0;
        Heap::Time time = 0;
        Heap::Time lineTime = 0;  ///< When its line began.

        bool isInCode() const { return kind == Kind::line || kind == Kind::call || kind == Kind::leave; }
    };

    /// A value in a state.
    struct Item {
        std::string text;
        bool isText = false;
        std::optional<double> number;
    };

    /// One structure's new contents, as a stretch of `cells`. The others stay as they were.
    struct Position {
        int stop = 0;
        std::uint32_t first = 0;
        std::uint32_t end = 0;
        bool hasGroups = false;
        bool returned = false;  ///< The call of its stop returns this list.
        int structure = 0;
        int identity = 0;  ///< Which list it is; 0 if the trace does not say.
    };
    static constexpr int emptyCell = -1;
    static constexpr int endOfGroup = -2;

    /// An `out` line: its stop, and where it starts in `printed`.
    struct Print {
        int stop = 0;
        std::size_t offset = 0;
    };

    /// Throws InputError for the first line that is wrong.
    Trace(std::shared_ptr<const Source> text, Digest ofText);
    /// Its calls point at each other.
    Trace(const Trace&) = delete;

    /// A field of the event at that offset, or else the whole event.
    Place placeOf(std::size_t offset, std::string_view field = "") const;

    /// Whether it records objects and variables, and not just their texts.
    bool hasHeap() const { return !heap.writes.empty() || heap.objects.size() > 1; }
    Heap::Time timeBefore(int stop) const { return stop > 0 ? stops[stop - 1].time : 0; }
    std::span<const Heap::Read> readsAt(int stop) const;
    std::span<const Heap::Test> testsAt(int stop) const;
    std::span<const Heap::Write> writesAt(int stop) const;
    /// The object that holds a call's variables, or those outside all calls.
    int frameOf(int call) const { return call < 0 ? Heap::globals : heap.frames[call].object; }
    /// Containers may be left out, where the board has them.
    std::vector<Variable> variablesAt(const Stop& stop, bool withContainers) const;
    /// If a helper prints at that stop, the line that called it; else 0.
    int helpedLineAt(int stop) const;

    std::shared_ptr<const Source> file;
    Digest digest;
    std::vector<Stop> stops;
    std::deque<OpenCall> calls;
    std::vector<std::string> variables;  ///< Each has a line such as "n = 2" for each variable.
    std::vector<std::string> captions;
    std::vector<Value> marks;  ///< Each different value of `marks`.

    Heap heap;

    std::string printed;
    std::vector<Print> prints;

    std::vector<std::string> structures;  ///< Their names; one that has none has an empty name.
    std::vector<Position> states;
    /// The first of the states that is a move. Those before it each bring in a structure.
    std::size_t firstMove = 0;
    std::vector<int> cells;
    std::vector<Item> items;

    Ending ending;

    std::string programName;
    Place programPlace;
    std::optional<std::string> programText;

    Alphabet ofWords;  ///< In captions, labels and states.
    Alphabet ofCode;
};

/// A printed line with spaces for its tabs, and without colour codes or other control characters.
std::string asOnScreen(std::string_view line);

}  // namespace reel
