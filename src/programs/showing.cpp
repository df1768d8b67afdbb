#include "programs/showing.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "programs/commentary.h"
#include "programs/result.h"
#include "support/failure.h"
#include "support/spelling.h"
#include "traces/traced_rules.h"

namespace reel::programs {
namespace {

/// A state is a move's number. A step that is no move adds the stop that it shows.
class Storyboard : public TracedRules {
public:
    Storyboard(std::shared_ptr<const Display> display, bool endsWell)
        : display_(std::move(display)), endsWell_(endsWell) {
        const Scope& scope = display_->names.scope;
        stops = {scope.first};
        for (int stop = scope.first + 1; stop <= scope.last; ++stop) {
            throwIfStopped();
            if (stops.size() == 1 && onlyPreparesAt(*display_, stop)) {
                stops.front() = stop;
            } else if (captionAt(*display_, stop)) {
                stops.push_back(stop);
            }
        }
        const bool returnsLast = stops.size() > 1 && stops.back() == scope.last && scope.call >= 0;
        if (endsWell && !returnsLast) {
            stops.push_back(scope.last);
        }
    }

    Layout layout(const State& state) const override {
        return display_->layoutAt(stopOf(state), isQuiet(state));
    }
    std::unique_ptr<const Board> board() const override { return std::make_unique<Board>(display_->board()); }

    WrittenState written(const State& state) const override {
        const nlohmann::ordered_json shown = display_->jsonAt(stopOf(state), isQuiet(state))["shown"];
        return shown.value(display_->exhibits.front()->shown.name, nlohmann::ordered_json()).dump();
    }
    std::string fieldsAsJson(const State& state) const override {
        nlohmann::ordered_json fields = nlohmann::ordered_json::parse(TracedRules::fieldsAsJson(state));
        fields.update(display_->jsonAt(stopOf(state), isQuiet(state)));
        return fields.dump();
    }

    Summary summary() const override {
        const Names& names = display_->names;
        const auto said = [](const std::string& text) { return Message{"trace.said", {{"text", text}}}; };
        const std::string file = std::filesystem::path(names.trace.programName).filename();
        std::string title = names.scope.function >= 0 ? names.heap.textOf(names.scope.function) : file;
        title = names.scope.call >= 0 ? textOfCall(names, names.scope.call, true) : title;
        return {.title = title.empty() ? Message{"custom.title"} : said(title),
                .subtitle = said(""),
                .task = {"custom.start"},
                .places = display_->exhibits.front()->structure.places};
    }

    Description describe(const State& /*before*/, Move move) const override {
        const Message caption =
            isQuiet({move.what})
                ? resultOf(*display_)
                : captionAt(*display_, stops[move.what]).value_or(Message{"custom.says.none"});
        Description description{caption.key, caption.key, caption.fields};
        description.fields.emplace_back("change", caption);
        return description;
    }

    const Display& display() const { return *display_; }

    std::vector<int> stops;  ///< Of the first position, and of each move.

private:
    int moveCount() const override { return static_cast<int>(stops.size()) - 1; }
    int stopOf(const State& state) const { return state.size() > 1 ? state[1] : stops[state[0]]; }
    bool isQuiet(const State& state) const {
        return state.size() == 1 && (state[0] == 0 || (endsWell_ && solved(state)));
    }

    std::shared_ptr<const Display> display_;
    bool endsWell_;
};

Scope scopeFor(const Trace& trace, const Wishes& wishes) {
    if (!wishes.call) {
        return usualScope(trace);
    }
    const std::string& name = wishes.call->text;
    if (const std::optional<Scope> scope =
            scopeOfCall(trace, name, wishes.number ? wishes.number->number : 0)) {
        return *scope;
    }
    if (wishes.number && scopeOfCall(trace, name, 0)) {
        const auto count = std::ranges::count_if(trace.heap.frames, [&](const Heap::Frame& frame) {
            const std::string& own = trace.heap.textOf(frame.function);
            return own == name || own.ends_with("." + name);
        });
        throw InputError(wishes.number->place,
                         fmt::format("`{}` is called only {} {}", name, count, count == 1 ? "time" : "times"),
                         fmt::format("give a `number` from 1 to {}", count));
    }
    const std::vector<std::string> known = functionsOf(trace);
    throw InputError(wishes.call->place, fmt::format("the program never calls {}", shown(name)),
                     known.empty() ? "leave `call` out" : suggest(name, known));
}

/// A call that returned has finished, if it was asked for or is an example, or if the program then only
/// wanted input.
Ending endingOf(const Trace& trace, const Scope& scope, const Wishes& wishes) {
    int outermost = trace.stops[scope.first].call;
    while (outermost >= 0 && trace.heap.frames[outermost].caller >= 0) {
        outermost = trace.heap.frames[outermost].caller;
    }
    const bool isExample =
        outermost >= 0 && trace.heap.textOf(trace.heap.frames[outermost].function) == "doctest";
    const bool returns = scope.function >= 0 && trace.stops[scope.last].kind == Trace::Stop::Kind::leave;
    return returns && (wishes.call || isExample || trace.ending.error.starts_with("EOFError")) ? Ending{}
                                                                                               : trace.ending;
}

}  // namespace

Showing showProgram(const std::shared_ptr<const Trace>& trace, const Wishes& wishes,
                    const TraceOptions& options, Problems& notices) {
    if (!trace->hasHeap() && trace->ending.kind == Ending::Kind::crashed) {
        throw InputError(trace->placeOf(0, "source"),
                         "the program did no work. " + Language().say(trace->ending.inWords()),
                         "mend it, and record it again");
    }
    if (!trace->hasHeap() || trace->stops.empty()) {
        throw InputError(trace->placeOf(0, "source"), "the program only defines things, and does no work",
                         "record a call with `puzzlereel-trace --run 'f(…)' program.py`");
    }
    const Scope scope = scopeFor(*trace, wishes);
    const auto display =
        std::make_shared<const Display>(trace, scope, wishes.show, wishes.pieces,
                                        wishes.place.source ? wishes.place : trace->placeOf(0, "source"));
    const Ending ending = endingOf(*trace, scope, wishes);
    const bool endsWell = !ending.isCutShort() || scope.last + 1 < std::ssize(trace->stops);
    const auto storyboard = std::make_shared<const Storyboard>(display, endsWell);
    const Excerpt excerpt{.moves = storyboard->stops,
                          .end = static_cast<std::size_t>(scope.last) + 1,
                          .followsEveryStop = true,
                          .ending = ending,
                          .closing = resultOf(*display),
                          .texts = wishes.texts};
    return {storyboard, playExcerpt(trace, excerpt, options, notices)};
}

const Display* displayOf(const Game& game) {
    const auto* storyboard = dynamic_cast<const Storyboard*>(&game.rules());
    return storyboard != nullptr ? &storyboard->display() : nullptr;
}

}  // namespace reel::programs
