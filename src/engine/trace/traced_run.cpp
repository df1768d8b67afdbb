#include "engine/trace/traced_run.h"

#include <fmt/format.h>

#include <utility>

#include "engine/own_moves.h"
#include "support/spelling.h"

namespace reel {
namespace {

using Kind = Trace::Stop::Kind;

constexpr std::size_t longestStatement = 48;

/// Each state of a trace leads to the next, and is known by its number.
class Succession : public Moves {
public:
    explicit Succession(Count moves) : moves_(moves) {}

    Count count() const override { return moves_; }
    Step at(Count number) const override {
        const int index = static_cast<int>(number);
        return {.before = {index - 1}, .move = {.what = index}, .depth = index - 1};
    }

private:
    Count moves_;
};

/// The stop that printed a byte of the output.
int stopPrinting(const Trace& trace, std::size_t offset) {
    return std::prev(std::ranges::upper_bound(trace.prints, offset, {}, &Trace::Print::offset))->stop;
}

/// Moves a problem from the printed text to the event that printed it.
Problem inTrace(Problem problem, const Trace& trace, const Source& printed) {
    if (problem.place.source.get() == &printed) {
        problem.place = trace.placeOf(trace.stops[stopPrinting(trace, problem.place.offset)].offset, "out");
    }
    return problem;
}

Solution playPrinted(const Puzzle& puzzle, const std::shared_ptr<const Rules>& rules, const Trace& trace,
                     const TraceOptions& options, std::vector<int>& stops, Problems& notices) {
    if (trimmed(trace.printed).empty()) {
        throw InputError({trace.file}, fmt::format("the trace has no `out` with a move of {}", puzzle.name),
                         trace.states.empty() ? "have the program print each move on a line"
                                              : "to draw its states, use `puzzle: custom`");
    }
    const auto printed = std::make_shared<const Source>(Source{trace.file->name, trace.printed});
    std::vector<Place> places;
    Problems onReading;
    try {
        Solution solution =
            playOwnMoves(puzzle, rules, Value::scalar(printed->text, {printed, 0, printed->text.size()}),
                         options.language, options.showsIllegal, onReading, &places);
        for (const Problem& notice : onReading.all()) {
            notices.add(inTrace(notice, trace, *printed));
        }
        for (const Place& place : places) {
            stops.push_back(std::max(stops.back(), stopPrinting(trace, place.offset)));
        }
        return solution;
    } catch (const InputError& error) {
        std::vector<Problem> problems;
        for (const Problem& problem : error.problems()) {
            problems.push_back(inTrace(problem, trace, *printed));
        }
        throw InputError(problems);
    }
}

}  // namespace

TracedRun::TracedRun(std::shared_ptr<const Trace> trace, const std::vector<int>& moves, std::size_t end,
                     const Source* program, Problems& notices)
    : trace_(std::move(trace)), end_(end), movesAt_(end), last_(trace_->stops.at(end - 1)) {
    readCode(program);
    gatherMoves(moves, notices);
    if (last_.kind == Kind::leave) {
        last_ = {.call = trace_->calls[last_.call].caller};
    }
}

void TracedRun::readCode(const Source* program) {
    constexpr std::size_t longestLine = 200;
    if (const std::optional<std::string>& own = trace_->programText; own || program != nullptr) {
        std::string text = own ? *own : program->text;
        text.erase(text.find_last_not_of('\n') + 1);
        code_ =
            tokenise(text, syntaxOfEnding(std::filesystem::path(trace_->programName).extension().native()));
    }
    for (CodeLine& line : code_) {
        const std::string text = textOf(line);
        statements_.push_back(shortened(std::string(trimmed(text)), longestStatement));
        if (std::string cut = shortened(text, longestLine); cut != text) {
            line = {{.text = std::move(cut)}};
        }
    }
    for (const Stop& stop : trace_->stops) {
        hasLines_ = hasLines_ || stop.line > 0;
        if (!code_.empty() && stop.line > std::ssize(code_)) {
            throw InputError(trace_->placeOf(stop.offset, "line"),
                             fmt::format("there is no line {}: the source has {}", stop.line, code_.size()),
                             "lines count from 1; if the program has changed, record it again");
        }
    }
}

void TracedRun::gatherMoves(const std::vector<int>& moves, Problems& notices) {
    const std::vector<Stop>& stops = trace_->stops;
    const Stop* remark = nullptr;
    const Stop* unused = nullptr;
    std::optional<std::size_t> position;
    moves_.reserve(moves.size());
    moves_.resize(moves.front() < 0 ? 1 : 0);
    for (std::size_t index = 0; index < end_; ++index) {
        if (stops[index].kind == Kind::remark) {
            unused = unused == nullptr ? remark : unused;
            remark = &stops[index];
        }
        position = stops[index].isInCode() ? std::optional(index) : position;
        while (moves_.size() < moves.size() && std::cmp_equal(moves[moves_.size()], index)) {
            Stop& move = moves_.emplace_back(stops[index]);
            const bool clashes = remark != nullptr && (std::min(remark->caption, move.caption) >= 0 ||
                                                       std::min(remark->marks, move.marks) >= 0);
            unused = unused == nullptr && clashes ? remark : unused;
            for (const Stop* before : {remark, position ? &stops[*position] : nullptr}) {
                move.caption = move.caption < 0 && before != nullptr ? before->caption : move.caption;
                move.marks = move.marks < 0 && before != nullptr ? before->marks : move.marks;
            }
            if (moves_.size() > 1) {
                ++movesAt_[index];
                if (position && stops[*position].kind == Kind::line) {
                    movesAt_[*position] = -1;
                }
            }
            remark = nullptr;
            position.reset();
        }
    }
    if (remark != nullptr) {
        closing_ = *remark;
        unused = unused == nullptr && remark->marks >= 0 ? remark : unused;
    }
    if (unused != nullptr) {
        notices.add({trace_->placeOf(unused->offset), "this has no move to go with, and is left out",
                     "put it in one event with a `state`, an `out` or a `line`; a state may be repeated"});
    }
}

std::optional<Message> TracedRun::captionOf(const Stop& stop) const {
    if (stop.caption < 0) {
        return std::nullopt;
    }
    return Message{"trace.said", {{"text", trace_->captions[stop.caption]}}};
}

Message TracedRun::captionOf(const Event& event) const {
    const Stop& stop = stopOf(event);
    if (const std::optional<Message> own = captionOf(stop)) {
        return *own;
    }
    if (stop.kind != Kind::line) {
        return {stop.kind == Kind::call ? "trace.call" : "trace.leave",
                {{"call", trace_->calls[stop.call].text}}};
    }
    const std::string statement = code_.empty() ? "" : statements_[stop.line - 1];
    return {statement.empty() ? "trace.bare_line" : "trace.line", {{"line", stop.line}, {"code", statement}}};
}

std::size_t TracedRun::wordinessOf(const Stop& stop) const {
    if (stop.caption >= 0) {
        return trace_->captions[stop.caption].size();
    }
    if (stop.kind == Kind::line) {
        return code_.empty() ? 0 : statements_[stop.line - 1].size();
    }
    return stop.isInCode() ? trace_->calls[stop.call].text.size() : 0;
}

void TracedRun::tell(Teller& teller) const {
    for (std::size_t index = 0; index < end_ && !teller.isOver(); ++index) {
        const Stop& stop = trace_->stops[index];
        for (int made = 0; made < movesAt_[index]; ++made) {
            teller.move(std::nullopt);
        }
        if (stop.isInCode() && movesAt_[index] == 0) {
            const Event::Kind inOrOut = stop.kind == Kind::call ? Event::Kind::call : Event::Kind::leave;
            teller.add({.kind = stop.kind == Kind::line ? Event::Kind::line : inOrOut, .stop = index});
        }
    }
}

Solution playTrace(const Puzzle& puzzle, const std::shared_ptr<const Rules>& rules,
                   const std::shared_ptr<const Trace>& trace, const TraceOptions& options,
                   Problems& notices) {
    if (!trace) {
        return {std::make_shared<Succession>(0)};
    }
    Solution solution;
    std::vector<int> stops;
    std::size_t end = trace->stops.size();
    if (puzzle.hasRules()) {
        stops = {-1};
        solution = playPrinted(puzzle, rules, *trace, options, stops, notices);
        if (solution.refused) {
            end = stops.back() + 1;
            stops.pop_back();
        }
    } else {
        std::ranges::transform(trace->states, std::back_inserter(stops), &Trace::Position::stop);
        solution.moves = std::make_shared<Succession>(stops.size() - 1);
    }
    const auto run = std::make_shared<const TracedRun>(trace, stops, end, options.program, notices);
    solution.traced = run;
    solution.program.run = [run](Teller& teller) { run->tell(teller); };
    return solution;
}

}  // namespace reel
