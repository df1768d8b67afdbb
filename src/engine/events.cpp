#include "engine/events.h"

#include <fmt/format.h>

#include "engine/trace/traced_run.h"
#include "support/failure.h"

namespace reel {
namespace {

void requireTellable(const Game& game, const Telling& telling) {
    const Solution& solution = game.solution();
    const std::string& solver = game.solver();
    const char* key = telling.detail == Detail::moves ? "depth" : "step";
    const auto refuse = [&](const std::string& cause, const std::string& cure) {
        throw InputError(telling.place, cause, cure);
    };
    if (const TracedRun* run = solution.traced.get()) {
        if (telling.depth) {
            refuse("`depth` shows a solver's plan, and a `trace` has none", "use `step: calls` in its place");
        }
        if (telling.detail == Detail::calls && run->trace().calls.empty()) {
            refuse("the trace has no `calls` to step through",
                   run->hasLines() ? "use `step: lines`" : "leave `step` out");
        }
        if (telling.detail == Detail::lines && !run->hasLines()) {
            refuse("the trace has no `line` to step through", "leave `step` out");
        }
        return;
    }
    if (solver.empty()) {
        refuse(fmt::format("`{}` shows a solver at work, and your own `moves` have none", key),
               fmt::format("leave `{}` out, or use a `solver` in place of `moves`", key));
    }
    if (telling.depth && !solution.plan) {
        refuse(fmt::format("here the `{}` solver has no plan for `depth` to show", solver),
               "leave `depth` out: it is for Hanoi, and for the stones' `pattern`");
    }
    if (telling.detail == Detail::moves) {
        return;
    }
    if (telling.depth && !solution.program.isPlan) {
        refuse(fmt::format("the `{}` solver's code does not work in the blocks that `depth` shows", solver),
               "keep `depth` or `step`");
    }
    if (!solution.program.run) {
        refuse(fmt::format("the `{}` solver has no code to step through", solver), "leave `step` out");
    }
    if (telling.detail == Detail::calls && !solution.program.hasCalls) {
        refuse(fmt::format("the `{}` solver makes no calls and no tries", solver), "use `step: lines`");
    }
}

}  // namespace

Teller::Teller(const Game& told, Telling telling)
    : game(told),
      telling_(std::move(telling)),
      end_(telling_.skipped + telling_.shown),
      showsEnd_(end_ == told.moveCount()) {
    // Growing to a million would take twice the memory.
    if (const TracedRun* run = told.solution().traced.get();
        run != nullptr && telling_.detail == Detail::lines && telling_.shown == told.moveCount()) {
        events_.reserve(run->trace().stops.size());
    }
}

bool Teller::skips(Count moves) {
    const bool unseen = isOver() || (moves > 0 && done_ + moves <= telling_.skipped);
    done_ += unseen ? moves : 0;
    return unseen;
}

bool Teller::packs(int level, Count moves) const {
    return telling_.depth && level >= *telling_.depth && moves > 0 && done_ >= telling_.skipped &&
           done_ + moves <= end_;
}

void Teller::add(Event event) {
    const Detail needed =
        event.moves > 0 ? Detail::moves : (event.kind == Event::Kind::line ? Detail::lines : Detail::calls);
    const bool shown = telling_.detail >= needed && done_ >= telling_.skipped && !isOver();
    event.after = done_;
    done_ += event.moves;
    if (!shown) {
        return;
    }
    // A trace is finite, and has a limit of its own.
    if (events_.size() == mostEvents && !game.solution().traced) {
        throw InputError(telling_.place, "this would be over 100,000 steps, which is the limit",
                         "show a `range` of the moves, or use a smaller n or `depth`");
    }
    throwIfStopped();
    event.variables = variables;
    event.call = call_;
    events_.push_back(std::move(event));
}

void Teller::line(int line, Message caption) {
    add({Event::Kind::line, std::move(caption), line});
}

void Teller::move(std::optional<int> line) {
    add({.kind = Event::Kind::move, .line = line, .moves = 1});
}

void Teller::block(Count moves, Event event) {
    if (moves == 1) {
        move(event.line);
        return;
    }
    event.kind = Event::Kind::block;
    event.moves = moves;
    add(std::move(event));
}

void Teller::push(OpenCall call, int line) {
    call.first = done_ + 1;
    call.caller = call_;
    call.callerLine = line;
    call_ = std::make_shared<const OpenCall>(std::move(call));
}

void Teller::enter(OpenCall call, int line, int start, Message caption) {
    push(std::move(call), line);
    add({Event::Kind::call, std::move(caption), start});
}

void Teller::leave(int line, Message caption) {
    add({Event::Kind::leave, std::move(caption), line});
    pop();
}

std::vector<Event> tell(const Game& game, const Telling& telling) {
    requireTellable(game, telling);
    const Solution& solution = game.solution();
    Teller teller(game, telling);
    (telling.depth ? solution.plan : solution.program.run)(teller);
    std::vector<Event> events = std::move(teller).finish();
    if (telling.depth && !solution.program.isPlan) {
        // The plan's lines are those of another solver's code.
        for (Event& event : events) {
            event.line.reset();
        }
    }
    return events;
}

}  // namespace reel
