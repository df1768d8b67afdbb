#pragma once

#include "engine/game.h"
#include "engine/trace/trace.h"
#include "words/syntax.h"

namespace reel {

/// A trace as one game: which of its stops are moves, and what the program was doing at each step.
class TracedRun {
public:
    using Stop = Trace::Stop;

    /// `moves` has the stop of each move, after that of the first position or else -1. The run ends before
    /// the stop `end`. `program` is the source, if the trace only names it. Throws InputError.
    TracedRun(std::shared_ptr<const Trace> trace, const std::vector<int>& moves, std::size_t end,
              const Source* program, Problems& notices);

    const Trace& trace() const { return *trace_; }
    /// The program's source; empty if it is not known.
    const std::vector<CodeLine>& code() const { return code_; }
    bool hasLines() const { return hasLines_; }

    /// With the caption and the marks that lead up to it. Move 0 is the first position.
    const Stop& stopOfMove(Count move) const { return moves_.at(move); }
    const Stop& stopOf(const Event& event) const {
        return event.moves > 0 ? stopOfMove(event.last()) : trace_->stops[event.stop];
    }
    /// Where the program was when the run ended.
    const Stop& lastStop() const { return last_; }
    /// What the trace itself says there.
    std::optional<Message> captionOf(const Stop& stop) const;
    /// For an event that is no move.
    Message captionOf(const Event& event) const;
    /// A caption after the last move.
    std::optional<Message> closing() const { return captionOf(closing_); }
    /// Grows with the length of the event's caption, and is cheap.
    std::size_t wordinessOf(const Stop& stop) const;

    void tell(Teller& teller) const;

private:
    void readCode(const Source* program);
    void gatherMoves(const std::vector<int>& moves, Problems& notices);

    std::shared_ptr<const Trace> trace_;
    std::size_t end_;
    std::vector<CodeLine> code_;
    std::vector<std::string> statements_;  ///< The lines, as a caption quotes them.
    bool hasLines_ = false;
    std::vector<Stop> moves_;
    /// For each stop: how many moves it makes, or -1 for a line that is shown by its move.
    std::vector<int> movesAt_;
    Stop last_;
    Stop closing_;
};

/// What a scene's `trace` needs beside the trace.
struct TraceOptions {
    const Source* program = nullptr;
    Language language;
    bool showsIllegal = false;
};

/// Plays the `out` lines through the rules or, for a puzzle that has none, the states in turn. Throws
/// InputError at the trace's own lines.
Solution playTrace(const Puzzle& puzzle, const std::shared_ptr<const Rules>& rules,
                   const std::shared_ptr<const Trace>& trace, const TraceOptions& options, Problems& notices);

}  // namespace reel
