#pragma once

#include "programs/showing.h"
#include "support/digest.h"

namespace reel {

/// What a scene asks of a puzzle. The solver's name and the range of n are already checked.
struct Request {
    std::optional<LocatedInt> n;
    Choice solver;
    const Value* setup = nullptr;
    /// Those of a rules file, which has taken `setup`, and a digest of all that they were made from.
    std::shared_ptr<const Rules> rules;
    Digest rulesDigest;
    /// In place of the solver: a list, or text. A file's text is one scalar whose place is the whole file.
    const Value* moves = nullptr;
    const Value* like = nullptr;  ///< The shape of a line of `moves`, if the scene gives it.
    bool showsIllegal = false;
    Language language;  ///< One more in which the moves may be written.
    /// In place of the solver, with the program's source if the trace only names it.
    std::shared_ptr<const Trace> trace;
    std::shared_ptr<const Source> program;
    std::vector<std::shared_ptr<const Trace>> compared;  ///< As for `Setup`.
    /// What to show of the trace's own structures, in place of its states or its printed moves.
    std::optional<programs::Wishes> wishes;
};

/// Solves each setup once, however many clips, cards and languages ask for it.
class Games {
public:
    /// Throws InputError with everything that is wrong. `notices` takes what is no reason to stop.
    std::shared_ptr<const Game> get(const Puzzle& puzzle, const Request& request, Problems& notices);
    /// Reads each trace once. `load` gives the text that has that digest.
    std::shared_ptr<const Trace> trace(const Digest& digest,
                                       const std::function<std::shared_ptr<const Source>()>& load);

private:
    std::map<Digest, std::shared_ptr<const Trace>> traces_;
    std::map<Digest, std::shared_ptr<const Game>> solved_;
};

}  // namespace reel
