#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "settings/value.h"
#include "support/digest.h"

namespace reel {

/// Where each character beyond ASCII is first used, so that its glyph can be looked for before drawing.
using Alphabet = std::map<char32_t, std::size_t>;

/// What an author's program wrote of its own run, for any puzzle. Its parts refer to each other by index,
/// where -1 is none.
struct Trace {
    static constexpr std::size_t mostEvents = 2'000'000;
    static constexpr std::size_t mostBytes = 1'000'000'000;

    /// One thing that the program did, and where it stood then.
    struct Stop {
        /// A remark is a caption or marks alone.
        enum class Kind { line, call, leave, out, state, remark };

        Kind kind = Kind::line;
        int line = 0;  ///< From 1; 0 if it is not known.
        int call = -1;
        int variables = -1;
        int earlierVariables = -1;  ///< Those of the same call, a line before.
        int caption = -1;
        int marks = -1;
        std::uint32_t offset = 0;  ///< Of its event in the file.

        bool isInCode() const { return kind == Kind::line || kind == Kind::call || kind == Kind::leave; }
    };

    struct Call {
        std::string text;
        int caller = -1;
        int callerLine = 0;  ///< Where the caller waits; 0 if it is not known.
        int firstLine = 0;
        int depth = 1;
    };

    /// A value in a state.
    struct Item {
        std::string text;
        bool isText = false;
        std::optional<double> number;
    };

    /// A stretch of `cells`.
    struct Position {
        int stop = 0;
        std::uint32_t first = 0;
        std::uint32_t end = 0;
        bool hasGroups = false;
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

    /// A field of the event at that offset, or else the whole event.
    Place placeOf(std::size_t offset, std::string_view field = "") const;

    std::shared_ptr<const Source> file;
    Digest digest;
    std::vector<Stop> stops;
    std::vector<Call> calls;
    std::vector<std::string> variables;  ///< Each has a line such as "n = 2" for each variable.
    std::vector<std::string> captions;
    std::vector<Value> marks;  ///< Each different value of `marks`.

    std::string printed;
    std::vector<Print> prints;

    std::vector<Position> states;
    std::vector<int> cells;
    std::vector<Item> items;

    std::string programName;
    Place programPlace;
    std::optional<std::string> programText;

    Alphabet ofWords;  ///< In captions, labels and states.
    Alphabet ofCode;
};

/// At most that many characters, ending in an ellipsis if there were more.
std::string shortened(std::string text, std::size_t most);

}  // namespace reel
